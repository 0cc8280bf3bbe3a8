// A row says enough to choose by, and leads to the view that has everything.
import type { Question, Task } from '@askuser/client';
import { canOnlyDeny, isLeftToOthers, isNotice, isWatcher, revealInCommand, revealInvisible } from '@askuser/core';
import { waitsForReader } from '@askuser/core/present';
import { html, nothing, type TemplateResult } from 'lit';
import { loadDraft } from '../../../controller/drafts.ts';
import { sendingOf } from '../../../controller/sending.ts';
import { icon, inWorkflow, withNames } from '../../../element/view.ts';
import { fillLabel } from '../../../form/labels.ts';
import { isUrgent } from '../state/lists.ts';
import { addressOf, openId, withOpen } from '../state/place.ts';
import { type Item, isTask } from '../state/search.ts';
import { relativeAndAbsolute, timeLeft } from '../times.ts';
import { renderAnswer, renderAssumption, renderQuestionStatus } from './answer.ts';
import { renderTime, renderWarning } from './parts.ts';
import type { Scene, Wording } from './scene.ts';
import { renderProgress } from './task-steps.ts';
import { renderPeople } from './team-rows.ts';
import { renderCancel, renderDenial } from './two-clicks.ts';

// An instruction can be 256 KiB, and the row shows two lines.
const mostCharacters = 300;

export function titleOf({ words }: Wording, item: Item): string {
  if (isTask(item) && item.redacted) return fillLabel(words.redactedTask, { to: item.doneBy });
  return (isTask(item) ? item.instruction : item.question).slice(0, mostCharacters);
}

/** `list` keeps apart the ids of two rows for one item. */
export function renderRow(scene: Scene, item: Item, list = 'row'): TemplateResult {
  const { place } = scene;
  const about = `${list}-${item.id}`;
  const isPressing = !isTask(item) && waitsForMe(item) && !isNotice(item) && isUrgent(item, scene.now);
  return html`<li class="row ${isPressing ? 'urgent' : ''}" data-id=${item.id}>
    <a id=${about} class="name" dir="auto" href=${addressOf(withOpen(place, item))} aria-describedby="${about}-facts"
      aria-current=${openId(place) === item.id ? 'true' : nothing}><span class="text clamped">${titleOf(scene, item)}</span></a>
    <div id="${about}-facts" class="facts">
      <p class="hint asker">${renderAsker(scene, item)}</p>
      <p class="state">${isTask(item) ? renderTaskStatus(scene, item) : renderStanding(scene, item)}</p>
    </div>
    ${isTask(item) ? renderTaskLines(scene, item, about) : renderQuestionLines(scene, item, about)}
  </li>`;
}

export function waitsForMe(question: Question): boolean {
  return question.status === 'pending' && !isLeftToOthers(question);
}

export function renderAsker({ words, labels }: Wording, item: Item): TemplateResult {
  const who = isTask(item)
    ? withNames(words.route, { from: item.from, to: item.doneBy })
    : html`<bdi>${item.agent}</bdi>`;
  return html`${who} ${item.erased === 'all' ? nothing : inWorkflow(labels, item.workflow)}`;
}

export function renderTaskStatus({ inbox, words }: Scene, task: Task): TemplateResult {
  const { status } = task;
  const isWaiting = waitsForReader(task, inbox.client.getState().pending, (id) => inbox.live(id));
  return html`<span class="status ${isWaiting ? 'parked' : status}">${isWaiting ? words.waitsForYou : words.taskStatus[status]}</span>`;
}

export function renderStanding(scene: Wording, question: Question): TemplateResult {
  const { words, labels, now, locale } = scene;
  if (question.status !== 'pending') return renderQuestionStatus(scene, question);
  if (isNotice(question)) return renderTime(scene, question.createdAt);
  if (isWatcher(question)) return html`<span class="status running">${words.youWatch}</span>`;
  if (!waitsForMe(question))
    return html`<span class="status running">${canOnlyDeny(question) ? words.youApproved : words.youSkipped}</span>`;
  const isPressing = isUrgent(question, now);
  return html`<span class="time-left" role="timer">${isPressing ? icon('clock') : nothing}${fillLabel(labels.timeLeft, { time: timeLeft(question, now, locale) })}</span>`;
}

function renderQuestionLines(scene: Scene, question: Question, about: string): TemplateResult {
  const { id, settledAt, context, messages, metadata: { session } = {} } = question;
  const { words, labels, inbox } = scene;
  const draft = loadDraft(question);
  const notes = [
    question.type === 'approval' && renderAction(question),
    settledAt && isNotice(question) && html`<span class="action">${icon('notice')}${words.notice}</span>`,
    settledAt && renderTime(scene, settledAt),
    settledAt && messages && html`<span>${fillLabel(words.messageCount, { count: messages.length })}</span>`,
    !settledAt && draft && !draft.sent && html`<span class="status">${words.draft}</span>`,
  ].filter(Boolean);
  const isSending = sendingOf(inbox.client, id) !== undefined;
  const unsent = settledAt ? labels.notSent : labels.sendFailed;
  return html`${typeof session === 'string' ? html`<p class="hint session" dir="auto">${session.slice(0, mostCharacters)}</p>` : nothing}
    ${isNotice(question) && context && !settledAt ? html`<p class="hint text clamped" dir="auto">${excerptOf(context)}</p>` : nothing}
    ${renderAnswer(scene, question, mostCharacters)}${renderAssumption(scene, question, 'hint clamped')}${settledAt ? nothing : renderLastMessage(scene, question)}
    ${notes.length > 0 ? html`<p class="hint notes">${notes}</p>` : nothing}
    ${renderPeople(scene, question)}
    ${isSending && scene.isOffline ? renderWarning(labels.notSentYet, '') : nothing}
    ${!isSending && draft && (settledAt || draft.sent) ? renderWarning(unsent) : nothing}
    ${renderDenial(scene, question, about)}`;
}

function renderLastMessage({ labels, nameOf }: Wording, { messages, user }: Question): unknown {
  const last = messages?.at(-1);
  if (!last) return nothing;
  const { from, by, text } = last;
  const name = from === 'agent' ? by : by === user ? labels.fromYou : nameOf(by);
  return html`<p class="reply text ${from === 'agent' ? 'from-agent' : ''}"><b><bdi>${name}</bdi></b> <bdi>${text.slice(0, mostCharacters)}</bdi></p>`;
}

/** The action's name, and the start of its command if it has one. Once approved, that is the command with any edit. */
function renderAction({ action, answer }: Question & { type: 'approval' }): TemplateResult {
  const { command } = answer?.input ?? action.input;
  const start =
    typeof command === 'string'
      ? `: ${revealInCommand(command.slice(0, mostCharacters).replaceAll('\r\n', '\n').trimEnd()).replaceAll('\n', ' ↵ ')}`
      : '';
  return html`<span class="action">${icon('approval')}<code dir="ltr">${revealInvisible(action.name + start)}</code></span>`;
}

function renderTaskLines(scene: Scene, task: Task, about: string): TemplateResult {
  const { attempt, settledAt, createdAt, result } = task;
  const outcome = failureOf(scene, task) ?? (typeof result === 'string' ? excerptOf(result) : undefined);
  const notes = html`<p class="hint notes">
    ${renderTime(scene, settledAt ?? createdAt)}
    ${attempt > 1 ? html`<span>${fillLabel(scene.words.attempt, { attempt })}</span>` : nothing}
  </p>`;
  return html`${outcome ? html`<p class="reply text" dir="auto">${outcome.slice(0, mostCharacters)}</p>` : nothing}
    ${renderProgress(task)}${renderBlocked(scene, task)}
    ${renderCancel(scene, task, about, notes)}`;
}

/** A row has two lines for a result, and none to spare for markdown's commonest marks. */
export function excerptOf(markdown: string): string {
  return markdown.slice(0, mostCharacters).replace(/^#+ |^\s*\n|\*\*(\w[^*\n]*)\*\*/gm, '$1');
}

export function failureOf({ words }: Wording, { error }: Task): string | undefined {
  return error && (error.reason === 'handler' ? error.message : words[error.reason]);
}

export function renderBlocked({ words, now, locale }: Wording, task: Task): unknown {
  const { blocked, noWorker, doneBy: to, settledAt, expiresAt } = task;
  if (settledAt) return nothing;
  if (!blocked)
    return noWorker
      ? html`<p class="banner">${icon('alert')}<span>${withNames(words.noWorker, { to })}</span></p>`
      : nothing;
  const { reason, until } = blocked;
  const when = (at: Date): ReturnType<typeof relativeAndAbsolute> => relativeAndAbsolute(at, now, locale);
  const expiresFirst = until !== undefined && until >= expiresAt;
  let outlook = words.resumesSoon;
  if (!until) outlook = fillLabel(words.resumesByHand, when(expiresAt));
  else if (expiresFirst) outlook = fillLabel(words.expiresFirst, { ...when(expiresAt), resumes: when(until).relative });
  else if (+until > now) outlook = fillLabel(words.resumes, when(until));
  return html`<p class="banner ${expiresFirst ? 'bad' : ''}">${icon('clock')}<span>${withNames(words[reason], { to })} ${outlook}</span></p>`;
}

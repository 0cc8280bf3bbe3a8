import type { Question, QuestionResponse } from '@askuser/client';
import {
  type ApprovalQuestionInput,
  type Option,
  optionsOf,
  revealBrokenContinuations,
  revealInvisible,
} from '@askuser/core';
import { closingWordsOf, deedsOf } from '@askuser/core/present';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { renderContent, renderVisible } from '../../../content/index.ts';
import { loadDraft } from '../../../controller/drafts.ts';
import { renderSentFiles } from '../../../element/files/sent.ts';
import { hasLateMessage, renderLateMessage } from '../../../element/late-message.ts';
import { renderMessageList } from '../../../element/message-list.ts';
import { withNames } from '../../../element/view.ts';
import { fillLabel } from '../../../form/labels.ts';
import { addressOf } from '../state/place.ts';
import { renderAnswer, renderAssumption } from './answer.ts';
import { renderTime, renderWarning } from './parts.ts';
import { renderData, renderFacts, renderPart } from './record.ts';
import { renderAsker, renderStanding, waitsForMe } from './rows.ts';
import type { Reading, Scene } from './scene.ts';
import { renderPeople } from './team-rows.ts';
import { renderDenial } from './two-clicks.ts';

/** The form stays after the question has ended, for as long as it holds something that the person entered. */
export function renderQuestion(scene: Scene, question: Question): TemplateResult {
  const { inbox, labels } = scene;
  if (!waitsForMe(question) && !loadDraft(question)) return renderRecord(scene, question, renderAbout(scene, question));
  return html`<ask-user-inline .client=${inbox.client} .labels=${labels} question=${question.id}></ask-user-inline>
    <details class="more"><summary>${labels.details}</summary><div class="card">${renderAbout(scene, question)}</div></details>`;
}

export function renderRecord(scene: Reading, question: Question, about: unknown): TemplateResult {
  const { words, labels } = scene;
  const { context, markdown, answer, reason } = question;
  const options = optionsOf(question);
  const hasAnswer = Boolean(
    closingWordsOf(question) || answer?.selected.length || (answer?.values && !question.erased),
  );
  const fields = question.type === 'form' ? question.fields : [];
  return html`<article class="card">
    <div class="facts"><p class="hint">${renderAsker(scene, question)}</p>${renderStanding(scene, question)}</div>
    <h2 id="open-title" class="text ${question.question.length > 200 ? 'long' : ''}" dir="auto">${revealBrokenContinuations(question.question)}</h2>
    ${renderPeople(scene, question)}${renderDenial(scene, question, 'open-title')}
    ${hasAnswer ? renderPart(reason ? words.reason : question.type === 'notice' ? labels.replyField : words.answer, renderAnswer(scene, question)) : renderAnswer(scene, question)}
    ${renderAssumption(scene, question, '')}
    ${renderSentFiles({ client: scene.inbox.client, labels, language: scene.locale, mostPreviewBytes: Infinity }, question)}
    ${question.type === 'approval' ? renderAction(scene, question, answer?.input) : nothing}
    ${
      context
        ? renderPart(
            labels.context,
            markdown
              ? renderContent({ type: 'markdown', text: context }, { labels, isBare: true })
              : html`<p class="text" dir="auto">${revealBrokenContinuations(context)}</p>`,
          )
        : nothing
    }
    ${renderAttachments(scene, question)}
    ${renderMessages(scene, question)}
    ${renderOffered(words.options, options)}${renderOffered(words.fields, fields)}
    ${about}
  </article>`;
}

function renderMessages(scene: Reading, question: Question): unknown {
  const { inbox, labels } = scene;
  if (!question.messages && !hasLateMessage(inbox.client, question)) return nothing;
  const list = question.messages ? renderMessageList(scene, question) : nothing;
  return renderPart(labels.conversation, html`${list}${renderLateMessage(labels, inbox.client, question)}`);
}

function renderAction(
  { words, labels }: Reading,
  { action, erased }: Question & ApprovalQuestionInput,
  approved: unknown,
): unknown {
  const wasEdited = (): boolean => approved !== undefined && JSON.stringify(approved) !== JSON.stringify(action.input);
  return html`${renderPart(labels.action, html`<p><code dir="ltr">${renderVisible(action.name)}</code></p>`)}
    ${guard([action, approved, words], () => [
      wasEdited() ? renderData(words.approvedInput, approved) : nothing,
      erased === 'all' ? nothing : renderData(words.input, action.input),
    ])}`;
}

function renderAttachments({ inbox, labels }: Reading, { id, attachments = [] }: Question): unknown {
  const fetchOne = (index: number): Promise<unknown> =>
    inbox.client.attachment(id, index).then(
      (content) => renderContent(content, { labels }),
      () => renderWarning(labels.loadFailed),
    );
  return guard([id, labels.loading, inbox.counts.connections], () =>
    attachments.map((_, index) => html`${until(fetchOne(index), html`<p class="hint">${labels.loading}</p>`)}`),
  );
}

function renderOffered(title: string, offered: readonly Omit<Option, 'id'>[]): unknown {
  if (offered.length === 0) return nothing;
  const entries = offered.map(
    ({ label, description, preview }) => html`<li>
      <bdi class="text">${label}</bdi> ${description ? html`<bdi class="hint text">${description}</bdi>` : nothing}
      ${preview ? html`<pre class="data" dir="ltr">${preview}</pre>` : nothing}
    </li>`,
  );
  return renderPart(title, html`<ul class="offered">${entries}</ul>`);
}

function renderAbout(scene: Scene, question: Question): TemplateResult {
  const { words, labels } = scene;
  const { taskId } = question;
  const ways: Record<string, string | undefined> = words.via;
  const responses = deedsOf(question).map(({ by, did, text }, index) => {
    const { at, via, remember } = question.responses[index] as QuestionResponse;
    return html`<p>${withNames(labels[`${did}By`], { names: by === question.user ? labels.you : scene.nameOf(by) })} ${renderTime(scene, at)}${via ? ` (${ways[via] ?? via})` : nothing}</p>
        ${text && question.quorum ? html`<p class="reply text" dir="auto">${text}</p>` : nothing}
        ${remember ? html`<p class="hint text">${fillLabel(words.grantNamed, { text: revealInvisible(remember) })}</p>` : nothing}`;
  });
  return html`${renderData(words.metadata, question.metadata)}
    ${renderFacts(scene, question, [
      [words.askedBy, html`<bdi>${question.agent}</bdi>`],
      [
        words.task,
        taskId &&
          html`<a href=${addressOf({ ...scene.place, question: undefined, task: taskId })}>${words.aboutTask}</a>`,
      ],
      [words.responses, responses.length > 0 ? responses : undefined],
    ])}`;
}

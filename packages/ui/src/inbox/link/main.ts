import type { Question } from '@askuser/client';
import { html, nothing, render, type TemplateResult } from 'lit';
import { loadDraft } from '../../controller/drafts.ts';
import { sendingOf } from '../../controller/sending.ts';
import { defineAskUser } from '../../element/define.ts';
import { icon } from '../../element/view.ts';
import { payloadOf } from '../page/sign-in.ts';
import { renderTime } from '../page/views/parts.ts';
import { renderRecord } from '../page/views/question.ts';
import type { Words } from '../page/words/en.ts';
import { currentWording, type PageWording, pageOptions } from '../page/words/index.ts';
import { Link } from './link.ts';
import { renderEnding, renderOutcome } from './outcome.ts';

let isForNotice = false;

/** One question, and then how it ended. The token stays in the address, so that a reload works, and is stored nowhere. */
export function showLink(token: string): void {
  const id = payloadOf(token).questionId;
  defineAskUser();
  addEventListener('keydown', keepOpen, true);

  let hasOpened = false;
  const draw = (): void => {
    const wording = currentWording(link?.client.getState().profile?.locale, draw);
    if (!wording) return;
    const words = wording.words.link;
    document.documentElement.lang = wording.language;
    if (link?.client.getState().notices[0]) isForNotice = true;
    document.title = `${isForNotice ? words.noticeTitle : words.title} · ${pageOptions.title ? wording.words.title : 'askuser'}`;
    render(link && link.state.name !== 'dead' ? renderPage(link, wording, id, draw) : renderDead(words), document.body);
    // A form erases its draft only when the reply comes, which is after the news of the ending.
    if (link && id) sendingOf(link.client, id)?.reply.then(draw, draw);
    if (hasOpened || link?.state.name !== 'waiting') return;
    hasOpened = true;
    // Even if it was put off before, in this tab.
    document.querySelector('ask-user')?.open(id);
  };
  // Not at once: the page depends on what the element keeps, and that has yet to hear of the change.
  const link = id === undefined ? undefined : new Link(token, id, () => queueMicrotask(draw));
  draw();
}

/** Escape would put the question off, and there is nothing else here to turn to. */
function keepOpen(event: KeyboardEvent): void {
  if (event.key !== 'Escape') return;
  event.preventDefault();
  event.stopPropagation();
}

function renderPage(link: Link, wording: PageWording, id: string | undefined, redraw: () => void): TemplateResult {
  const past = link.state.name === 'past' ? link.state.question : undefined;
  const hasMoreToTell = past ? loadDraft(past) : link.state.name === 'waiting';
  // A notice opens no modal.
  if (isForNotice && hasMoreToTell)
    return html`<main class="notice"><h1 class="unseen">${wording.words.link.noticeTitle}</h1>
      <ask-user-inline question=${id} .client=${link.client} .labels=${wording.labels} @click=${redraw}></ask-user-inline></main>`;
  return html`<main><div role="status">${renderStatus(link, wording.words.link)}</div>${past && renderPast(link, wording, past)}</main>
    <ask-user class=${hasMoreToTell ? nothing : 'told'} .client=${link.client} .labels=${wording.labels}></ask-user>`;
}

function renderStatus({ state, acts }: Link, words: Words['link']): TemplateResult {
  if (state.name === 'waiting') return renderOutcome('running', icon('ask'), words.waiting);
  if (state.name !== 'past')
    return renderOutcome('', icon('clock'), words.loading, state.name === 'offline' ? words.offline : undefined);
  const isDenialUnsent = state.question.status === 'pending' && acts.stepOf(state.question.id) !== undefined;
  if (isDenialUnsent) return renderOutcome('expired', icon('alert'), words.notSent, words.approvalStands);
  return renderEnding(words, state.question);
}

function renderPast(link: Link, wording: PageWording, question: Question): TemplateResult {
  const { client } = link;
  const { connection, displayNames } = client.getState();
  const isOffline = connection !== 'open';
  const scene = {
    ...wording,
    inbox: link,
    nameOf: (user: string) => displayNames?.[user] ?? user,
    now: client.now(),
    isOffline,
  };
  return renderRecord(
    scene,
    question,
    question.settledAt && html`<p class="hint">${renderTime(scene, question.settledAt)}</p>`,
  );
}

function renderDead(words: Words['link']): TemplateResult {
  return html`<main>
    <div role="alert">${renderOutcome('expired', icon('alert'), words.dead, words.deadWhy)}</div>
    <a href=${location.href.split('#')[0]}>${words.openInbox}</a>
  </main>`;
}

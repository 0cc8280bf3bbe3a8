// Asking back. It is drawn outside the form and under its buttons, so that it is plainly no part of the answer. Its height
// changes only when the person folds or unfolds it, so a message that arrives moves no button.
import type { UserClient } from '@askuser/client';
import { isBlank, type Question } from '@askuser/core';
import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FormConversation } from '../controller/conversation.ts';
import { isComposing } from '../controller/stray-input.ts';
import { localeFor } from '../form/absolute-time.ts';
import { type FormLabels, fillLabel } from '../form/labels.ts';
import { type TalkLabels, talkLabels } from '../form/talk-labels.ts';
import type { Card } from './card.ts';
import { conversationStyles } from './conversation-styles.ts';
import { hasLateMessage, lateMessageStyles, renderLateMessage } from './late-message.ts';
import { messageStyles, renderMessageList } from './message-list.ts';
import { adopt, icon, inputOf, type View, withNames } from './view.ts';

interface TalkView extends View {
  readonly labels: FormLabels & TalkLabels;
}

/** As the styles have them. */
const [barEms, dialogMarginEms] = [3, 1.5];

/** How many messages there were when each card's were last on screen. */
const seen = new WeakMap<Card, number>();
/** How many each log held when it was last scrolled. */
const scrolledAt = new WeakMap<Element, number>();
/** The cards whose answer was held back, until their message is changed or sent. */
const heldBack = new WeakSet<Card>();
/** Whether each card's bar is above its header. See `makeRoomOnTop`. */
const isOnTop = new WeakMap<Card, boolean>();

export function renderConversation(given: View, card: Card): unknown {
  const view = { ...given, labels: { ...talkLabels, ...given.labels } };
  const { conversation } = card.state;
  if (!conversation || (card.hasEnded && !conversation.text && !conversation.messages[0])) return nothing;
  for (const sheet of [messageStyles, conversationStyles]) adopt(view.root, sheet);
  if (!isOnTop.has(card))
    isOnTop.set(card, !card.question.discuss && !card.isConversationUnfolded && makeRoomOnTop(view));
  // The modal would take it for the key that submits the answer.
  const keepFromForm = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.preventDefault();
  };
  return html`<div class="conversation ${isOnTop.get(card) ? 'on-top' : ''}" part="conversation" role="group" aria-label=${view.labels.conversation} @keydown=${keepFromForm}>
    ${renderBar(view, card, conversation)}
    ${card.isConversationUnfolded ? [renderLog(view, card, conversation), renderComposer(view, card, conversation)] : nothing}
  </div>`;
}

/** In place of the form, for someone who has approved while others are still to. */
export function renderAfterwards(view: View, client: UserClient, question: Question): unknown {
  if (!hasLateMessage(client, question)) return nothing;
  const labels = { ...talkLabels, ...view.labels };
  for (const sheet of [messageStyles, lateMessageStyles]) adopt(view.root, sheet);
  const speech = { ...view, labels, locale: localeFor(view.language), now: Date.now() };
  return html`<details class="afterwards">
    <summary class="hint">${withNames(labels.conversationWith, { agent: question.agent })}</summary>
    <div role="log" tabindex=${question.messages ? 0 : nothing} aria-label=${labels.conversation}>${question.messages ? renderMessageList(speech, question) : nothing}</div>
    ${renderLateMessage(labels, client, question)}
  </details>`;
}

/** Someone who has typed "only if…" here, and then approves, thinks that the agent gets both. */
export function holdsBackAnswer(view: View, card: Card): boolean {
  const { conversation, isEditable } = card.state;
  if (!conversation || !isEditable || isBlank(conversation.text) || conversation.status === 'sending') return false;
  heldBack.add(card);
  unfold(view, card, true);
  return true;
}

/**
 * A form whose agent does not listen has no bar until a message comes. A modal with no room below would then push its buttons
 * up, so there the bar goes on top, and takes its height from the body. Returns whether it does.
 */
function makeRoomOnTop({ root }: View): boolean {
  const body = root.querySelector<HTMLElement>('dialog[open] .body');
  const dialog = body?.closest('dialog');
  if (!body || !dialog) return false;
  const em = Number.parseFloat(getComputedStyle(dialog).fontSize);
  const height = barEms * em + 1;
  if (dialog.getBoundingClientRect().bottom + height + dialogMarginEms * em <= innerHeight) return false;
  body.style.maxHeight = `${body.getBoundingClientRect().height - height}px`;
  return true;
}

function unfold({ root, redraw }: View, card: Card, isUnfolded: boolean): void {
  isOnTop.set(card, false);
  root.querySelector<HTMLElement>('.body')?.style.removeProperty('max-height');
  card.isConversationUnfolded = isUnfolded;
  redraw();
  if (isUnfolded) void (root.host as LitElement).updateComplete.then(() => root.getElementById('message')?.focus());
}

function renderBar(view: TalkView, card: Card, { messages, isAwaitingReply }: FormConversation): TemplateResult {
  const { labels } = view;
  const { agent } = card.question;
  const isUnfolded = card.isConversationUnfolded === true;
  if (isUnfolded) seen.set(card, messages.length);
  const news = messages.slice(seen.get(card) ?? 0).findLast(({ from }) => from === 'agent');
  const last = news ?? messages.at(-1);
  const title = news ? labels.newMessage : last ? labels.conversationWith : labels.askBack;
  const line = !news && isAwaitingReply ? withNames(labels.awaitingReply, { agent }) : last?.text.slice(0, 200);
  return html`<button type="button" class="bar ${news ? 'news' : ''}" part="ask-back" aria-expanded=${isUnfolded} @click=${() => unfold(view, card, !isUnfolded)}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 5h16v11H10l-4.5 4v-4H4zM8.5 9h7m-7 3.2h4"></path></svg>
    <span class="about"><b>${withNames(title, { agent })}</b>${isUnfolded ? nothing : html`<span class="hint" dir="auto">${line ?? labels.askBackHint}</span>`}</span>
    ${icon('down')}
  </button>
  <p class="unseen" aria-live="polite">${news ? `${fillLabel(labels.newMessage, { agent })}: ${news.text}` : nothing}</p>`;
}

function renderLog(view: TalkView, card: Card, { messages, isAwaitingReply }: FormConversation): TemplateResult {
  const { labels, root } = view;
  const speech = { ...view, locale: localeFor(view.language), now: Date.now() };
  // Once this has been drawn. To the newest message's start, since a long one is read from there.
  queueMicrotask(() => {
    const log = root.querySelector('.log');
    if (!log || scrolledAt.get(log) === messages.length) return;
    scrolledAt.set(log, messages.length);
    log.scrollTop = (log.querySelector<HTMLElement>('li:last-child')?.offsetTop ?? 0) - 4;
  });
  return html`<div class="log" role="log" tabindex="0" aria-label=${labels.conversation}>
    ${messages.length > 0 ? renderMessageList(speech, card.question) : html`<p class="hint none">${labels.noMessages}</p>`}
    ${isAwaitingReply && !card.hasEnded ? html`<p class="hint awaited">${withNames(labels.awaitingReply, { agent: card.question.agent })}</p>` : nothing}
  </div>`;
}

function renderComposer({ labels }: TalkView, card: Card, conversation: FormConversation): unknown {
  const { controller, question, state } = card;
  const { agent, discuss } = question;
  const { isOpen, text, status, canSend, isTooLong, limit } = conversation;
  if (!discuss) return html`<p class="hint under">${withNames(labels.notListening, { agent })}</p>`;
  const send = (): void => {
    heldBack.delete(card);
    controller.sendMessage();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    send();
  };
  const onInput = (event: Event): void => {
    heldBack.delete(card);
    controller.typeMessage(inputOf(event).value);
  };
  const problem =
    (heldBack.has(card) && labels.messageUnsent) ||
    (isTooLong && fillLabel(labels.textTooLong, { limit })) ||
    (status === 'failed' && !card.hasEnded && labels.sendFailed);
  const name = fillLabel(labels.messageField, { agent });
  return html`<div class="composer">
    <textarea id="message" class="control" part="textarea" rows="1" dir="auto" enterkeyhint="send" aria-label=${name} placeholder=${name}
      aria-describedby="message-note" aria-invalid=${Boolean(problem)} ?readonly=${!state.isEditable || status === 'sending' || (!isOpen && !text)}
      .value=${live(text)} @input=${onInput} @keydown=${onKey}></textarea>
    <button type="button" part="button send-message" aria-disabled=${!canSend} @click=${send}>${status === 'sending' ? labels.sending : labels.sendMessage}</button>
  </div>
  <p id="message-note" class="hint under">${
    problem
      ? html`<span class="objection" role="alert">${problem}</span>`
      : state.isEditable && !isOpen
        ? labels.conversationFull
        : labels.notAnAnswer
  }</p>`;
}

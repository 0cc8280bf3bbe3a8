import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { countdownOf } from '../form/countdown.ts';
import type { Card } from './card.ts';
import type { ModalView } from './modal-view.ts';
import { renderCopyButton } from './panel.ts';
import { icon, waiting, whyEnded, withNames } from './view.ts';

/** Why questions ended, and which other workflows are asking. In the modal while that is open, else in the corner. */
export function renderMessages(view: ModalView): TemplateResult {
  const byWorkflow = new Map<string, { first: Card; count: number }>();
  for (const card of view.queue.elsewhere) {
    const { first = card, count = 0 } = byWorkflow.get(card.question.workflow) ?? {};
    byWorkflow.set(card.question.workflow, { first, count: count + 1 });
  }
  const notices = view.queue.notices.map((card) => keyed(card, renderNotice(view, card)));
  const notifications = [...byWorkflow.values()].map(({ first, count }) => renderNotification(view, first, count));
  return html`${notices}${notifications}`;
}

/** The question comes first, so that under a live one, "This question expired" is not taken to be about that. */
function renderNotice(view: ModalView, card: Card): TemplateResult {
  const { labels, queue } = view;
  const { question, phase, needsDismissal, unsentText } = card.state;
  const text = needsDismissal ? unsentText : '';
  // Or the next question would take it away from someone who is typing a message in it.
  const keep = (): void => {
    card.noticedAt = Date.now();
  };
  return html`<div class="message notice" part="notice" @input=${keep}>
    <div class="content">
      <span class="badge">${icon(phase.name === 'ended' && phase.ending !== 'expired' ? 'alert' : 'clock')}</span>
      <div class="about">
        <div role="alert">
          <p class="title" dir="auto">${shorten(question.question)}</p>
          <p class="hint">${whyEnded(view, card)}</p>
        </div>
        ${view.teamFor(question)?.renderDenial(view, queue.client, card.later ?? question)}
        ${view.conversationFor(card)?.renderAfterwards(view, queue.client, card.later ?? question)}
        ${text && html`<textarea id=${question.id} readonly dir="auto" aria-label=${labels.unsentText} .value=${text}></textarea>${renderCopyButton(view, card)}`}
      </div>
    </div>
    ${renderDismissButton(view, () => queue.dismiss(card))}
  </div>`;
}

/** Questions that come in a row often differ only in their last words. */
function shorten(text: string): string {
  const signs = [...text];
  return signs.length > 80 ? `${signs.slice(0, 40).join('')}…${signs.slice(-36).join('')}` : text;
}

/** The answers that have not reached the server, while the modal is tucked away. */
export function renderUnsent(view: ModalView): unknown {
  const { labels, queue } = view;
  return queue.all.map(({ state: { question, phase, connection, unsentText } }) => {
    if (phase.name !== 'failed' && (phase.name !== 'sending' || connection === 'open')) return nothing;
    const isTimeUp = question.expiresAt.getTime() <= queue.client.now();
    const status = labels[isTimeUp ? 'sendingTooLate' : phase.name === 'failed' ? 'sendFailed' : 'notSentYet'];
    return html`<div class="message unsent" part="notice">
      <button type="button" class="content" @click=${() => view.open(question.id)}>
        <span class="badge">${icon('alert')}</span>
        <span class="about">
          <span class="title" dir="auto">${shorten(question.question)}</span>
          <span class="excerpt" dir="auto">${unsentText}</span>
          <span class="hint">${status}</span>
        </span>
      </button>
    </div>`;
  });
}

function renderNotification(view: ModalView, first: Card, count: number): TemplateResult {
  const { labels, queue } = view;
  const { id, workflow, question } = first.question;
  return html`<div class="message" part="notification">
    <button type="button" class="content" @click=${() => view.open(id)}>
      <span class="badge">${icon('ask')}</span>
      <span class="about">
        <span class="title">${withNames(count > 1 ? labels.notifyMany : labels.notifyOne, { workflow, count })}</span>
        <span class="hint excerpt" dir="auto">${question}</span>
      </span>
    </button>
    ${renderDismissButton(view, () => queue.putOffWorkflow(workflow))}
  </div>`;
}

function renderDismissButton({ labels }: ModalView, dismiss: () => void): TemplateResult {
  return html`<button type="button" class="round" aria-label=${labels.dismiss} @click=${dismiss}>${icon('close')}</button>`;
}

export function renderConnection({ labels, queue }: ModalView): unknown {
  const { connection } = queue.client.getState();
  if (connection !== 'offline' && connection !== 'unauthorized') return nothing;
  return html`<p class="banner" part="status">${icon('alert')}${labels[connection]}</p>`;
}

/** The questions that were put off or wait out of view, with the time left on the most urgent. */
export function renderDock(view: ModalView): unknown {
  const { labels, queue } = view;
  const { docked, mostUrgent } = queue;
  if (!mostUrgent) return nothing;
  const { text, isLastMinute } = countdownOf(mostUrgent.question, queue.client.now());
  return html`<button type="button" class="dock primary ${isLastMinute ? 'urgent' : ''}" part="dock" @click=${() => view.open()}>
    ${icon('ask')}${waiting(labels, docked.length)}
    <span class="timer" aria-hidden="true">${text}</span>
  </button>
  ${isLastMinute ? html`<p class="unseen" role="alert">${labels.lastMinute}</p>` : nothing}`;
}

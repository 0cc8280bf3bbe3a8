// What the modal adds to a question's panel, because it has a queue.
import { html, nothing, type TemplateResult } from 'lit';
import { countdownOf } from '../form/countdown.ts';
import { fillLabel } from '../form/labels.ts';
import type { Card } from './card.ts';
import type { ModalView } from './modal-view.ts';
import { renderBanner } from './panel.ts';
import { icon, waiting } from './view.ts';

export function renderStepper({ labels, queue: { queued }, step }: ModalView, card: Card): unknown {
  const position = queued.indexOf(card) + 1;
  if (position === 0 || queued.length === 1) return nothing;
  const stepper = (name: 'previous' | 'next', by: 1 | -1): TemplateResult =>
    html`<button type="button" class="round" aria-label=${labels[name]} @click=${() => step(by)}>${icon(name)}</button>`;
  return html`<span class="stepper" part="position">
    ${stepper('previous', -1)}
    <span aria-live="polite">${fillLabel(labels.position, { position, count: queued.length })}</span>
    ${stepper('next', 1)}
  </span>`;
}

/** What the person must know of the questions behind this one. */
export function renderQueueStatus({ labels, queue, open }: ModalView, card: Card): unknown {
  if (card.hasEnded) return queue.queued[0] && renderBanner(waiting(labels, queue.queued.length));
  const other = queue.nextToExpire?.question;
  const left = other && other.expiresAt < card.question.expiresAt ? countdownOf(other, queue.client.now()) : undefined;
  const show = html`<button type="button" part="button show" @click=${() => open(other?.id)}>${labels.showIt}</button>`;
  return left?.isLastMinute && left.fractionLeft > 0 ? renderBanner(labels.anotherExpiring, '', show) : nothing;
}

export function renderLaterButton({ labels, queue }: ModalView): TemplateResult {
  return html`<button type="button" class="quiet" part="button later" @click=${() => queue.putOff()}>${labels.later}</button>`;
}

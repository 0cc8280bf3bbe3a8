// What the page tells the person without being asked.
import { html, nothing, type TemplateResult } from 'lit';
import { icon, withNames } from '../../../element/view.ts';
import { fillLabel } from '../../../form/labels.ts';
import { addressOf, withOpen } from '../state/place.ts';
import { relativeTime } from '../times.ts';
import { titleOf } from './rows.ts';
import type { Scene } from './scene.ts';

const mostBreakersNamed = 3;

export function renderBreakers({ inbox, words, now, locale }: Scene): unknown {
  const { breakers, counts, routes } = inbox;
  const open = breakers.value?.filter(({ retryAt }) => +retryAt > now) ?? [];
  // Only an expiry opens one. While one is open, any other ending may close it.
  const version = `${counts.connections} ${counts.expiries} ${open.length > 0 && counts.questionsEnded}`;
  breakers.want('', version, routes.breakers);
  if (open.length === 0) return nothing;
  const named = open.slice(0, mostBreakersNamed).map(({ workflow }) => workflow);
  if (open.length > named.length) named.push(fillLabel(words.others, { count: open.length - named.length }));
  const workflows = new Intl.ListFormat(locale).format(named);
  const until = new Date(Math.max(...open.map(({ retryAt }) => +retryAt)));
  // The time is outside the alert, or a screen reader would read it all again each second.
  return html`<div class="banner">${icon('alert')}<p>
    <span role="alert">${withNames(words.breakerOpen, { workflows })}</span>
    ${fillLabel(words.breakerCloses, { relative: relativeTime(until, now, locale) })}
  </p></div>`;
}

export function renderReceipt(scene: Scene): TemplateResult {
  const { words, labels, place } = scene;
  const { receipt } = scene.inbox;
  const said = { ...labels, ...words };
  const isBad = receipt?.name === 'cancelTooLate';
  // Over the next question, "You approved the action" would seem to be about that one.
  const isBesideNext = !isBad && scene.inbox.client.getState().pending.some(({ id }) => id === place.question);
  return html`<div class="receipt ${isBesideNext ? 'unseen' : ''}" role="status">${
    receipt &&
    html`<p class="banner ${isBad ? 'bad' : 'good'}">${icon(isBad ? 'alert' : 'tick')}<span>${said[receipt.name]}</span>
      ${receipt.item && !isBesideNext ? html`<a dir="auto" href=${addressOf(withOpen(place, receipt.item))}>${titleOf(scene, receipt.item)}</a>` : nothing}</p>`
  }</div>`;
}

/** A new question takes no focus, so a screen reader is told of it here. */
export function renderArrival(scene: Scene): TemplateResult {
  const { inbox, labels } = scene;
  const { arrival } = inbox;
  const text =
    arrival &&
    inbox.live(arrival.id) &&
    `${fillLabel(arrival.type === 'notice' ? labels.says : labels.asks, { agent: arrival.agent })}: ${titleOf(scene, arrival)}`;
  return html`<p class="unseen" aria-live="polite">${text}</p>`;
}

// Small pieces that several views share.
import { isAskUserError } from '@askuser/client';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../../../element/view.ts';
import { absoluteTime } from '../../../form/absolute-time.ts';
import { fillLabel } from '../../../form/labels.ts';
import { pageNumber, rowsToAPage } from '../state/lists.ts';
import { addressOf, type Place } from '../state/place.ts';
import type { Remote } from '../state/remote.ts';
import { type Picture, picture } from './icons.ts';
import type { Scene, Wording } from './scene.ts';

export function renderRows<Each extends { id: string }>(
  scene: Scene,
  items: readonly Each[],
  row: (scene: Scene, item: Each) => TemplateResult,
): unknown {
  const rows = repeat(
    items,
    ({ id }) => id,
    (item) => row(scene, item),
  );
  return items.length > 0 ? html`<ul class="rows">${rows}</ul>` : nothing;
}

/** A further list under a view's own. With no rows, it is left out. */
export function renderGroup(title: string, rows: unknown): unknown {
  return rows === nothing
    ? nothing
    : html`<section aria-label=${title}><h3 class="caption">${title}</h3>${rows}</section>`;
}

export function renderEmpty(name: Picture, text: string, more: unknown = nothing): TemplateResult {
  return html`<div class="empty"><span class="badge">${picture(name)}</span><p>${text}</p>${more}</div>`;
}

export function renderWarning(text: unknown, tone: 'bad' | '' = 'bad', more: unknown = nothing): TemplateResult {
  return html`<div class="banner ${tone}">${icon('alert')}<p role="alert">${text}</p>${more}</div>`;
}

/** A version that changes every few seconds, for what the feed brings no news of. */
export function everyFewSeconds({ now, isOffline }: Scene): number | false {
  return !isOffline && Math.floor(now / 5_000);
}

export function renderTime({ now, locale }: Wording, at: Date): TemplateResult {
  return html`<time datetime=${at.toISOString()}>${absoluteTime(at, now, locale)}</time>`;
}

/** Why a value that the page wants is not there. Each message is worked out from the present, so none outlives its cause. */
export function renderTrouble({ words, labels, isOffline }: Scene, remote: Remote<unknown>): unknown {
  const { error, isStale, isLoading, reload } = remote;
  if (isOffline) return isStale ? renderWarning(words.loadsWhenOnline, '') : nothing;
  if (isLoading || !error) return nothing;
  if (isAskUserError(error, 'not_found')) return renderWarning(words.notFound);
  if (isAskUserError(error, 'invalid'))
    return renderWarning(html`${words.badAddress} <span lang="en">${error.message}</span>`);
  return renderWarning(labels.loadFailed, 'bad', html`<button @click=${reload}>${labels.retry}</button>`);
}

/** One that leads nowhere stays in its place, so that it keeps the focus. */
export function renderPageButton(label: string, to: Place | undefined): TemplateResult {
  return html`<a class="button" role="link" tabindex="0" href=${to ? addressOf(to) : nothing} aria-disabled=${!to}>${label}</a>`;
}

export function renderPages({ place, words, locale }: Scene, count: number): unknown {
  if (count <= rowsToAPage) return nothing;
  const page = pageNumber(place, count);
  const [first, last, all] = [(page - 1) * rowsToAPage + 1, Math.min(page * rowsToAPage, count), count].map((each) =>
    each.toLocaleString(locale),
  ) as [string, string, string];
  const to = (other: number): Place => ({ ...place, page: other > 1 ? String(other) : undefined });
  return html`<div class="pages">
    ${renderPageButton(words.previous, page > 1 ? to(page - 1) : undefined)}
    <span class="hint" role="status">${fillLabel(words.range, { first, last, all })}</span>
    ${renderPageButton(words.next, page * rowsToAPage < count ? to(page + 1) : undefined)}
  </div>`;
}

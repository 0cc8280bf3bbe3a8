import type { Page } from '@askuser/client';
import { html, nothing, type TemplateResult } from 'lit';
import { fillLabel } from '../../../form/labels.ts';
import { addressOf, hasFilter, type Place, withOpen } from '../state/place.ts';
import { historyPageSize, type Item, searchHistory } from '../state/search.ts';
import { among, renderHistoryFilters } from './history-filters.ts';
import { renderEmpty, renderGroup, renderPageButton, renderRows, renderTrouble } from './parts.ts';
import { renderRow } from './rows.ts';
import type { Scene } from './scene.ts';

/** By a page's address, the cursor of the page before it. A cursor leads only one way. */
const cameFrom = new Map<string, string | undefined>();

export function renderHistory(scene: Scene): TemplateResult {
  const { inbox, place, words } = scene;
  const { connections, visits, questionsEnded, tasksEnded } = inbox.counts;
  const kind = place.of === 'tasks' ? 'task' : 'question';
  // Only the newest page follows what ends: a search can take several calls, and an older page should hold still.
  const isLive = !hasFilter(place) && !place.cursor;
  const endings = kind === 'task' ? tasksEnded : questionsEnded;
  const remote = inbox.history.want(
    addressOf(withOpen(place)),
    `${connections} ${visits} ${isLive && endings}`,
    (isWanted) => searchHistory(inbox.client, place, isWanted),
  );
  const page = remote.current;
  // The last page stays while the next is on its way, so that the list does not flash at each key.
  const items = (remote.error && !page ? undefined : remote.value?.items) ?? [];
  const elsewhere =
    isLive && page ? inbox.justEnded.list(kind).filter(({ id }) => !items.some((each) => each.id === id)) : [];
  return html`${renderHistoryFilters(scene, items)}${renderOtherKind(scene)}
    ${renderGroup(words.justEnded, renderRows(scene, elsewhere, renderRow))}
    <p class="unseen" role="status">${page && hasFilter(place) ? fillLabel(words.found, { count: items.length }) : nothing}</p>
    <div class="results" aria-busy=${remote.isStale && remote.isLoading}>
      ${renderRows(scene, items, renderRow)}${page ? renderEnd(scene, page) : nothing}
    </div>
    <div class="foot">${renderTrouble(scene, remote)}${renderPaging(scene, page)}</div>`;
}

/** Someone who remembers a word may not remember whether it was in a question or a task. */
function renderOtherKind({ inbox, place, words }: Scene): unknown {
  if (!place.search) return nothing;
  const other = among(place.of === 'tasks' ? undefined : 'tasks', place);
  const version = `${inbox.counts.connections} ${inbox.counts.visits}`;
  const { current } = inbox.otherKind.want(addressOf(other), version, (isWanted) =>
    searchHistory(inbox.client, other, isWanted, 1),
  );
  const label = other.of ? words.foundInTasks : words.foundInQuestions;
  return current?.items[0] ? html`<a class="onward" href=${addressOf(other)}>${label}</a>` : nothing;
}

function isUnfinished({ items, nextCursor }: Page<Item>): boolean {
  return nextCursor !== undefined && items.length < historyPageSize;
}

function renderEnd({ words, place }: Scene, page: Page<Item>): unknown {
  if (isUnfinished(page) && hasFilter(place))
    return html`<p class="hint unfinished" role="status">${words.unfinished}</p>`;
  if (page.items.length > 0) return nothing;
  return renderEmpty('history', hasFilter(place) ? words.noMatch : words.noHistory);
}

function renderPaging({ words, place }: Scene, page: Page<Item> | undefined): unknown {
  if (!place.cursor && !page?.nextCursor) return nothing;
  const older: Place | undefined = page?.nextCursor ? { ...place, cursor: page.nextCursor } : undefined;
  if (older) cameFrom.set(addressOf(withOpen(older)), place.cursor);
  const here = addressOf(withOpen(place));
  const newer = place.cursor ? { ...place, cursor: cameFrom.get(here) } : undefined;
  return html`<div class="pages">
    ${renderPageButton(newer && !cameFrom.has(here) ? words.newest : words.newer, newer)}
    ${renderPageButton(page && isUnfinished(page) && hasFilter(place) ? words.searchOlder : words.older, older)}
  </div>`;
}

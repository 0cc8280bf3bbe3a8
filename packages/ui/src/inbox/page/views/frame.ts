// The tabs, and the two columns under them.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isUrgent } from '../state/lists.ts';
import { addressOf, openId, views } from '../state/place.ts';
import { renderGrants } from './grants.ts';
import { renderHistory } from './history.ts';
import { picture } from './icons.ts';
import { renderArrival, renderReceipt } from './notices.ts';
import { renderTasks, renderWaiting } from './open-lists.ts';
import { renderPane } from './pane.ts';
import type { Scene } from './scene.ts';

const lists = { waiting: renderWaiting, tasks: renderTasks, history: renderHistory, grants: renderGrants };

export function renderTabs({ inbox, words, place, now, locale }: Scene): TemplateResult {
  const { pending, notices, tasks } = inbox.client.getState();
  const counts = { waiting: pending.length + notices.length, tasks: tasks.length, history: 0, grants: 0 };
  const isPressing = pending.some((question) => isUrgent(question, now));
  return html`<nav aria-label=${words.title}>${views.map(
    (view) => html`<a href=${addressOf({ view })} aria-current=${view === place.view ? 'page' : nothing}>
      ${picture(view)}<span>${words.views[view]}</span>
      ${counts[view] > 0 ? html`<span class="count ${view === 'waiting' && pending[0] ? `waiting ${isPressing ? 'urgent' : ''}` : ''}">${counts[view].toLocaleString(locale)}</span>` : nothing}
    </a>`,
  )}</nav>`;
}

export function renderColumns(scene: Scene): TemplateResult {
  const { place, words } = scene;
  const isOpen = openId(place) !== undefined;
  return html`<div class="columns ${isOpen ? 'has-open' : ''}">
    ${renderReceipt(scene)}
    ${keyed(
      place.view,
      html`<section class="list" tabindex="-1" aria-labelledby="view-title">
        <h2 id="view-title" class="unseen">${words.views[place.view]}</h2>${lists[place.view](scene)}
      </section>`,
    )}
    ${place.view === 'grants' && !isOpen ? nothing : renderPane(scene)}
    ${renderArrival(scene)}
  </div>`;
}

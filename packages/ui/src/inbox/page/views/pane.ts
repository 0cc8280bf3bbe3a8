import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../../../element/view.ts';
import { addressOf, openId, withOpen } from '../state/place.ts';
import { type Item, isTask } from '../state/search.ts';
import { newTask } from '../state/task-drafts.ts';
import { renderTrouble } from './parts.ts';
import { renderQuestion } from './question.ts';
import type { Scene } from './scene.ts';
import { renderTask } from './task.ts';
import { renderNewTask } from './task-forms.ts';

/** What was drawn last. It stays between leaving the feed and being read again, so that no form is taken from under the person. */
let shown: { scene: Scene; item: Item } | undefined;

/** The open question or task: beside the list on a wide screen, and in its place on a narrow one. */
export function renderPane(scene: Scene): TemplateResult {
  const { place, words } = scene;
  const id = openId(place);
  if (!id) return html`<div class="pane vacant"><p class="hint">${words.pick[place.view]}</p></div>`;
  const isNotice = scene.inbox.client.getState().notices.some((notice) => notice.id === id);
  return html`${keyed(
    id,
    html`<section class="pane" tabindex="-1" aria-label=${place.question ? (isNotice ? words.notice : words.question) : words.task}>
      <a class="back" href=${addressOf(withOpen(place))}>${icon('previous')}${words.back}</a>
      ${place.task === newTask ? renderNewTask(scene) : renderOpen(scene, id)}
    </section>`,
  )}`;
}

function renderOpen(scene: Scene, id: string): unknown {
  const { inbox, place, labels } = scene;
  const last = shown?.item.id === id && shown.scene.inbox === inbox ? shown.item : undefined;
  const known = inbox.live(id) ?? inbox.justEnded.get(id) ?? (last?.settledAt && last);
  const get = place.question ? inbox.client.getQuestion : inbox.client.getTask;
  const remote = known ? undefined : inbox.opened.want(id, Object.values(inbox.counts).join(), () => get(id));
  const item = known ?? remote?.current ?? last;
  if (!item) {
    const trouble = remote ? renderTrouble(scene, remote) : nothing;
    return trouble === nothing ? html`<p class="hint">${labels.loading}</p>` : trouble;
  }
  shown = { scene, item };
  return isTask(item) ? renderTask(scene, item) : renderQuestion(scene, item);
}

import type { Grant } from '@askuser/client';
import { revealInvisible } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { icon, inWorkflow } from '../../../element/view.ts';
import { fillLabel } from '../../../form/labels.ts';
import { relativeAndAbsolute } from '../times.ts';
import { everyFewSeconds, renderEmpty, renderRows, renderTrouble } from './parts.ts';
import type { Scene } from './scene.ts';
import { renderTwoClicks } from './two-clicks.ts';

/** A person has at most 100, so they are all drawn. */
export function renderGrants(scene: Scene): TemplateResult {
  const { inbox, words, now } = scene;
  const { connections, visits, questionsEnded } = inbox.counts;
  // One may be revoked on another device.
  const version = `${connections} ${visits} ${questionsEnded} ${everyFewSeconds(scene)}`;
  const remote = inbox.grants.want('', version, inbox.client.grants);
  const live = remote.current?.filter(({ expiresAt }) => +expiresAt > now);
  return html`<p class="hint lead">${words.aboutGrants}</p>
    ${renderTrouble(scene, remote)}
    ${live?.length === 0 ? renderEmpty('grants', words.noGrants) : nothing}
    ${renderRows(scene, live ?? [], renderGrant)}`;
}

function renderGrant(scene: Scene, grant: Grant): TemplateResult {
  const { inbox, words, labels, now, locale } = scene;
  const { id, remember, agent, workflow, everywhere, action, expiresAt } = grant;
  const ends = relativeAndAbsolute(expiresAt, now, locale);
  const beside = html`<p class="hint notes">
    <span class="action">${icon('approval')}<code dir="ltr">${revealInvisible(action)}</code></span>
    <span>${fillLabel(words.grantEnds, ends)}</span>
  </p>`;
  return html`<li class="row" data-id=${id}>
    <p id="row-${id}" class="name text" dir="auto" tabindex="-1">${revealInvisible(remember)}</p>
    <p class="hint"><bdi>${agent}</bdi> ${everywhere ? words.everywhere : inWorkflow(labels, workflow)}</p>
    ${renderTwoClicks(scene, { id, about: `row-${id}`, beside, words: words.revoke, run: () => inbox.revoke(grant) })}
  </li>`;
}

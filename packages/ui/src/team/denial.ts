// In the notice that follows an approval short of the quorum. A host's page may have no inbox in which to take it back.
import type { UserClient } from '@askuser/client';
import { canOnlyDeny, type Question } from '@askuser/core';
import { html, nothing } from 'lit';
import type { FormLabels } from '../form/labels.ts';
import { teamLabels } from '../form/team-labels.ts';
import type { Speech } from './sentences.ts';

/** The ids of the questions that were denied from a notice. */
const deniedBy = new WeakMap<UserClient, Set<string>>();

export function renderDenial(speech: Speech & { labels: FormLabels }, client: UserClient, question: Question): unknown {
  const labels = { ...teamLabels, ...speech.labels };
  const { id, status, inputVersion } = question;
  if (status === 'answered' && deniedBy.get(client)?.has(id))
    return html`<p class="objection" role="alert">${labels.denialTooLate}</p>`;
  if (!canOnlyDeny(question)) return nothing;

  function deny({ currentTarget }: Event): void {
    const progress = (currentTarget as HTMLElement).nextElementSibling as HTMLElement;
    deniedBy.set(client, (deniedBy.get(client) ?? new Set<string>()).add(id));
    const stop = client.subscribe(({ connection }) => {
      progress.textContent = connection === 'open' ? labels.sending : labels.notSentYet;
    });
    // An ending, whoever made it, draws the notice again.
    client.respond(id, { approved: false, inputVersion }).then(stop, () => {
      stop();
      progress.textContent = labels.sendFailed;
    });
  }
  // A denial cannot be undone, so it takes two clicks.
  return html`<details class="hint">
    <summary>${labels.changedMind}</summary>
    <button type="button" class="deny" part="button" @click=${deny}>${labels.denyAfterAll}</button>
    <span role="status"></span>
  </details>`;
}

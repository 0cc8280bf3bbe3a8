// How the element draws a shared question's people. It fetches this folder when it meets the first.
import { isWatcher, type Question } from '@askuser/core';
import { html, nothing } from 'lit';
import type { FormState } from '../controller/types.ts';
import { joinSentences, type Speech, sentencesOf, shorten } from './sentences.ts';

export { renderDenial } from './denial.ts';

/** In the modal, under the question. */
export function renderTeam(speech: Speech, question: Question): unknown {
  const { approvals, others, manyOthers, later, skippers, rule, edit, remarks } = sentencesOf(question, speech, String);
  const people = joinSentences(others, skippers, later);
  const progress = joinSentences(approvals && html`<b>${approvals}</b>`, rule, remarks);
  if (people.length + progress.length === 0 && !edit) return nothing;
  return html`<div id="team" class="hint" part="team">
    ${manyOthers ? html`<details><summary>${manyOthers}</summary>${people}</details>` : html`<p>${people}</p>`}
    <p role="status">${progress}</p>
    ${edit ? html`<p>${edit}</p>` : nothing}
  </div>`;
}

/** Why a shared question no longer waits for this person. `latest` is newer than the state if others have acted since. */
export function whyGone(speech: Speech, { phase, messages }: FormState, latest: Question): unknown {
  const { ending, approvals, awaited, later, remarks } = sentencesOf(latest, speech);
  const [first, ...rest] = messages.map((name) => speech.labels[name]);
  const reason = latest.reason && html`<q dir="auto">${shorten(latest.reason)}</q>`;
  const { status } = latest;
  if (status === 'pending') return joinSentences(first, ...rest, approvals, awaited, later, remarks);
  // A name says more than "elsewhere" does.
  const how = ending ?? speech.labels[latest.assumed ? 'assumed' : status];
  return phase.name === 'sent'
    ? joinSentences(first, how, reason, remarks)
    : joinSentences(how, reason, ...rest, remarks);
}

/** Who ended it, or how far it has come. */
export function whereItStands(speech: Speech, question: Question): unknown[] {
  const { ending, approvals, skippers, awaited, rule, edit, remarks } = sentencesOf(question, speech, String);
  return joinSentences(isWatcher(question) && rule, ending, approvals, skippers, awaited, edit, remarks);
}

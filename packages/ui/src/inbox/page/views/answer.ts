// How a question ended, in a row, in its own view and on a link's page.
import type { Question } from '@askuser/client';
import { closingWordsOf, outcomeOf } from '@askuser/core/present';
import { html, nothing, type TemplateResult } from 'lit';
import { markAssumed } from '../../../element/assumption.ts';
import { labelsOf } from '../../../question-types/answer-labels.ts';
import { assumptionParts } from '../../../question-types/assumption.ts';
import type { Wording } from './scene.ts';

/** Rows give `most`, since they show only the first lines. */
export function renderAnswer({ labels, locale }: Wording, question: Question, most = Infinity): TemplateResult {
  const { answer } = question;
  const chosen = answer ? labelsOf(question, answer, labels, locale) : [];
  const said = closingWordsOf(question);
  // The question's own view lists the files apart.
  if (most !== Infinity) chosen.push(...(answer?.files ?? []).map(({ name }) => name));
  const shown = most === Infinity ? chosen : chosen.slice(0, mostLabelsInRow);
  return html`${
    shown.length > 0
      ? html`<p class="chosen">${shown.map((label) => html`<bdi class="text">${label.slice(0, most)}</bdi> `)}
          ${shown.length < chosen.length ? html`<bdi>+${chosen.length - shown.length}</bdi>` : nothing}</p>`
      : nothing
  }${said ? html`<p class="reply text" dir="auto">${said.slice(0, most)}</p>` : nothing}`;
}

const mostLabelsInRow = 6;

/** In words, and not as an answer is drawn: nobody gave it. */
export function renderAssumption(wording: Wording, question: Question, look: string): unknown {
  const parts = assumptionParts(question, { ...wording, mark: markAssumed });
  return parts ? html`<p class="text ${look}">${parts}</p>` : nothing;
}

export function renderQuestionStatus({ words }: Wording, question: Question): TemplateResult {
  const names = { ...words.questionStatus, ...words.outcome, ...(question.type === 'notice' && words.noticeStatus) };
  return html`<span class="status ${question.status}">${names[outcomeOf(question)]}</span>`;
}

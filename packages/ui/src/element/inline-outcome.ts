import type { UserClient } from '@askuser/client';
import type { Question } from '@askuser/core';
import { closingWordsOf, outcomeOf } from '@askuser/core/present';
import { html, nothing, type TemplateResult } from 'lit';
import { renderVisible } from '../content/index.ts';
import { localeFor } from '../form/absolute-time.ts';
import type { FieldLabels } from '../form/field-labels.ts';
import type { InlineLabels } from '../form/inline-labels.ts';
import type { FormLabels } from '../form/labels.ts';
import type { TalkLabels } from '../form/talk-labels.ts';
import { labelsOf } from '../question-types/answer-labels.ts';
import { renderValue } from './action-input.ts';
import type { Card } from './card.ts';
import { renderSentFiles } from './files/sent.ts';
import { messageStyles, renderMessageList } from './message-list.ts';
import { adopt, icon, type View } from './view.ts';

export interface InlineView extends View {
  readonly client: UserClient;
  readonly labels: FormLabels & FieldLabels & InlineLabels & TalkLabels;
}

/** A long chat may show many answers, and each preview is a download. */
const mostPreviewBytes = 1024 * 1024;

const outcomes = {
  pending: 'outcomePending',
  answered: 'outcomeAnswered',
  approved: 'outcomeApproved',
  granted: 'outcomeGranted',
  denied: 'outcomeDenied',
  skipped: 'outcomeSkipped',
  expired: 'outcomeExpired',
  assumed: 'outcomeAssumed',
  cancelled: 'outcomeCancelled',
  unknown: 'unknown',
} as const;

const noticeOutcomes: Partial<Record<string, keyof InlineLabels>> = {
  answered: 'outcomeReplied',
  skipped: 'outcomeDismissed',
};

/** What stays in the page of a question that no longer waits for this person: how it ended, and what the agent got. */
export function renderOutcome(view: InlineView, card: Card): TemplateResult {
  const { state, later } = card;
  const { labels } = view;
  const { phase, messages } = state;
  // The person's own reply can be newer than the feed's last news.
  const question = state.question.status === 'pending' ? (later ?? state.question) : state.question;
  const { answer } = question;
  const isNewsLate = question.status === 'pending' && !question.users && phase.name === 'ended';
  const status = isNewsLate ? phase.ending : question.status;
  const chosen = answer ? labelsOf(question, answer, labels, navigator.language) : [];
  const said = closingWordsOf(question);
  const wasAssumed = status === 'expired' && question.assume !== undefined;
  const outcome = wasAssumed ? 'assumed' : isNewsLate ? status : outcomeOf(question);
  const team = view.teamFor(question);
  const people = team?.whereItStands(view, question);
  return html`<div class="outcome ${status}" part="outcome">
    <p class="verdict">
      ${status === 'answered' ? icon('tick') : icon(status === 'pending' || status === 'expired' ? 'clock' : 'close')}
      ${labels[(question.type === 'notice' && noticeOutcomes[outcome]) || outcomes[outcome]] ?? status}
      ${question.type === 'approval' ? html`<bdi class="key" dir="ltr">${renderVisible(question.action.name)}</bdi>` : nothing}
    </p>
    <h2 id="question" part="question" class="text" dir="auto" tabindex="-1">${question.question}</h2>
    ${chosen.length > 0 ? html`<ul part="answer">${chosen.map((label) => html`<li class="text" dir="auto">${label}</li>`)}</ul>` : nothing}
    ${said ? html`<p class="said text" part="answer" dir="auto">${said}</p>` : nothing}
    ${wasAssumed ? html`<p class="text" part="assumption">${view.assumptionFor(question)?.sayAssumption(view, card) ?? labels.assumed}</p>` : nothing}
    ${renderSentFiles({ ...view, mostPreviewBytes }, question)}
    ${people?.length ? html`<p class="hint" part="team">${people}</p>` : nothing}
    ${team?.renderDenial(view, view.client, question)}
    ${view.conversationFor(card)?.renderAfterwards(view, view.client, question)}
    ${messages.includes('notSent') ? html`<p class="hint">${labels.notSent}</p>` : nothing}
    ${renderDetails(view, question)}
  </div>`;
}

function renderDetails(view: InlineView, question: Question): unknown {
  const { labels, language } = view;
  const { context, answer, messages } = question;
  const input = question.type === 'approval' ? (answer?.input ?? question.action.input) : undefined;
  if (!context && !input && !messages) return nothing;
  if (messages) adopt(view.root, messageStyles);
  return html`<details><summary class="hint">${labels.details}</summary>
    ${context ? html`<p class="text hint" dir="auto">${context}</p>` : nothing}
    ${input ? renderValue(input, labels, language) : nothing}
    ${messages ? renderMessageList({ ...view, locale: localeFor(language), now: Date.now() }, question) : nothing}
  </details>`;
}

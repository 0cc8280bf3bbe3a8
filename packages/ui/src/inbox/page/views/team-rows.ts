// What the inbox's rows say of a shared question.
import type { Question } from '@askuser/client';
import { html, nothing } from 'lit';
import { builtInLanguage } from '../../../form/labels.ts';
import { joinSentences, sentencesOf } from '../../../team/sentences.ts';
import type { Wording } from './scene.ts';

export function renderPeople({ labels, locale, nameOf }: Wording, question: Question): unknown {
  if (!question.users) return nothing;
  const speech = { labels, nameOf, language: builtInLanguage(locale) };
  const { ending, approvals, others, manyOthers, skippers, later, edit, remarks } = sentencesOf(question, speech);
  const outcome = joinSentences(ending, approvals);
  const people = joinSentences(others, skippers, later);
  const words = joinSentences(edit, remarks);
  if (!manyOthers) return html`<p class="hint"><b>${outcome}</b>${people}${words}</p>`;
  return html`<p class="hint"><b>${outcome}</b>${words}</p><details class="hint"><summary>${manyOthers}</summary>${people}</details>`;
}

// How the element says what an agent assumes. It fetches this file when it meets the first question that has an assumption.
import { html } from 'lit';
import { localeFor } from '../form/absolute-time.ts';
import { fieldLabels } from '../form/field-labels.ts';
import { talkLabels } from '../form/talk-labels.ts';
import { assumptionParts } from '../question-types/assumption.ts';
import type { Card } from './card.ts';
import type { View } from './view.ts';

export const markAssumed = (answer: string): unknown => html`<b><bdi>${answer}</bdi></b>`;

export function sayAssumption(view: View, { state: { question, phase } }: Card): unknown {
  const labels = { ...fieldLabels, ...talkLabels, ...view.labels };
  const saying = { labels, locale: localeFor(view.language), now: Date.now(), mark: markAssumed };
  if (phase.name === 'ended') return assumptionParts(question, saying, phase.ending);
  return [assumptionParts(question, saying), ' ', labels.skipIsNoAssumption];
}

import type { Question } from '@askuser/core';
import { absoluteTime } from '../form/absolute-time.ts';
import type { FieldLabels } from '../form/field-labels.ts';
import { type FormLabels, type Labels, partsOf } from '../form/labels.ts';
import type { TalkLabels } from '../form/talk-labels.ts';
import { labelsOf } from './answer-labels.ts';

interface Saying<Part> {
  readonly labels: FormLabels & FieldLabels & TalkLabels;
  readonly locale: string;
  readonly now: number;
  /** Sets the assumed answer apart from the words around it. */
  mark(answer: string): Part;
}

/** What the agent goes on with if nobody answers, or went on with. Undefined if it has no assumption, or did not need it. */
export function assumptionParts<Part>(
  question: Question,
  { labels, locale, now, mark }: Saying<Part>,
  status: Question['status'] = question.status,
): (string | Part)[] | undefined {
  const { assume, expiresAt } = question;
  const isPending = status === 'pending';
  if (!assume || (!isPending && status !== 'expired')) return undefined;
  const answer = [...labelsOf(question, assume, labels, locale), ...(assume.text ? [`“${assume.text}”`] : [])].join(
    ', ',
  );
  if (!answer) return [isPending ? labels.willAssume : labels.assumed];
  const time = absoluteTime(expiresAt, now, locale);
  return partsOf<string | Part>(isPending ? labels.assumes : labels.wentOnWith, { time, answer: mark(answer) });
}

/**
 * Such as "If you do not answer by 14:05, the agent goes on with AWS.", or once the question has expired what the agent went on
 * with. Undefined if there is no such thing to say.
 */
export function writeAssumption(question: Question, labels: Labels, locale: string): string | undefined {
  return assumptionParts(question, { labels, locale, now: Date.now(), mark: String })?.join('');
}

// The agent's and the person's own text. A platform must show all that these give as text, and never as markup.
import {
  type Action,
  type Field,
  type Question,
  revealBrokenContinuations,
  revealInvisible,
  writeInputEntry,
  writeInputKey,
} from '@askuser/core';
import { answerPartsOf, closingWordsOf, standingOf, type ValueWords, writeValue } from '@askuser/core/present';
import { toOneLine } from './line.ts';

/** An approval's words are part of what is approved. Elsewhere, marks of direction and joiners are ordinary writing. */
export function proseOf({ type }: Question, text: string): string {
  const lines = text.replaceAll('\r\n', '\n');
  return type === 'approval' ? revealInvisible(lines) : revealBrokenContinuations(lines);
}

/** The whole action, for a fixed-width font: its name, an empty line, and each key of its input. */
export function actionText({ name, input }: Action): string {
  const entries = Object.entries(input).flatMap(([key, value]) => writeInputEntry(writeInputKey(key), value));
  return revealInvisible([toOneLine(name), '', ...(entries.length > 0 ? entries : ['(no input)'])].join('\n'));
}

const valueWords: ValueWords = {
  empty: '(empty)',
  secret: '(secret)',
  yes: 'Yes',
  no: 'No',
  selection: (labels, text) => [labels.join(', '), text].filter(Boolean).join('\n'),
};

export function valueText(field: Field, value: unknown): string {
  return writeValue(field, value, valueWords);
}

/** What was answered, or the words that came with approvals or a denial. Empty if there is nothing to add to the status. */
export function answerText(question: Question): string {
  const { answer } = question;
  const { picks = [], values = [], edits = [] } = (answer && answerPartsOf(question, answer)) ?? {};
  return [
    ...values.map(({ field, value }) => `${field.label}: ${valueText(field, value)}`),
    ...edits.flatMap(({ key, after }) => writeInputEntry(`${writeInputKey(key)} (edited)`, after)).map(revealInvisible),
    valueWords.selection(picks, closingWordsOf(question)),
    // Each on one line, so that nobody's words can pose as another's.
    ...standingOf(question).remarks.map(
      ({ by, text = '' }) => `${toOneLine(by)} approved, and wrote: ${toOneLine(text)}`,
    ),
  ]
    .filter(Boolean)
    .join('\n');
}

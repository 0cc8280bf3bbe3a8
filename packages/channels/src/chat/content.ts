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
import {
  type AnswerParts,
  answerPartsOf,
  assumptionOf,
  closingWordsOf,
  standingOf,
  writeValue,
} from '@askuser/core/present';
import { nameOf, type Words } from '../labels/words.ts';
import { fill, named, type Piece, toOneLine } from './line.ts';

/** An approval's words are part of what is approved. Elsewhere, marks of direction and joiners are ordinary writing. */
export function proseOf({ type }: Question, text: string): string {
  const lines = text.replaceAll('\r\n', '\n');
  return type === 'approval' ? revealInvisible(lines) : revealBrokenContinuations(lines);
}

/** The whole action, for a fixed-width font: its name, an empty line, and each key of its input. */
export function actionText({ name, input }: Action, words: Words): string {
  const entries = Object.entries(input).flatMap(([key, value]) => writeInputEntry(writeInputKey(key), value));
  return revealInvisible([toOneLine(name), '', ...(entries.length > 0 ? entries : [words.noInput])].join('\n'));
}

function selectionText(labels: readonly string[], text: string | undefined): string {
  return [labels.join(', '), text].filter(Boolean).join('\n');
}

export function valueText(field: Field, value: unknown, { empty, secret, yes, no }: Words): string {
  return writeValue(field, value, { empty, secret, yes, no, selection: selectionText });
}

function partsText(parts: Partial<AnswerParts>, text: string | undefined, words: Words): string {
  const { picks = [], values = [], edits = [], files = [] } = parts;
  return [
    ...values.map(({ field, value }) => `${field.label}: ${valueText(field, value, words)}`),
    ...edits
      .flatMap(({ key, after }) => writeInputEntry(fill(words.edited, { key: writeInputKey(key) }), after))
      .map(revealInvisible),
    selectionText(picks, text),
    ...files.map(({ name }) => `📎 ${toOneLine(name)}`),
  ]
    .filter(Boolean)
    .join('\n');
}

const LONGEST_IN_LINE = 100;

/** What the agent goes on with if nobody answers: for a line of ours, and `whole` if that has no room for it. */
export function assumptionIn(question: Question, words: Words): { inLine: Piece; whole?: string } | undefined {
  const assumption = assumptionOf(question);
  if (!assumption) return undefined;
  const whole = proseOf(question, partsText(assumption, assumption.text, words)) || words.empty;
  return whole.length <= LONGEST_IN_LINE && !whole.includes('\n')
    ? { inLine: named(whole) }
    : { inLine: words.itsAssumption, whole };
}

/** What was answered, or the words that came with approvals or a denial. Empty if there is nothing to add to the status. */
export function answerText(question: Question, words: Words): string {
  const { answer } = question;
  return [
    partsText((answer && answerPartsOf(question, answer)) ?? {}, closingWordsOf(question), words),
    // Each on one line, so that nobody's words can pose as another's.
    ...standingOf(question).remarks.map(({ by, text = '' }) =>
      fill(words.remark, { name: toOneLine(nameOf(by, words)), text: toOneLine(text) }),
    ),
  ]
    .filter(Boolean)
    .join('\n');
}

// A form goes field by field on one card. Nothing is sent before its person has seen how every value was read.
import { type Field, isEmptyValue, problemOf, type Question, Unreadable } from '@askuser/core';
import { filesIn } from '@askuser/core/files';
import { selectionOf } from '@askuser/core/present';
import { fill, shorten, toOneLine, valueText, type Words } from '../../chat/index.ts';
import { type Button, optionButtons, selectedAfter } from '../buttons.ts';
import type { Draft } from '../draft.ts';
import type { ChatFile } from '../files.ts';
import { drawPassage, fits, passageOfField, ROOM_FOR_ANSWER } from '../passages.ts';
import { joined, plain, type RichText } from '../rich-text.ts';
import { clearButton, type Dialogue, drawEcho, emptyDraft, mayContinue, type Outcome, withText } from './dialogue.ts';
import { hintOf, readTyped, takesText, valueIn } from './fields.ts';
import { drawFiles, fileButtons, withFile } from './files.ts';

const ROOM_FOR_VALUE = 120;
const backButton = (words: Words): Button => ({ label: words.back, verb: 'back' });

export const form: Dialogue<Question & { type: 'form' }> = {
  start({ fields }) {
    const values = Object.fromEntries(fields.map(({ id, initial }) => [id, initial]));
    return atStep(fields, { ...emptyDraft, values }, 0);
  },

  draw({ fields }, draft, words) {
    const field = fields[draft.step];
    if (field) return { text: drawField(fields, field, draft, words), rows: buttonsOf(field, draft, words) };
    const room = Math.floor(ROOM_FOR_ANSWER / fields.length);
    const lines = fields.map((each) => {
      const label = shorten(toOneLine(each.label), Math.floor(room / 3));
      return `${label}: ${shorten(toOneLine(valueText(each, draft.values[each.id], words)), room - label.length)}`;
    });
    return {
      text: drawPassage({ title: words.checkThenSend, text: lines.join('\n') }),
      rows: [[backButton(words), { label: words.send, verb: 'send', style: 'primary' }]],
    };
  },

  press({ fields }, draft, press, words) {
    const { verb } = press;
    const field = fields[draft.step];
    if (verb === 'back') return { draft: atStep(fields, draft, draft.step - 1) };
    if (!field) return { answer: { values: draft.values } };
    if (verb === 'empty') return setValue(fields, draft, words, undefined);
    if (verb === 'yes' || verb === 'no') return setValue(fields, draft, words, verb === 'yes');
    if (verb === 'next')
      return setValue(fields, draft, words, isGathering(field, draft) ? valueIn(field, draft) : draft.values[field.id]);
    const next = { ...draft, selected: selectedAfter(press, 'options' in field ? field.options : [], draft.selected) };
    return verb === 'pick'
      ? setValue(fields, draft, words, valueIn(field, { ...next, text: undefined }))
      : { draft: next };
  },

  type({ fields }, draft, typed, words) {
    const field = fields[draft.step];
    if (field?.type === 'file') return { problem: hintOf(field, words) };
    if (!field || !takesText(field)) return { problem: words.stepButtonsOnly };
    try {
      const value = readTyped(field, typed);
      if (value !== undefined) return setValue(fields, draft, words, value);
    } catch (error) {
      if (error instanceof Unreadable) return { problem: fill(words.wrongValue, { reason: error.message }) };
      throw error;
    }
    const next = withText(draft, typed);
    if (isGathering(field, draft) || mayContinue(typed)) return { draft: next };
    return setValue(fields, draft, words, valueIn(field, next));
  },

  attach(question, draft, file, _caption, words) {
    const field = question.fields[draft.step];
    if (field?.type !== 'file') return { problem: words.takesNoFile };
    return withFile(
      draft,
      file,
      field,
      words,
      filesIn(question, { values: { ...draft.values, [field.id]: undefined } }),
    );
  },
};

/** Its value is put together from several presses or messages, and Next ends it. */
function isGathering({ type }: Field, { text }: Draft): boolean {
  return type === 'multiselect' || type === 'file' || text !== undefined;
}

function setValue(fields: readonly Field[], draft: Draft, words: Words, value: unknown): Outcome {
  const field = fields[draft.step] as Field;
  const problem = problemOf(field, value);
  if (problem) return { problem: fill(words.wrongValue, { reason: problem.text }) };
  const values = { ...draft.values, [field.id]: isEmptyValue(field, value) ? undefined : value };
  return { draft: atStep(fields, { ...draft, values }, draft.step + 1) };
}

function atStep(fields: readonly Field[], draft: Draft, step: number): Draft {
  const field = fields[step];
  const { selected, text } = selectionOf(field?.type === 'multiselect' ? draft.values[field.id] : undefined);
  const files = field?.type === 'file' ? (draft.values[field.id] as ChatFile[] | undefined) : undefined;
  return { ...draft, turn: draft.turn + 1, step, selected, text, files };
}

function drawField(fields: readonly Field[], field: Field, draft: Draft, words: Words): RichText {
  const passage = passageOfField(fields, draft.step, words);
  const inShort = { title: fill(words.inFullAbove, { field: passage.title ?? '' }), text: field.label };
  const value = draft.values[field.id];
  const isOwn = value !== undefined && JSON.stringify(value) !== JSON.stringify(field.initial);
  const echo = isGathering(field, draft) || !isOwn ? draft.text : valueText(field, value, words);
  return joined([
    drawPassage(fits([passage], ROOM_FOR_ANSWER) ? passage : inShort),
    drawEcho(words.yourAnswer, echo, words, ROOM_FOR_VALUE),
    drawFiles(draft, words),
    plain(hintOf(field, words)),
  ]);
}

function buttonsOf(field: Field, draft: Draft, words: Words): Button[][] {
  const rows = 'options' in field ? optionButtons(field.options, draft.selected, field.type === 'multiselect') : [];
  if (field.type === 'boolean')
    rows.push([
      { label: words.yes, verb: 'yes' },
      { label: words.no, verb: 'no' },
    ]);
  if (draft.text !== undefined) rows.push([clearButton(words)]);
  rows.push(...fileButtons(draft, words));
  const moves: Button[] = draft.step > 0 ? [backButton(words)] : [];
  if (field.optional) moves.push({ label: words.leaveEmpty, verb: 'empty' });
  if (isGathering(field, draft)) moves.push({ label: words.next, verb: 'next' });
  else if (draft.values[field.id] !== undefined) moves.push({ label: words.keep, verb: 'next' });
  return moves.length > 0 ? [...rows, moves] : rows;
}

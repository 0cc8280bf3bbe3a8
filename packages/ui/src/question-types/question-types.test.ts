import { checkAnswer } from '@askuser/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { labelsFor } from '../form/all-labels.ts';
import { countdownOf } from '../form/countdown.ts';
import { emptyDraft } from '../form/form.ts';
import { fillLabel } from '../form/labels.ts';
import { formOf } from './index.ts';

const options = [
  { id: 'a', label: 'A', recommended: true },
  { id: 'b', label: 'B' },
];
const choice = { type: 'choice', question: 'Which?', options };

const fill = (question, ...steps) =>
  formOf(
    question,
    steps.reduce((draft, step) => step(formOf(question, draft)), emptyDraft),
  );
const tick =
  (id, isChosen = true) =>
  (form) =>
    form.choose(id, isChosen);
const other = (isChosen) => (form) => form.chooseOther(isChosen);
const type = (text) => (form) => form.type(text);

describe('the form model', () => {
  it.each(['ranking', 'constructor'])('offers nothing for the unknown type %s, whatever its fields', (name) => {
    const question = { ...choice, type: name, allowOther: true };
    const form = formOf(question, { selected: ['a'], isOtherChosen: true, text: 'Yes' });
    expect(form).toMatchObject({
      isUnknownType: true,
      isValid: false,
      options: [],
      other: undefined,
      field: undefined,
    });
    expect(form.answer).toEqual({ selected: [] });
    expect(form.problems).not.toEqual({});
  });

  it('starts with nothing chosen', () => {
    expect(formOf(choice)).toMatchObject({
      answer: { selected: [] },
      problems: { selected: 'chooseSome' },
      field: undefined,
    });
  });

  it('keeps one radio button, or any checkboxes in the order of the options', () => {
    expect(fill({ ...choice, multiple: false }, tick('b'), tick('a')).answer).toEqual({ selected: ['a'] });
    expect(fill(choice, tick('b'), tick('a')).answer).toEqual({ selected: ['a', 'b'] });
    expect(fill(choice, tick('b'), tick('a'), tick('b', false)).answer).toEqual({ selected: ['a'] });
  });

  it('wants text once Other is chosen, and sets it aside while Other is unticked', () => {
    const question = { ...choice, allowOther: true };
    expect(fill(question, other(true)).problems).toEqual({ text: 'textMissing' });
    const unticked = [tick('a'), type('C'), other(false)];
    expect(fill(question, ...unticked)).toMatchObject({ field: { value: '' }, isValid: true });
    expect(fill(question, ...unticked).answer).toEqual({ selected: ['a'] });
    expect(fill(question, ...unticked, other(true)).answer).toEqual({ selected: ['a'], text: 'C' });
  });

  it('carries on after the text that was set aside when the person types beside Other again', () => {
    const form = fill({ ...choice, allowOther: true }, type('Hetzner'), other(false), type('o'));
    expect(form).toMatchObject({ other: { isChosen: true }, answer: { text: 'Hetzner o' } });
  });

  it('never calls a form or an approval valid, since a page that calls it draws neither', () => {
    const fields = [{ id: 'note', type: 'text', label: 'Note', optional: true }];
    for (const own of [
      { type: 'form', fields },
      { type: 'approval', action: { name: 'deploy', input: {} } },
    ])
      expect(formOf({ question: 'Go?', ...own })).toMatchObject({ isUnknownType: true, isValid: false });
  });

  it('lets go of Other when the text that chose it is erased', () => {
    const form = fill({ ...choice, allowOther: true }, type('C'), type(''), tick('a'));
    expect(form).toMatchObject({ other: { isChosen: false }, isValid: true });
  });

  it('never lets typing undo a radio button', () => {
    const question = { ...choice, multiple: false, allowOther: true };
    expect(fill(question, tick('a'), type('C')).answer).toEqual({ selected: ['a'], text: 'C' });
    expect(fill(question, tick('a'), type('C'), other(true)).answer).toEqual({ selected: [], text: 'C' });
  });

  it('names what is wrong with text', () => {
    const problemOf = (text) => fill({ type: 'text', question: 'Why?' }, type(text)).problems.text;
    const texts = [' \n', 'x'.repeat(10_000), 'x'.repeat(10_001), 'half \ud83d'];
    expect(texts.map(problemOf)).toEqual(['textMissing', undefined, 'textTooLong', 'textBroken']);
  });

  it('calls valid only what the server takes, and answers exactly what it shows', () => {
    const flag = fc.boolean();
    const questions = fc.oneof(
      fc.constant({ type: 'text', question: 'Why?' }),
      fc.record({ multiple: flag, allowOther: flag }).map((flags) => ({ ...choice, ...flags })),
      fc
        .record({ multiple: flag, allowOther: flag, textRequired: flag })
        .map((flags) => ({ ...choice, type: 'mixed', ...flags })),
    );
    const step = fc.oneof(
      fc.tuple(fc.constantFrom('a', 'b', 'unknown'), flag).map(([id, isChosen]) => tick(id, isChosen)),
      flag.map(other),
      fc.constantFrom('', ' ', 'text', '\ud83d').map(type),
    );
    const holds = (question, steps) => {
      const form = fill(question, ...steps);
      if (form.isValid) expect(checkAnswer(question, form.answer)).toEqual([]);
      expect(form.answer.selected).toEqual(form.options.filter(({ isChosen }) => isChosen).map(({ id }) => id));
      expect(form.answer.text ?? '').toBe(form.field?.value ?? '');
    };
    fc.assert(fc.property(questions, fc.array(step), holds), { seed: 4, numRuns: 500 });
  });
});

describe('labels', () => {
  it("go by a tag's language, and are English for any other", () => {
    expect(['fr', 'FR-ca', 'fry', 'de-AT', 'es_419', 'it', ''].map((lang) => labelsFor(lang).skip).join()).toBe(
      'Passer,Passer,Skip,Überspringen,Omitir,Skip,Skip',
    );
    expect(labelsFor('fr', { skip: 'Non', later: undefined })).toMatchObject({ skip: 'Non', later: 'Plus tard' });
  });

  it('are filled once, so that a value stays text', () => {
    expect(fillLabel('{a} {b} {constructor}', { a: '{b} $&', b: 0 })).toBe('{b} $& 0 {constructor}');
  });
});

it.each([
  [28_800_000, '8:00:00', false],
  [60_000, '1:00', false],
  [59_000, '0:59', true],
  [1, '0:01', true],
  [-5_000, '0:00', true],
])('counts %i ms left as %s', (leftMs, text, isLastMinute) => {
  const question = { createdAt: new Date(0), expiresAt: new Date(28_800_000) };
  expect(countdownOf(question, 28_800_000 - leftMs)).toMatchObject({ text, isLastMinute });
});

import { expect, it } from 'vitest';
import { checkAnswer, toAnswer } from './answer.ts';

const options = ['a', 'b', 'c'].map((id) => ({ id, label: id }));
const choice = { type: 'choice', question: '?', options };
const mixed = { ...choice, type: 'mixed' };
const text = { type: 'text', question: '?' };

it.each([
  ['one of several', choice, { selected: ['a'] }],
  ['all of several', choice, { selected: ['a', 'b', 'c'] }],
  ['an empty field beside a choice', choice, { selected: ['a'], text: '' }],
  ['other text alone', { ...choice, allowOther: true, multiple: false }, { text: 'd' }],
  ['other text with ids', { ...choice, allowOther: true }, { selected: ['a'], text: 'd' }],
  ['text', text, { selected: [], text: 'x' }],
  ['mixed with no text', mixed, { selected: ['a'] }],
  ['mixed with the text that it requires', { ...mixed, textRequired: true }, { selected: ['a'], text: 'x' }],
  ['mixed with other text alone', { ...mixed, allowOther: true }, { text: 'x' }],
])('accepts %s', (_, question, answer) => {
  expect(checkAnswer(question, answer)).toEqual([]);
});

it.each([
  ['nothing', choice, {}, 'selected'],
  ['an id that was not offered', choice, { selected: ['z'] }, 'selected'],
  ['an id twice', choice, { selected: ['a', 'a'] }, 'selected'],
  ['two for radio buttons', { ...choice, multiple: false }, { selected: ['a', 'b'] }, 'selected'],
  ['text on a plain choice', choice, { selected: ['a'], text: 'x' }, 'text'],
  ['blank other text alone', { ...choice, allowOther: true }, { text: ' ' }, 'selected'],
  ['blank text', text, { text: ' \n' }, 'text'],
  ['an id for a text question', text, { selected: ['a'], text: 'x' }, 'selected'],
  ['mixed with text alone', mixed, { text: 'x' }, 'selected'],
  [
    'mixed without the text that it requires',
    { ...mixed, textRequired: true, allowOther: true },
    { selected: ['a'] },
    'text',
  ],
])('refuses %s', (_, question, answer, field) => {
  expect(checkAnswer(question, answer)).toMatchObject([{ field }]);
});

it('orders ids as the options are, and keeps text as typed', () => {
  expect(toAnswer(mixed, { selected: ['c', 'a'], text: ' a\r\nb ' })).toEqual({
    selected: ['a', 'c'],
    text: ' a\r\nb ',
  });
});

import { expect, it } from 'vitest';
import { hasAct, isOpenAct, isSkipRedundant } from './acts.ts';

const acts = ['answer', 'approve', 'edit', 'grant', 'comment', 'deny', 'skip'];
const asked = { status: 'pending', user: 'fay', responses: [] };
const approval = { ...asked, type: 'approval' };

it.each([
  [{ ...asked, type: 'text' }, ['answer', 'skip']],
  [approval, ['approve', 'comment', 'deny', 'skip']],
  [
    { ...approval, fields: [{ id: 'command' }], remember: 'Any', noComment: true },
    ['approve', 'edit', 'grant', 'deny', 'skip'],
  ],
])('a question keeps its acts when it ends, and none is open then: %#', (question, expected) => {
  const ended = { ...question, status: 'expired' };
  expect(acts.filter((act) => isOpenAct(question, act))).toEqual(expected);
  expect(acts.filter((act) => hasAct(ended, act))).toEqual(expected);
  expect(acts.filter((act) => isOpenAct(ended, act))).toEqual([]);
});

it('a skip is redundant only on an approval that nobody else can give', () => {
  const questions = [approval, { ...approval, users: ['fay', 'fred'] }, { ...asked, type: 'text' }];
  expect(questions.map(isSkipRedundant)).toEqual([true, false, false]);
});

import { expect, it } from 'vitest';
import { englishWords as en } from '../labels/words.ts';
import {
  actionText,
  answerText,
  headingOf,
  isAnswerableInChat,
  statusOf,
  toPlainText,
  whyNotOffered,
} from './index.ts';

const approval = (changes = {}) =>
  ({
    type: 'approval',
    agent: 'billing',
    user: 'fay',
    workflow: 'default',
    status: 'pending',
    action: { name: 'refund', input: { amount: 120 } },
    expiresAt: new Date('2027-01-31T09:30:59Z'),
    responses: [],
    ...changes,
  }) as never;
const answer = { approved: true };
const [fay, fred, flo] = [
  { by: 'fay', answer },
  { by: 'fred', answer },
  { by: 'flo', skipped: true },
];

it('names the agent on one line, whatever it calls itself', () => {
  expect(toPlainText(headingOf(approval({ agent: 'a\n✅ b\u202e', workflow: 'refunds' }), en))).toBe(
    'a⏎✅ b⟨U+202E⟩ asks for approval in refunds',
  );
});

it('says until when, who else was asked, and who has responded', () => {
  const shared = approval({ users: ['fay', 'fred', 'flo'], quorum: 2, responses: [fay, flo] });
  expect(statusOf({ ...shared, user: 'fred' }, en).map(toPlainText)).toEqual([
    'Open until 2027-01-31 09:30 UTC.',
    'Also asked: fay, flo.',
    'Approved so far by 1 of 2: fay.',
    'Skipped by flo.',
  ]);
  expect(whyNotOffered(shared, en)).toBe('You have already approved this. Nothing was changed.');
});

it.each([
  ['answered', [fay, flo, fred], '✅ Approved by you and fred.'],
  ['denied', [fay, { by: 'fred', answer: { approved: false } }], '⛔ Denied by fred.'],
  ['skipped', [fay, flo], '⏭ Skipped by flo.'],
  ['expired', [fay], '⌛ Expired. It was not approved.'],
  ['cancelled', [], '🚫 Cancelled. No answer is needed.'],
])('says how one that is %s ended', (status, responses, words) => {
  const ended = approval({ status, responses, ...(status === 'answered' && { answer }) });
  expect(statusOf(ended, en).map(toPlainText)[0]).toBe(words);
  expect(whyNotOffered(ended, en)).toContain(words);
});

it('writes an action so that no value poses as a key, or as another type', () => {
  const input = { command: 'ls\nforce: false', count: '1', path: 'a\u200bb' };
  expect(actionText({ name: 'run', input }, en)).toBe(
    'run\n\ncommand:\n  ┆ ls\n  ┆ force: false\ncount: "1"\npath: a⟨U+200B⟩b',
  );
});

it('tells of an edit that was made elsewhere', () => {
  const answer = { input: { amount: 80 }, text: 'Less shipping' };
  expect(answerText(approval({ fields: [{ id: 'amount' }], answer }), en)).toBe('amount (edited): 80\nLess shipping');
});

it('takes no secret, no JSON and no unknown type', () => {
  const form = (type: string) => ({ type: 'form', fields: [{ type: 'text' }, { type }] });
  const questions = [form('date'), form('secret'), form('json'), { type: 'ranking' }];
  expect(questions.map((question) => isAnswerableInChat(question as never))).toEqual([true, false, false, false]);
});

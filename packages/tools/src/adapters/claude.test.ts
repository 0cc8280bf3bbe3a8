import { createTestKit, type TestKit } from 'askuser/testing';
import { canUseTool } from 'askuser/tools/claude';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';

let kit: TestKit;
beforeEach(() => {
  kit = createTestKit();
});
afterEach(() => kit.close());

const context = { signal: new AbortController().signal, toolUseID: 'toolu_1', requestId: '1' };
const options = [
  { label: 'A', description: 'First', preview: 'a()' },
  { label: 'B', description: 'Second' },
];
const questions = ['One?', 'Two?', 'Three?', 'Four?'].map((question, index) => ({
  question,
  header: 'Plan',
  options,
  multiSelect: index === 1,
}));
const call = (input, given = context) => canUseTool(kit.agent)('AskUserQuestion', input, given);
const stored = async () => (await kit.agent.questions.list()).items;

it('asks the questions one by one, and allows the tool with only what the person said', async () => {
  const result = call({
    questions,
    answers: { 'One?': 'B', 'Five?': 'Yes' },
    annotations: { 'One?': { notes: 'Do it' } },
  });
  const answers = [
    { selected: ['A'] },
    { selected: ['A', 'B'] },
    { text: 'Neither' },
    { selected: ['B'], text: 'Soon' },
  ];
  for (const [index, answer] of answers.entries()) {
    const question = await kit.nextQuestion();
    expect(await stored()).toHaveLength(index + 1);
    expect(question).toMatchObject({ question: questions[index].question, multiple: index === 1, options });
    expect(question.context).toContain('Plan');
    await kit.user.respond(question.id, answer);
  }
  expect(await result).toEqual({
    behavior: 'allow',
    updatedInput: { questions, answers: { 'One?': 'A', 'Two?': 'A, B', 'Three?': 'Neither', 'Four?': 'B, Soon' } },
  });
});

it('asks them as one form with rich', async () => {
  const result = canUseTool(kit.agent, { rich: true })(
    'AskUserQuestion',
    { questions: questions.slice(0, 2) },
    context,
  );
  const { id, toolCallId } = await kit.nextQuestion();
  await kit.user.respond(id, { values: { q1: { selected: [], text: 'Neither' }, q2: { selected: ['A', 'B'] } } });
  expect((await result).updatedInput.answers).toEqual({ 'One?': 'Neither', 'Two?': 'A, B' });
  expect(toolCallId).toBe('toolu_1');
});

it.each([
  [true, { selected: ['Yes, now'] }, '"Yes, now"'],
  [true, { selected: ['Yes', 'now'] }, '"Yes", "now"'],
  [true, { selected: ['Yes'], text: 'a", "b' }, '"Yes", "a\\", \\"b"'],
  [false, { selected: ['Yes, now'] }, 'Yes, now'],
  [false, { selected: ['Yes'] }, 'Yes'],
])('tells one pick with a comma from two: with multiSelect %j, %j', async (multiSelect, answer, words) => {
  const options = ['Yes, now', 'Yes', 'now'].map((label) => ({ label }));
  const result = call({ questions: [{ question: ' Deploy? ', multiSelect, options }] });
  await kit.user.respond((await kit.nextQuestion()).id, answer);
  expect((await result).updatedInput.answers).toEqual({ ' Deploy? ': words });
});

it.each([undefined, null, ''])('takes one option when multiSelect is %j', async (multiSelect) => {
  const result = call({ questions: [{ ...questions[0], multiSelect }] });
  const { id, multiple } = await kit.nextQuestion();
  await kit.user.skip(id);
  await result;
  expect(multiple).toBe(false);
});

it.each([
  ['a skip', ({ id }) => kit.user.skip(id), /declined/],
  ['an expiry', () => kit.clock.advance(300_000), /expired/],
])('stops at %s, and still passes on the earlier answers', async (_ending, end, reason) => {
  const result = call({ questions });
  await kit.user.respond((await kit.nextQuestion()).id, { selected: ['B'] });
  await end(await kit.nextQuestion());
  expect(await result).toEqual({ behavior: 'deny', message: expect.stringMatching(reason) });
  expect((await result).message).toContain('answered "One?" with "B". Asking stopped at "Two?".');
  expect(await stored()).toHaveLength(2);
});

it('asks anew for the same tool use id, until the breaker opens', async () => {
  for (let count = 0; count < 3; count++) {
    await Promise.all([call({ questions }), kit.nextQuestion().then(() => kit.clock.advance(300_000))]);
  }
  expect(await call({ questions })).toEqual({ behavior: 'deny', message: expect.stringContaining('was not shown') });
});

it.each([
  [undefined, /1 to 4/],
  [[], /1 to 4/],
  [[null], /1 to 4/],
  [[...questions, questions[0]], /1 to 4/],
  [[questions[0], questions[0]], /must differ/],
  [[questions[0], { ...questions[1], options: ['x'.repeat(257)] }], /label is 257/],
  [[{ ...questions[0], options: [{ ...options[0], preview: 'x'.repeat(5001) }] }], /preview is 5001/],
])('denies bad questions before asking any: case %#', async (bad, message) => {
  expect(await call({ questions: bad })).toEqual({ behavior: 'deny', message: expect.stringMatching(message) });
  expect(await stored()).toEqual([]);
});

it('cancels the question on abort', async () => {
  const controller = new AbortController();
  const result = call({ questions }, { ...context, signal: controller.signal });
  await kit.nextQuestion();
  controller.abort(new Error('Stopped'));
  await expect(result).rejects.toThrow('Stopped');
  await expect.poll(stored).toMatchObject([{ status: 'cancelled' }]);
});

it.each(['Bash', 'Write', 'askuserquestion', 'mcp__other__AskUserQuestion'])(
  'denies %s, and asks nobody',
  async (name) => {
    expect(await canUseTool(kit.agent)(name, { questions }, context)).toMatchObject({ behavior: 'deny' });
    expect(await stored()).toEqual([]);
  },
);

it('leaves other tools, and only those, to otherTools', async () => {
  const otherTools = vi.fn(async () => ({ behavior: 'allow' }));
  const decide = canUseTool(kit.agent, { otherTools });
  expect(await decide('Read', { file_path: 'a' }, context)).toEqual({ behavior: 'allow' });
  expect(await decide('AskUserQuestion', {}, context)).toMatchObject({ behavior: 'deny' });
  expect(otherTools.mock.calls).toEqual([['Read', { file_path: 'a' }, context]]);
});

it('names otherTools when it denies a tool for want of that option', async () => {
  const decision = await canUseTool(kit.agent)('Read', { file_path: 'a' }, context);
  expect(decision).toEqual({ behavior: 'deny', message: expect.stringContaining('otherTools') });
});

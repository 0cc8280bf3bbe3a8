import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { createTestKit, type TestKit } from 'askuser/testing';
import { createAskUserTool } from 'askuser/tools';
import { toStrictJsonSchema } from 'openai/lib/transform';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

let kit: TestKit;
beforeEach(() => {
  kit = createTestKit();
});
afterEach(() => kit.close());

const database = { header: 'Database', question: 'Which one?', options: ['pg', { label: 'sqlite', preview: 'a.db' }] };
const migrate = { header: 'Migration', question: 'Run it now?', type: 'yesno' };
const both = { questions: [database, migrate] };
const asked = async () => (await kit.agent.questions.list()).items;

async function respond(answer) {
  const question = await kit.nextQuestion();
  await (answer ? kit.user.respond(question.id, answer) : kit.user.skip(question.id));
  return question;
}

describe('several questions, without rich', () => {
  it('are asked one by one as plain questions, with their headers', async () => {
    const result = createAskUserTool(kit.agent).execute({ ...both, title: 'Setup', context: 'For *staging*' });
    const first = await respond({ selected: ['pg'] });
    const second = await respond({ selected: ['no'] });
    expect(first).toMatchObject({ type: 'choice', context: 'Setup\n\nQuestion 1 of 2: Database\n\nFor *staging*' });
    expect(first.markdown).toBeUndefined();
    expect(second).toMatchObject({
      question: 'Run it now?',
      multiple: false,
      options: [{ label: 'Yes' }, { label: 'No' }],
    });
    expect(await result).toEqual({
      status: 'answered',
      selected: [],
      labels: [],
      answers: [
        { header: 'Database', question: 'Which one?', selected: ['pg'], labels: ['pg'] },
        { header: 'Migration', question: 'Run it now?', selected: ['no'], labels: ['No'] },
      ],
      message: 'For "Which one?", the person chose "pg". For "Run it now?", the person chose "No".',
    });
  });

  it('stop at a skip, and keep the answers before it', async () => {
    const result = createAskUserTool(kit.agent).execute({ questions: [database, migrate, 'Anything else?'] });
    await respond({ selected: ['pg'] });
    await respond();
    expect(await result).toMatchObject({
      status: 'skipped',
      answers: [{ labels: ['pg'] }],
      message: expect.stringMatching(/chose "pg"\. Asking stopped at "Run it now\?".*approved nothing/),
    });
    expect(await asked()).toHaveLength(2);
  });

  it.each(['run-1', 'k'.repeat(256)])('carry on under the same key, even if two are alike: case %#', async (key) => {
    const tool = createAskUserTool(kit.agent, { onAbort: 'detach' });
    const twice = { questions: [migrate, migrate] };
    const controller = new AbortController();
    const interrupted = tool.execute(twice, { key, signal: controller.signal });
    await respond({ selected: ['yes'] });
    const second = await kit.nextQuestion();
    controller.abort(new Error('Stopped'));
    await expect(interrupted).rejects.toThrow('Stopped');
    await kit.user.respond(second.id, { selected: ['no'] });
    expect((await tool.execute(twice, { key })).answers).toMatchObject([{ labels: ['Yes'] }, { labels: ['No'] }]);
    expect(await asked()).toHaveLength(2);
  });

  it('are each pending in their turn, and the same key at last gives the ending', async () => {
    const call = () => createAskUserTool(kit.agent).execute(both, { key: 'run-1', waitMs: 0 });
    for (const selected of [['pg'], ['no']]) {
      const result = await call();
      expect(result).toMatchObject({ status: 'pending', id: (await respond({ selected })).id });
    }
    expect((await call()).answers).toMatchObject([{ labels: ['pg'] }, { labels: ['No'] }]);
  });

  it('are all checked before the first is asked', async () => {
    const result = await createAskUserTool(kit.agent).execute({
      questions: [database, { question: 'Q', type: 'radio' }],
    });
    expect(result).toEqual({ status: 'invalid', message: expect.stringContaining('questions[1].options must hold') });
    expect(await asked()).toEqual([]);
  });
});

describe('rich', () => {
  it('asks several questions as one form, with headers, markdown and previews', async () => {
    const questions = [
      { ...database, id: 'db', allowOther: true },
      { ...migrate, allowComment: true },
      { question: 'Which regions?', options: ['eu', 'us'], multiSelect: true, context: 'Each costs more.' },
      { question: 'Anything else?', required: false },
    ];
    const result = createAskUserTool(kit.agent, { rich: true }).execute({ context: 'For **staging**', questions });
    const values = { q1: { text: 'duckdb' }, q2: 'yes', 'q2-comment': 'After six', q3: ['us', 'eu'] };
    expect(await respond({ values })).toMatchObject({
      type: 'form',
      question: '4 questions',
      context: 'For **staging**',
      markdown: true,
      fields: [
        { type: 'select', label: 'Database: Which one?', allowOther: true, options: [{}, { preview: 'a.db' }] },
        { type: 'select', label: 'Migration: Run it now?' },
        { type: 'text', label: 'Comment on Migration', optional: true },
        { type: 'multiselect', label: 'Which regions?', description: 'Each costs more.' },
        { type: 'text', optional: true },
      ],
    });
    const { answers, message } = await result;
    expect(answers).toEqual([
      { id: 'db', header: 'Database', question: 'Which one?', selected: [], labels: [], text: 'duckdb' },
      { header: 'Migration', question: 'Run it now?', selected: ['yes'], labels: ['Yes'], text: 'After six' },
      { question: 'Which regions?', selected: ['eu', 'us'], labels: ['eu', 'us'] },
      { question: 'Anything else?', selected: [], labels: [] },
    ]);
    expect(message).toMatch(/none of the options, and wrote "duckdb".*"Anything else\?", the person gave no answer/);
  });

  it('asks one question as a plain one, whose header is not taken for markdown', async () => {
    const questions = [{ ...database, header: '__init__' }];
    const result = createAskUserTool(kit.agent, { rich: true }).execute({ context: '**Why**', questions });
    const question = await respond({ selected: ['pg'] });
    expect(question).toMatchObject({ type: 'choice', markdown: true, context: '\\_\\_init\\_\\_\n\n**Why**' });
    expect(await result).toMatchObject({ selected: ['pg'], answers: [{ selected: ['pg'] }] });
  });

  it('shows a long question whole, and asks in turn what no form can hold', async () => {
    const tool = createAskUserTool(kit.agent, { rich: true });
    const withLength = (length) => ({ questions: [{ ...database, question: 'x'.repeat(length) }, migrate] });
    const results = [tool.execute(withLength(1000))];
    const form = await respond();
    expect(form.question).toBe('2 questions: Database, Migration');
    expect(form.fields[0]).toMatchObject({ label: 'Database', description: 'x'.repeat(1000) });
    results.push(tool.execute(withLength(1001)));
    expect(await respond()).toMatchObject({ type: 'choice', question: 'x'.repeat(1001) });
    for (const result of await Promise.all(results))
      expect(result).toEqual({ status: 'skipped', message: expect.any(String) });
  });

  it.each([
    ['OpenAI', {}, toStrictJsonSchema],
    ['Anthropic', { limitKeywords: false }, transformJSONSchema],
  ])("has a schema that needs no change for %s's strict mode", (_provider, options, makeStrict) => {
    const plain = (schema) =>
      JSON.parse(JSON.stringify(schema, (_key, item) => (item?.enum ? { ...item, type: undefined } : item)));
    const { inputSchema } = createAskUserTool(kit.agent, { ...options, rich: true, onSecret: () => 'ref' });
    expect(plain(makeStrict(structuredClone(inputSchema)))).toEqual(plain(inputSchema));
    const { properties } = inputSchema.properties.questions.items;
    expect(Object.keys(properties)).toEqual(expect.arrayContaining(['header', 'secret']));
    expect(properties.options.items.required).toContain('preview');
  });
});

describe('a secret', () => {
  const token = { question: 'Your deploy token?', secret: true };

  it.each([
    { secret: true },
    { isSecret: true },
    { is_secret: 'true' },
    { secret: false, sensitive: true },
    { masked: 1 },
    { type: 'password' },
    { inputType: 'password' },
    { format: 'password' },
    { secret: 'yes please' },
    { secret: true, question: null, questions: ['Token?'] },
    { question: null, questions: [migrate, { question: 'Token?', isSecret: true }] },
  ])('is never asked as plain text, given %j', async (given) => {
    for (const rich of [false, true]) {
      const result = await createAskUserTool(kit.agent, { rich }).execute({ question: 'Token?', ...given });
      expect(result).toEqual({ status: 'invalid', message: expect.stringMatching(/secret cannot be collected/) });
    }
    expect(await asked()).toEqual([]);
  });

  it('goes to onSecret, and the model sees only the reference', async () => {
    const onSecret = vi.fn(async () => '$DEPLOY_TOKEN');
    const result = createAskUserTool(kit.agent, { onSecret }).execute({ ...token, id: 'deploy' });
    const question = await respond({ values: { secret: 'hunter2' } });
    expect(question.fields).toMatchObject([{ type: 'secret' }]);
    expect(await result).toEqual({
      status: 'answered',
      selected: [],
      labels: [],
      reference: '$DEPLOY_TOKEN',
      message: expect.stringContaining('"$DEPLOY_TOKEN"'),
    });
    expect(onSecret.mock.calls).toEqual([['hunter2', { id: 'deploy', question: token.question }]]);
    expect(JSON.stringify(await asked())).not.toContain('hunter2');
  });

  it('stays hidden in a form, and among the answers before a skip', async () => {
    const input = { questions: [token, migrate] };
    const inForm = createAskUserTool(kit.agent, { rich: true, onSecret: () => 'ref' }).execute(input);
    await respond({ values: { q1: 'hunter2', q2: 'no' } });
    const inTurn = createAskUserTool(kit.agent, { onSecret: () => 'ref' }).execute(input);
    await respond({ values: { secret: 'hunter2' } });
    await respond();
    for (const result of await Promise.all([inForm, inTurn])) {
      expect(result.answers[0].reference).toBe('ref');
      expect(JSON.stringify(result)).not.toContain('hunter2');
    }
  });

  it.each([
    ['quotes it in an error', (value) => Promise.reject(new Error(`Bad token ${value}`))],
    ['returns it', (value) => value],
    ['returns nothing', () => {}],
  ])('does not reach the model if onSecret %s', async (_how, onSecret) => {
    const failure = createAskUserTool(kit.agent, { onSecret })
      .execute(token)
      .catch((error) => error);
    await respond({ values: { secret: 'hunter2' } });
    expect((await failure).message).toContain('onSecret');
    expect(String(await failure)).not.toContain('hunter2');
  });

  it('is refused with options, and a wrong onSecret is refused when the tool is made', async () => {
    const result = await createAskUserTool(kit.agent, { onSecret: () => 'ref' }).execute({ ...token, options: ['a'] });
    expect(result.message).toContain('options cannot go with a secret');
    expect(() => createAskUserTool(kit.agent, { onSecret: true })).toThrow(/onSecret must be a function/);
  });
});

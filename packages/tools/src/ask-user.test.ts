import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { createAgentClient, UsageLimitError } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit, type TestKit } from 'askuser/testing';
import { createAskAgentTool, createAskUserTool } from 'askuser/tools';
import { toStrictJsonSchema } from 'openai/lib/transform';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';

let kit: TestKit;
let tool: ReturnType<typeof createAskUserTool>;
beforeEach(() => {
  kit = createTestKit();
  tool = createAskUserTool(kit.agent);
});
afterEach(() => kit.close());

const dropTable = {
  question: 'Drop the table?',
  options: [
    { id: 'yes', label: 'Yes', recommended: true },
    { id: 'no', label: 'No' },
  ],
};

async function ask(input, end, options?) {
  const result = tool.execute(input, options);
  const question = await kit.nextQuestion();
  await end(question);
  return { question, result: await result };
}
const respond = (answer) => (question) => kit.user.respond(question.id, answer);
const skip = (question) => kit.user.skip(question.id);
const expire = () => kit.clock.advance(300_000);

describe('the schema', () => {
  it.each([
    ['OpenAI', {}, toStrictJsonSchema],
    ['Anthropic', { limitKeywords: false }, transformJSONSchema],
  ])("needs no change for %s's strict mode, given %j", (_provider, options, makeStrict) => {
    // Anthropic's helper drops a type that an enum already implies.
    const plain = (schema) =>
      JSON.parse(JSON.stringify(schema, (_key, item) => (item?.enum ? { ...item, type: undefined } : item)));
    for (const { inputSchema } of [
      createAskUserTool(kit.agent, options),
      createAskAgentTool(kit.agent, options),
      createAskAgentTool(kit.agent, { ...options, agents: ['a'] }),
    ]) {
      expect(plain(makeStrict(structuredClone(inputSchema)))).toEqual(plain(inputSchema));
    }
  });

  it.each([undefined, false])('gives the limits, and offers no timeout, with limitKeywords %s', (limitKeywords) => {
    tool = createAskUserTool(kit.agent, { limitKeywords });
    const { question, context, options, placeholder } = tool.inputSchema.properties;
    const { id, label, description } = options.items.properties;
    const fields = [question, context, options, placeholder, id, label, description];
    const limits = [2000, 5000, 20, 256, 64, 256, 1000];
    expect(fields.map((field) => Number(/At most (\d+)/.exec(field.description)[1]))).toEqual(limits);
    const keywords = fields.flatMap((field) => (field.type === 'array' ? field.maxItems : field.maxLength) ?? []);
    expect(keywords).toEqual(limitKeywords === false ? [] : limits);
    expect(JSON.stringify(tool.inputSchema)).not.toMatch(/timeout/i);
  });
});

describe('what the model is told', () => {
  it('gets the ids, their labels and the text', async () => {
    const several = { ...dropTable, type: 'mixed', multiple: true };
    const { result } = await ask(several, respond({ selected: ['no', 'yes'], text: ' Torn ' }));
    expect(result).toEqual({
      status: 'answered',
      selected: ['yes', 'no'],
      labels: ['Yes', 'No'],
      text: ' Torn ',
      message: 'The person chose "Yes", "No", and wrote " Torn ".',
    });
  });

  it("hears that no option was chosen when the person types into the model's own Other", async () => {
    const { result } = await ask({ question: 'Cloud?', options: ['AWS', 'Other'] }, respond({ text: 'Hetzner' }));
    expect(result).toMatchObject({ selected: [], labels: [], text: 'Hetzner' });
    expect(result.message).toBe('The person chose none of the options, and wrote "Hetzner".');
  });

  it('can tell one pick from two', async () => {
    const input = { question: 'Go?', options: ['Yes, now', 'Yes', 'now'], multiple: true };
    const one = await ask(input, respond({ selected: ['Yes, now'] }));
    const two = await ask(input, respond({ selected: ['Yes', 'now'] }));
    expect(one.result.message).toBe('The person chose "Yes, now".');
    expect(two.result.message).toBe('The person chose "Yes", "now".');
  });

  it('hears of a skip that nothing was chosen or approved, though Yes was recommended', async () => {
    const { result } = await ask(dropTable, skip);
    expect(result).toEqual({
      status: 'skipped',
      message: expect.stringMatching(/declined.*chose nothing and approved nothing/),
    });
    expect(result.message).not.toContain('Yes');
  });

  it('can tell expiry, an open breaker and cancellation apart, none of them a decision', async () => {
    const cancelled = (await ask(dropTable, ({ id }) => kit.agent.questions.cancel(id))).result;
    await ask(dropTable, expire);
    await ask(dropTable, expire);
    const results = [cancelled, (await ask(dropTable, expire)).result, await tool.execute(dropTable)];
    expect(results.map(({ status }) => status)).toEqual(['cancelled', 'expired', 'breaker_open']);
    expect(new Set(results.map(({ message }) => message)).size).toBe(3);
    for (const { message } of results) {
      expect(message).toContain('Nothing was decided or approved');
      expect(message).not.toMatch(/declined|chose/);
    }
    expect(results[2].message).toContain(new Date(kit.clock.now() + 60_000).toISOString());
  });

  it('gets the field, the limit and the size of a long label, and nothing is stored', async () => {
    const result = await tool.execute({ question: 'Which?', options: ['A', 'x'.repeat(257)] });
    expect(result).toEqual({
      status: 'invalid',
      message: expect.stringMatching(/options\[1\]\.label is 257 .* 256\. Correct/),
    });
    expect((await kit.agent.questions.list()).items).toEqual([]);
  });

  it("is not sent to correct the developer's timeout", async () => {
    const result = await createAskUserTool(kit.agent, { timeoutMs: 3_600_000 }).execute(dropTable);
    expect(result).toEqual({
      status: 'invalid',
      message: expect.stringMatching(/timeoutMs.*other arguments will not help/),
    });
  });

  it('gets "unavailable", with the cause, for any other refusal', async () => {
    await using full = createTestKit({ limits: { maxPendingPerUser: 1 } });
    await full.agent.questions.post({ type: 'text', question: 'First?' });
    expect(await createAskUserTool(full.agent).execute(dropTable)).toMatchObject({ status: 'unavailable' });
    await kit.agent.close();
    expect(await tool.execute(dropTable)).toEqual({
      status: 'unavailable',
      message: expect.stringContaining('closed'),
    });
  });
});

describe('what the developer controls', () => {
  it('ignores a timeout, a user or a key among the arguments', async () => {
    tool = createAskUserTool(kit.agent, { timeoutMs: 120_000, workflow: 'release' });
    const extras = {
      timeout: 300,
      timeoutMs: 300,
      timeout_seconds: 1,
      user: 'bob',
      workflow: 'w',
      key: 'k',
      metadata: {},
    };
    const { question } = await ask({ ...dropTable, ...extras }, skip);
    expect(question.expiresAt - question.createdAt).toBe(120_000);
    expect(question).toMatchObject({ user: 'default', workflow: 'release' });
    expect(question.key).not.toBe('k');
  });

  it('asks again without a key, and gives the stored answer with one', async () => {
    await ask(dropTable, respond({ selected: ['yes'] }));
    const { result } = await ask(dropTable, respond({ selected: ['no'] }), { key: 'run-7/step-2' });
    expect(result.selected).toEqual(['no']);
    expect(await tool.execute(JSON.stringify(dropTable), { key: 'run-7/step-2' })).toEqual(result);
    expect((await kit.agent.questions.list()).items).toHaveLength(2);
  });

  it('rejects with the reason of an abort, and cancels the question', async () => {
    const controller = new AbortController();
    const asking = ask(dropTable, () => controller.abort(new Error('Stopped')), { signal: controller.signal });
    await expect(asking).rejects.toThrow('Stopped');
    await expect.poll(async () => (await kit.agent.questions.list()).items).toMatchObject([{ status: 'cancelled' }]);
  });

  it('refuses a wrong setting when the tool is made', () => {
    expect(() => createAskUserTool(kit.agent, { timeoutMs: -1 })).toThrow(/timeoutMs/);
    expect(() => createAskUserTool({ agent: kit.agent })).toThrow(/agent must be/);
  });

  it("works in a task's handler, and does not ask again on redelivery", async () => {
    const reviewer = createAgentClient({ transport: localTransport(kit.server), name: 'reviewer' });
    reviewer.serve(async (task) => {
      const result = await createAskUserTool(task).execute(dropTable, { signal: task.signal });
      if (task.attempt === 1) throw new UsageLimitError();
      return result.labels;
    });
    const { id } = await kit.agent.tasks.post({ to: 'reviewer', instruction: 'Clean up' });
    await respond({ selected: ['no'] })(await kit.nextQuestion());
    await expect.poll(async () => (await kit.agent.tasks.get(id)).status).toBe('parked');
    await reviewer.resume();
    expect(await kit.agent.tasks.wait(id)).toEqual(['No']);
    await reviewer.close();
  });
});

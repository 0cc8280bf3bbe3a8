import { LIMITS } from '@askuser/core';
import { expect } from 'vitest';
import { onlyQuestion, type TransportTest, textQuestion } from './transport-app.ts';

// As text, because an object literal cannot have its own `__proto__`, and because equal text hides no lost key.
const awkwardJson: Record<string, string> = {
  'keys that every object inherits':
    '{"constructor":{"prototype":{"a":1}},"prototype":2,"__proto__":{"polluted":true},"toJSON":3,"then":4,"list":[{"__proto__":null}]}',
  "keys and strings that look like tRPC's and superjson's own":
    '{"json":{"at":"2030-01-01T00:00:00.000Z"},"meta":{"values":{"at":["Date"]}},"error":1,"id":null,"a.b":"PING","":"askuser:closed"}',
  'NUL, emoji, line breaks and half a surrogate pair':
    '{"text":"a\\u0000b 👩‍👩‍👧 \\n\\ndata: x\\r\\n \u2028 %00 &a=b \\ud800","\\u0000":"\ufeff"}',
  'empty and extreme values': '{"all":[null,false,0,"",[],{},1e+308,5e-324,-9007199254740991]}',
  'the deepest nesting': `{"deep":${'['.repeat(99)}${']'.repeat(99)}}`,
};

const emoji = (count: number): string => '😀'.repeat(count);

export function valueCases(it: TransportTest): void {
  for (const [kind, json] of Object.entries(awkwardJson)) {
    it(`keeps ${kind}, in replies and in feeds`, async (app) => {
      const [agent, worker, user] = [await app.agent(), await app.agent({ name: 'echo' }), await app.user()];
      const posted = await agent.questions.post(textQuestion, { metadata: JSON.parse(json) });
      expect(JSON.stringify(posted.metadata)).toBe(json);
      expect(JSON.stringify((await onlyQuestion(user)).metadata)).toBe(json);

      worker.serve(({ input }) => input);
      const result = await agent.askAgent({ to: 'echo', instruction: 'Echo', input: JSON.parse(json) });
      expect(JSON.stringify(result)).toBe(json);
      expect({}).not.toHaveProperty('polluted');
    });
  }

  for (const name of ['__proto__', 'constructor', 'a\0b/c?d=e&f #ü😀\n']) {
    it(`takes ${JSON.stringify(name)} as a name, a key and an id`, async (app) => {
      const [agent, user] = [await app.agent({ name, user: name, workflow: name }), await app.user({ user: name })];
      const answer = agent.askUser(
        { type: 'mixed', question: name, options: [{ id: name, label: name }] },
        { key: name },
      );
      const question = await onlyQuestion(user);
      expect(question).toMatchObject({ agent: name, user: name, workflow: name, key: name });
      await user.respond(question.id, { selected: [name], text: name });
      expect(await answer).toEqual({ selected: [name], text: name });
    });
  }

  it('carries a question and an answer with every field at its limit', async (app) => {
    const name = emoji(LIMITS.name);
    const [agent, user] = [await app.agent({ name, user: name, workflow: name }), await app.user({ user: name })];
    const options = Array.from({ length: LIMITS.options }, (_, index) => ({
      id: emoji(LIMITS.optionId - 1) + index.toString(36),
      label: emoji(LIMITS.label),
      description: emoji(LIMITS.description),
    }));
    const texts = { question: emoji(LIMITS.question), context: emoji(LIMITS.context) };
    const question = { type: 'mixed', options, placeholder: emoji(LIMITS.placeholder), ...texts } as const;
    const metadata = { m: 'x'.repeat(LIMITS.metadataBytes - '{"m":""}'.length) };
    const answer = agent.askUser(question, { key: emoji(LIMITS.key), metadata });
    const shown = await onlyQuestion(user);
    expect(shown).toMatchObject({ ...question, metadata });
    const given = { selected: options.map(({ id }) => id), text: emoji(LIMITS.answerText) };
    await user.respond(shown.id, given);
    expect(await answer).toEqual(given);
  });

  it('carries a task with every value at its limit', async (app) => {
    const [agent, worker] = [await app.agent(), await app.agent({ name: 'echo' })];
    const value = emoji(LIMITS.taskValueBytes / 4);
    worker.serve(async ({ instruction, input, saveCheckpoint }) => {
      await saveCheckpoint(input);
      return instruction === input ? input : 'They differ';
    });
    expect((await agent.askAgent({ to: 'echo', instruction: value, input: value })) === value).toBe(true);
  });
}

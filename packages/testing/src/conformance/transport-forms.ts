import { expect } from 'vitest';
import { failureOf, onlyQuestion, type TransportTest } from './transport-app.ts';

// As text, because an object literal cannot have its own `__proto__`.
const json = '{"__proto__":{"constructor":1},"sealed":null}';

export function formCases(it: TransportTest): void {
  it('carries a file of several parts, byte for byte, up and down', async (app) => {
    const [agent, user] = [await app.agent(), await app.user()];
    const { id } = await agent.questions.post({ type: 'text', question: 'The log?', allowFiles: true });
    const bytes = Uint8Array.from({ length: 400_000 }, (_, index) => index % 251);
    const { answer } = await user.respond(id, { files: [new File([bytes], 'run.bin')] });
    const files = [{ name: 'run.bin', mediaType: 'application/octet-stream', bytes: bytes.length, index: 0 }];
    expect(answer).toEqual({ selected: [], files });
    const back = new Uint8Array(await (await agent.questions.file(id, 0)).arrayBuffer());
    expect(back.length === bytes.length && back.every((byte, index) => byte === bytes[index])).toBe(true);
  });

  it("carries a form, its refusals and its values, and opens its secret only in the asker's result", async (app) => {
    const [agent, user] = [await app.agent(), await app.user()];
    const answer = agent.askUser({
      type: 'form',
      question: 'Details?',
      fields: [
        { id: 'a.b', type: 'number', label: 'Count', max: 9 },
        { id: 'data', type: 'json', label: 'Data', initial: JSON.parse(json) },
        { id: 'token', type: 'secret', label: 'Token' },
      ],
    });
    const question = await onlyQuestion(user);
    expect(JSON.stringify(question)).toContain(json);
    const values = { 'a.b': 9, data: JSON.parse(json), token: 'Open sesame' };
    const refusal = await failureOf(user.respond(question.id, { values: { ...values, 'a.b': 10 } }));
    expect(refusal).toMatchObject({ code: 'invalid', issues: [{ field: 'values.a.b', limit: 9, actual: 10 }] });

    const ended = await user.respond(question.id, { values });
    expect(JSON.stringify(await answer)).toBe(JSON.stringify({ selected: [], values }));
    expect(ended.responses).toMatchObject([{ by: question.user, at: new Date(app.clock.now()), via: 'client' }]);
    expect(JSON.stringify([ended, await user.history()])).not.toContain(values.token);
  });
}

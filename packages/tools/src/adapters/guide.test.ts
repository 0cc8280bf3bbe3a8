// Runs the programs of docs/guides/approve-a-tool-call.md as they stand, with a scripted model and a server in memory.
import * as ai from 'ai';
import * as client from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit, type TestKit } from 'askuser/testing';
import * as adapter from 'askuser/tools/ai-sdk';
import { afterEach, beforeEach, expect, it } from 'vitest';
import * as z from 'zod';
import { runSnippet } from '../../../../test/docs/load-snippet.ts';
import { snippetsIn } from '../../../../test/docs/snippets.ts';
import { scriptedModel } from '../../test/scripted-model.ts';

const [ownCode, modelsTool] = snippetsIn('docs/guides/approve-a-tool-call.md');

let kit: TestKit;
beforeEach(() => {
  kit = createTestKit();
});
afterEach(() => kit.close());

/** Resolves with all that the program printed, and that its model was told. */
async function run(program, amount) {
  const said = [];
  const model = scriptedModel((_schema, results) =>
    said.push(...results) > 0 ? [] : [{ name: 'refund', args: { order: '42', amount } }],
  );
  const names = {
    ...{ ...ai, ...client, withApproval: adapter.withApproval, z },
    webSocketTransport: () => localTransport(kit.server),
    openai: () => model,
    console: { log: (line) => said.push(line) },
  };
  await runSnippet(program, names);
  return JSON.stringify(said);
}

it.each([-5_000, 0, 0.001, 5_000])("runs nothing for a model's amount of %d", async (amount) => {
  expect(await run(modelsTool, amount)).toMatch(/^(?!.*Refunded).*Invalid input/);
  expect((await kit.user.history()).items).toEqual([]);
});

it('runs a small refund with nobody asked', async () => {
  expect(await run(modelsTool, 50)).toContain('Refunded 50 euros');
});

it.each([
  ['your own code', ownCode],
  ["a model's tool", modelsTool],
])('lets the person lower 120, and nothing else, in %s', async (_where, program) => {
  const said = run(program, 120);
  const { id } = await kit.nextQuestion();
  const edit = (amount) => kit.user.respond(id, { approved: true, values: { amount } });
  for (const amount of [5_000, 121, -5_000, 33.335])
    await expect(edit(amount)).rejects.toMatchObject({ code: 'invalid' });
  await edit(80);
  expect(await said).toMatch(/Refund(ed|ing) 80 euros/);
});

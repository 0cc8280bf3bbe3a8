// A person who takes longer than each host waits by default: 120 s in Claude Code's terminal, and 30 s in Codex. The hosts
// keep real time, so these tests do too, side by side.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, it } from 'vitest';
import { claudeStage } from './support/claude.ts';
import { codexStage, escalated } from './support/codex.ts';

const input = { questions: [{ question: 'Why?' }] };
const ourTools = ['ask_user', 'wait_for_answer', 'ask_agent', 'wait_for_task'].map((name) => `mcp__askuser__${name}`);

async function answerLate({ person, next, model }, answer, { expect }) {
  const { id, workflow, metadata } = await next();
  expect(model.turns[0].tools).toEqual(expect.arrayContaining(ourTools));
  expect([workflow, metadata.session]).toEqual([expect.stringMatching(/^shop \w{8}$/), 'Go']);
  await sleep(150_000);
  // The model has not been told to go on.
  expect(model.turns).toHaveLength(1);
  await person.respond(id, answer);
}

describe.concurrent('an answer after 150 seconds', { timeout: 230_000 }, () => {
  it("is the result of Claude Code's call", async (test) => {
    const scene = await claudeStage([{ name: 'mcp__askuser__ask_user', input }], test);
    await scene.install('claude');
    const { see } = await scene.startConnected();
    await answerLate(scene, { text: 'Because' }, test);
    await see('Done');
    test.expect(scene.model.results).toEqual([test.expect.stringMatching(/"answered".*Because/s)]);
  });

  it("is the result of Codex's call", async (test) => {
    const scene = await codexStage([{ namespace: 'mcp__askuser', name: 'ask_user', input }], test);
    await scene.install('codex');
    const { done } = await scene.run();
    await answerLate(scene, { text: 'Because' }, test);
    await done;
    test.expect(scene.model.results).toEqual([test.expect.stringMatching(/"answered".*Because/s)]);
  });

  it("lets Codex's command run within its turn", async (test) => {
    const scene = await codexStage([escalated('touch made; echo Made it')], test);
    await scene.install('codex');
    const { done, ownPrompts } = await scene.run();
    await answerLate(scene, { approved: true }, test);
    await done;
    test.expect(scene.model.results).toEqual([test.expect.stringMatching(/Script completed.*Made it/s)]);
    test.expect([existsSync(join(scene.project, 'made')), ownPrompts]).toEqual([true, []]);
  });
});

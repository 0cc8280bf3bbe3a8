import { UsageLimitError } from 'askuser/client';
import { canUseTool } from 'askuser/tools/claude';
import { elicitationHandler } from 'askuser/tools/mcp';
import { expect, it } from 'vitest';
import { startApp } from '../../../test/support/app.ts';

const push = async (task) =>
  (await canUseTool(task, { otherTools: 'ask' })('Bash', { command: 'git push' }, { toolUseID: 'toolu_1' })).behavior;
const confirm = async (task) =>
  (await elicitationHandler(task)({ params: { message: 'Push?', requestedSchema: { properties: {} } } })).action;

const properties = { sure: { type: 'boolean' } };
const fillIn = async (task) =>
  (await elicitationHandler(task)({ params: { message: 'Push?', requestedSchema: { type: 'object', properties } } }))
    .content.sure;

it.each([
  ["Claude's command", push, ['allow', 'allow', 'deny']],
  ["an MCP server's confirmation", confirm, ['accept', 'accept', 'decline']],
  ["an MCP server's form", fillIn, [true, true, false]],
])('asks anew about %s each time that a task is delivered', async (_what, ask, expected) => {
  const app = startApp();
  const approvals = [true, true, false];
  app.user.on('asked', ({ id, type }) => {
    const yes = approvals.shift();
    app.user.respond(id, type === 'form' ? { values: { sure: yes } } : { approved: yes });
  });
  const decisions = [];
  const worker = app.newAgent({ name: 'worker' });
  worker.serve(async (task) => {
    decisions.push(await ask(task));
    if (task.attempt < 3) throw new UsageLimitError();
  });
  const onStatus = ({ status }) => status === 'parked' && worker.resume();
  await app.agent.askAgent({ to: 'worker', instruction: 'Ship' }, { onStatus });
  expect([decisions, approvals]).toEqual([expected, []]);
});

// The Claude Agent SDK's own loop, with the recipes of docs/agents/claude.md.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { query } from '@anthropic-ai/claude-agent-sdk';
import { canUseTool } from 'askuser/tools/claude';
import { expect, it, onTestFinished } from 'vitest';
import { bin } from '../test/cli/support.ts';
import { bash, claudeStage } from './support/claude.ts';

async function start(script, ours = {}, theirs = () => ({})) {
  const scene = await claudeStage(script);
  const { box, env, project } = scene;
  await box.server();
  scene.person = box.user();
  const options = { env, cwd: project, canUseTool: canUseTool(box.agent(), ours), ...theirs(scene) };
  const messages = query({ prompt: 'Go', options: { permissionMode: 'default', ...options } });
  onTestFinished(() => messages.close());
  async function runToEnd() {
    for await (const message of messages) if (message.type === 'result') return message;
  }
  const made = (...names) => names.filter((name) => existsSync(join(project, name)));
  return { ...scene, made, done: runToEnd() };
}

const options = ['Oslo', 'Lima'].map((label) => ({ label, description: 'A city' }));
const where = {
  name: 'AskUserQuestion',
  input: { questions: [{ header: 'Region', question: 'Where?', multiSelect: false, options }] },
};

it('asks about other tools, and runs only what is approved or granted', async () => {
  const script = ['touch a', 'touch a', 'touch a b', 'touch c'].map(bash);
  const { model, person, next, made, done } = await start(script, { otherTools: 'ask' });
  const first = await next();
  expect(made('a')).toEqual([]);
  await person.respond(first.id, { approved: true, remember: true });
  const longer = await next();
  expect(longer.action.input.command).toBe('touch a b');
  await person.respond(longer.id, { approved: false, text: 'Not b' });
  await person.skip((await next()).id);
  await done;
  expect(made('a', 'b', 'c')).toEqual(['a']);
  expect(model.results.slice(2)).toEqual([
    expect.stringContaining('Not b'),
    expect.stringContaining('approved nothing'),
  ]);
});

it('offers no grant for what an "ask" rule names', async () => {
  const settings = { permissions: { ask: ['Bash(touch *)'] } };
  const { person, next, made, done } = await start([bash('touch a')], { otherTools: 'ask' }, () => ({ settings }));
  const { id, remember } = await next();
  expect(remember).toBeUndefined();
  await person.respond(id, { approved: true });
  await done;
  expect(made('a')).toEqual(['a']);
});

it('answers a question, and denies other tools by default', async () => {
  const { model, person, next, made, done } = await start([where, bash('touch a')]);
  await person.respond((await next()).id, { selected: ['Lima'] });
  await done;
  expect(model.results).toEqual([expect.stringContaining('"Where?"="Lima"'), expect.stringContaining('not given')]);
  expect(made('a')).toEqual([]);
});

it('in auto mode, still answers a question, but does not hear of what Claude Code allows by itself', async () => {
  const { model, person, next, made, done } = await start(
    (project) => [where, { name: 'Write', input: { file_path: join(project, 'a'), content: '' } }],
    {},
    () => ({ permissionMode: 'auto' }),
  );
  await person.respond((await next()).id, { selected: ['Lima'] });
  await done;
  expect(model.results[0]).toContain('"Where?"="Lima"');
  expect(made('a')).toEqual(['a']);
});

it.each(['default', 'auto'])('delegates through the MCP server in %s mode', async (permissionMode) => {
  const script = [{ name: 'mcp__askuser__ask_agent', input: { to: 'reviewer', instruction: 'Review' } }];
  const { box, model, done } = await start(script, {}, ({ box }) => ({
    permissionMode,
    mcpServers: { askuser: { command: process.execPath, args: [bin, 'mcp', '--url', box.url] } },
    settings: { permissions: { allow: ['mcp__askuser__ask_agent', 'mcp__askuser__wait_for_task'] } },
  }));
  box.agent({ name: 'reviewer' }).serve(() => 'Looks fine');
  await done;
  expect(model.results[0]).toContain('Looks fine');
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { stage } from './stage.ts';
import { inTerminal } from './terminal.ts';

export const codex = createRequire(import.meta.url).resolve('@openai/codex/bin/codex.js');

/** Codex's default model calls its built-in tools from a script. */
export const fromScript = (tool, input) => ({
  name: 'exec',
  input: `text(await tools.${tool}(${JSON.stringify(input)}))`,
});

/** A command that the model wants to run outside the sandbox. */
export const escalated = (cmd, more = {}) =>
  fromScript('exec_command', {
    cmd,
    sandbox_permissions: 'require_escalated',
    justification: 'It must write.',
    ...more,
  });

// No model is named, since that decides which tools Codex offers. The features that are turned off would go to the network.
export const ownConfiguration = (url) => `
model_provider = "scripted"
approval_policy = "on-request"
sandbox_mode = "read-only"
check_for_update_on_startup = false
# A test's prompt comes at once. A person's comes when the MCP servers have started.
mcp_optional_startup_grace_ms = 45000
analytics = { enabled = false }
feedback = { enabled = false }
features = { apps = false, plugins = false, remote_plugin = false, daemon_auto_start = false, daemon_updates = false }

[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
env_key = "SCRIPTED_KEY"`;

export async function codexStage(script, test = { expect, onTestFinished }) {
  const { onTestFinished } = test;
  const scene = await stage(script, test);
  const { home, project, model } = scene;
  const CODEX_HOME = join(home, '.codex');
  mkdirSync(CODEX_HOME);
  const configFile = join(CODEX_HOME, 'config.toml');
  writeFileSync(configFile, ownConfiguration(model.url));

  /** Starts Codex's app server, which is what its terminal and its editor extensions talk to. */
  async function open(variables = {}) {
    const env = { ...scene.env, CODEX_HOME, SCRIPTED_KEY: 'made-up', ...variables };
    const child = spawn(process.execPath, [codex, 'app-server'], {
      cwd: project,
      env,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    const closed = once(child, 'close');
    onTestFinished(async () => {
      child.stdin.end();
      await closed;
    });

    const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
    const waiting = new Map();
    const replyTo = (key) => new Promise((resolve) => waiting.set(key, resolve));
    /** What Codex asked in its own way. Each is declined. */
    const ownPrompts = [];
    createInterface(child.stdout).on('line', (line) => {
      const message = JSON.parse(line);
      if (message.method === undefined || message.id === undefined)
        waiting.get(message.method ?? message.id)?.(message);
      else {
        ownPrompts.push(message.params);
        send({ id: message.id, result: { decision: 'decline' } });
      }
    });
    async function request(method, params) {
      send({ id: `ours ${method}`, method, params });
      const { result, error } = await replyTo(`ours ${method}`);
      if (error) throw new Error(`${method}: ${error.message}`);
      return result;
    }

    await request('initialize', { clientInfo: { name: 'test', version: '1' } });
    const hooks = async () => (await request('hooks/list', { cwds: [project] })).data[0].hooks;
    /** What the person does with /hooks. */
    async function trustAll() {
      const value = Object.fromEntries(
        (await hooks()).map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]),
      );
      const edit = { keyPath: 'hooks.state', value, mergeStrategy: 'upsert' };
      await request('config/batchWrite', { edits: [edit], reloadUserConfig: true });
    }
    return { request, replyTo, ownPrompts, hooks, trustAll, quit: () => child.stdin.end() };
  }

  /** Runs one turn. */
  async function run(variables = {}) {
    const { request, replyTo, ownPrompts, trustAll, quit } = await open(variables);
    await trustAll();
    const { thread } = await request('thread/start', { cwd: project });
    const done = replyTo('turn/completed');
    const { turn } = await request('turn/start', { threadId: thread.id, input: [{ type: 'text', text: 'Go' }] });
    const pressEscape = () => request('turn/interrupt', { threadId: thread.id, turnId: turn.id });
    return { done, ownPrompts, pressEscape, quit };
  }

  /** Codex's own terminal, with its hooks and the project trusted. As its proxy, the model refuses what else it would fetch. */
  async function start(args = []) {
    const { trustAll, quit } = await open();
    await trustAll();
    quit();
    appendFileSync(configFile, `\n[projects.${JSON.stringify(project)}]\ntrust_level = "trusted"\n`);
    const proxy = { HTTP_PROXY: model.url, HTTPS_PROXY: model.url, NO_PROXY: '127.0.0.1' };
    const env = { ...scene.env, CODEX_HOME, SCRIPTED_KEY: 'made-up', ...proxy };
    return inTerminal(process.execPath, [codex, ...args, 'Go'], { cwd: project, env }, test);
  }
  return Object.assign(scene, { configFile, open, run, start });
}

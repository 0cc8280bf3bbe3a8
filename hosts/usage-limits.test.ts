// The real programs, against a provider on loopback that is at its limit.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { query } from '@anthropic-ai/claude-agent-sdk';
import { usageLimitFrom } from 'askuser/client';
import { expect, it, onTestFinished } from 'vitest';
import { claude, claudeStage } from './support/claude.ts';
import { codex, codexStage, ownConfiguration } from './support/codex.ts';

/** On a whole minute, since the programs print no seconds. */
const inHours = (hours) => new Date(Math.floor(Date.now() / 60_000 + hours * 60) * 60_000);

/** Codex names no zone, so it must have that of its reader. */
const TZ = Intl.DateTimeFormat().resolvedOptions().timeZone;

async function providerAtLimit(error, headers = {}) {
  const server = createServer((request, response) => {
    request.resume();
    response.writeHead(429, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify({ type: 'error', error: { message: 'Too many requests', ...error } }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The task, once the program has had one try at it. */
async function work({ box }, env, program) {
  await box.server();
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  box.start(['work', '--name', 'coder', '--', 'env', '-i', ...variables, ...program], { env: { TZ } });
  const { tasks } = box.agent();
  const { id } = await tasks.post({ to: 'coder', instruction: 'Go' });
  await expect.poll(async () => (await tasks.get(id)).status, { timeout: 45_000 }).toMatch(/parked|failed|completed/);
  return tasks.get(id);
}

it.each([
  ['five_hour', 3, []],
  ['seven_day', 100, ['--output-format', 'json']],
])('parks "claude -p" until its %s limit resets', async (limit, hours, flags) => {
  const until = inHours(hours);
  const url = await providerAtLimit(
    { type: 'rate_limit_error' },
    {
      'anthropic-ratelimit-unified-status': 'rejected',
      'anthropic-ratelimit-unified-representative-claim': limit,
      'anthropic-ratelimit-unified-reset': until / 1000,
    },
  );
  const scene = await claudeStage([]);
  // Only a subscription has these limits. As its proxy, the provider refuses whatever else Claude would then fetch.
  const { ANTHROPIC_API_KEY, ...env } = { ...scene.env, ANTHROPIC_BASE_URL: url, CLAUDE_CODE_OAUTH_TOKEN: 'made-up' };
  Object.assign(env, { HTTPS_PROXY: url, NO_PROXY: '127.0.0.1', TZ: 'Asia/Kathmandu' });
  const task = await work(scene, env, [claude, '-p', ...flags]);
  expect(task).toMatchObject({ status: 'parked', blocked: { until } });
});

it("finds the limit of an API key among the Agent SDK's messages, and in what it throws", async () => {
  const scene = await claudeStage([]);
  const url = await providerAtLimit({ type: 'rate_limit_error' }, { 'retry-after': '0' });
  const env = { ...scene.env, ANTHROPIC_BASE_URL: url, CLAUDE_CODE_MAX_RETRIES: '1' };
  const [all, limits] = [[], []];
  try {
    for await (const message of query({ prompt: 'Go', options: { env, cwd: scene.project } })) {
      all.push(message.subtype);
      if (usageLimitFrom(message)) limits.push(message.type);
    }
  } catch (error) {
    if (usageLimitFrom(error)) limits.push('thrown');
  }
  expect(all).toContain('api_retry');
  expect(limits).toEqual(['assistant', 'result', 'thrown']);
});

async function codexExec(error, flags = []) {
  const scene = await codexStage([]);
  const CODEX_HOME = join(scene.home, '.codex');
  writeFileSync(join(CODEX_HOME, 'config.toml'), ownConfiguration(await providerAtLimit(error)));
  const program = [process.execPath, codex, 'exec', '--skip-git-repo-check', ...flags];
  return work(scene, { ...scene.env, CODEX_HOME, SCRIPTED_KEY: 'made-up', TZ }, program);
}

it.each([
  [0.5, []],
  [100, ['--json']],
])('parks "codex exec" until its limit resets in %d hours', async (hours, flags) => {
  const until = inHours(hours);
  const task = await codexExec({ type: 'usage_limit_reached', resets_at: until / 1000 }, flags);
  expect(task).toMatchObject({ status: 'parked', blocked: { until } });
});

it('fails the task when Codex has no balance left', async () => {
  const task = await codexExec({ type: 'insufficient_quota', code: 'insufficient_quota' });
  expect(task).toMatchObject({ status: 'failed', error: { message: expect.stringContaining('Quota exceeded') } });
});

it("finds the limit in the turn that Codex's app server ends", async () => {
  const until = inHours(100);
  const scene = await codexStage([]);
  const url = await providerAtLimit({ type: 'usage_limit_reached', resets_at: until / 1000 });
  writeFileSync(scene.configFile, ownConfiguration(url));
  const { done } = await scene.run({ TZ });
  expect(usageLimitFrom(await done)?.retryAt).toEqual(until);
});

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { stage } from './stage.ts';
import { inTerminal } from './terminal.ts';

const sdk = createRequire(import.meta.url).resolve('@anthropic-ai/claude-agent-sdk');
/** Claude Code itself, as the Agent SDK ships it. */
export const claude = createRequire(sdk).resolve(
  `@anthropic-ai/claude-agent-sdk-${process.platform}-${process.arch}/claude`,
);
const key = 'made-up';

export const offline = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
  DISABLE_AUTOUPDATER: '1',
  DISABLE_ERROR_REPORTING: '1',
  DISABLE_TELEMETRY: '1',
};

export const bash = (command) => ({ name: 'Bash', input: { command, description: 'A step' } });

export async function claudeStage(script, test = { expect, onTestFinished }) {
  const { expect } = test;
  const scene = await stage(script, test);
  const { home, project, model } = scene;
  const env = {
    ...scene.env,
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: key,
    ...offline,
  };
  // As after its first start, in a project that the person trusts.
  const state = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [key] },
    projects: { [project]: { hasTrustDialogAccepted: true } },
  };
  writeFileSync(join(home, '.claude.json'), JSON.stringify(state));

  const open = (args) => inTerminal(claude, ['--permission-mode', 'manual', ...args], { cwd: project, env }, test);

  /** A prompt on the command line is sent before any MCP server has connected. This types it later, as a person does. */
  async function startConnected(args = []) {
    const terminal = open(args);
    const { see, screen, type } = terminal;
    // Claude Code takes no key in the first moments of a view, so they are pressed until they count.
    async function pressUntil(keys, pattern) {
      function press() {
        if (!pattern.test(screen())) type(keys);
        return screen();
      }
      await expect.poll(press, { interval: 1_000, timeout: 45_000 }).toMatch(pattern);
    }
    await pressUntil('\x15/mcp', /❯\s\/mcp/);
    type('\r');
    await see(/askuser.*(connected|\d tools)/);
    await pressUntil('\x1b', /manual mode on/);
    await pressUntil('\x15Go', /❯\sGo/);
    type('\r');
    return terminal;
  }
  return Object.assign(scene, { env, start: (args = []) => open(['Go', ...args]), startConnected });
}

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { stage } from './stage.ts';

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
  const { expect, onTestFinished } = test;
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

  /** In a pseudo-terminal, with an emulator that shows what a person would see. */
  function open(args) {
    const size = { cols: 120, rows: 60 };
    const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
    const terminal = pty.spawn(claude, ['--permission-mode', 'manual', ...args], { ...size, cwd: project, env });
    terminal.onData((data) => emulator.write(data));
    const exited = new Promise((resolve) => terminal.onExit(({ exitCode }) => resolve(exitCode)));
    const stop = () => {
      terminal.kill();
      return exited;
    };
    onTestFinished(async () => void (await stop()));
    function screen() {
      const { active } = emulator.buffer;
      return Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString(true)).join('\n');
    }
    const see = (pattern) => expect.poll(screen, { timeout: 45_000 }).toMatch(pattern);
    return { exited, screen, see, type: (keys) => terminal.write(keys), kill: (signal) => terminal.kill(signal) };
  }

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
    await see(/askuser.*(connected|4 tools)/);
    await pressUntil('\x1b', /manual mode on/);
    await pressUntil('\x15Go', /❯\sGo/);
    type('\r');
    return terminal;
  }
  return Object.assign(scene, { env, start: (args = []) => open(['Go', ...args]), startConnected });
}

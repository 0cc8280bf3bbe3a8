import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { memoryStore } from 'askuser/server';
import { expect, onTestFinished } from 'vitest';
import { startNewerServer } from './newer-server.ts';
import { bin, sandbox } from './support.ts';

export const [enter, up, down, escapeKey, ctrlC] = ['\r', '\x1b[A', '\x1b[B', '\x1b', '\x03'];
/** A question with this context comes from a newer server. */
export const newerContext = 'It reaches the terminal as a ranking.';

/** `askuser answer` in a pseudo-terminal, with an emulator that shows what a person would see. */
export async function setUp(...questions) {
  const box = await sandbox();
  const store = memoryStore();
  const { server, clock } = await box.server({ store, limits: { maxExtensionMs: 600_000 } });
  const agent = box.agent({ name: 'deployer' });
  const ids: string[] = [];
  for (const question of questions) {
    ids.push((await agent.questions.post(question)).id);
    await clock.advance(1);
  }

  const isNewer = questions.some(({ context }) => context === newerContext);
  const env = isNewer ? { ...box.env, ASKUSER_URL: await startNewerServer(box.url) } : box.env;
  const answerTo = (index = 0) => agent.questions.wait(ids[index]);
  return { box, env, store, server, clock, agent, ids, answerTo, ...openTerminal(env) };
}

export function openTerminal(env) {
  const size = { cols: 100, rows: 24 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const terminal = pty.spawn(process.execPath, [bin, 'answer'], { ...size, env, name: 'xterm-256color' });
  let raw = '';
  terminal.onData((data) => {
    raw += data;
    emulator.write(data);
  });
  const exited = new Promise((resolve) => terminal.onExit(({ exitCode }) => resolve(exitCode)));
  onTestFinished(async () => {
    terminal.kill();
    await exited;
  });

  function screen() {
    const { active } = emulator.buffer;
    return Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString(true)).join('\n');
  }
  const see = (pattern) => expect.poll(screen).toMatch(pattern);
  /** Waits for the prompt with this title to be the active one. */
  async function at(title: string, keys: string) {
    await see(`◆  ${title}`);
    terminal.write(keys);
  }
  return { emulator, terminal, exited, screen, see, at, raw: () => raw };
}

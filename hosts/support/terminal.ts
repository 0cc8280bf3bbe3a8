import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

/** Runs a host in a pseudo-terminal, with an emulator that shows what a person would see. */
export function inTerminal(program, args, options, { expect, onTestFinished }) {
  const size = { cols: 120, rows: 60 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const terminal = pty.spawn(program, args, { ...size, ...options });
  terminal.onData((data) => emulator.write(data));
  const exited = new Promise((resolve) => terminal.onExit(({ exitCode }) => resolve(exitCode)));
  onTestFinished(async () => {
    terminal.kill();
    await exited;
  });
  function screen() {
    const { active } = emulator.buffer;
    return Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString(true)).join('\n');
  }
  const see = (pattern) => expect.poll(screen, { timeout: 45_000 }).toMatch(pattern);
  const type = (keys) => terminal.write(keys);
  /** As a paste, since a host takes an Enter that comes with fast keys for a line break. */
  async function enter(prompt) {
    type(`\x1b[200~${prompt}\x1b[201~`);
    await see(new RegExp(`[❯›]\\s${prompt}`));
    type('\r');
  }
  return { exited, screen, see, type, enter, kill: (signal) => terminal.kill(signal) };
}

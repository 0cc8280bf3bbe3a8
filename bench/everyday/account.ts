// The built command, as one account of a machine has it: with a home, a data folder and a server of its own.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { spawn as spawnInTerminal } from '@lydell/node-pty';

export const bin: string = resolve('dist/bin.js');

export interface Run {
  /** From the start of the process. */
  ms: number;
  printed: string;
}

export interface Running extends Run {
  stop(): Promise<void>;
}

export class Account {
  readonly home: string = mkdtempSync(join(tmpdir(), 'askuser-bench-'));
  readonly #env: Record<string, string>;
  #server: Running | undefined;
  url = '';
  /** The person's. The commands have none, and use the local token. */
  token = '';

  /** It takes a copy of the database. */
  constructor(databasePath?: string) {
    const dataDir = join(this.home, 'data');
    mkdirSync(dataDir, { mode: 0o700 });
    if (databasePath) copyFileSync(databasePath, join(dataDir, 'askuser.db'));
    this.#env = {
      PATH: process.env.PATH ?? '',
      HOME: this.home,
      USERPROFILE: this.home,
      BROWSER: 'none',
      ASKUSER_DATA_DIR: dataDir,
      ASKUSER_TOKEN_SECRET: randomBytes(32).toString('hex'),
    };
  }

  /** Runs Node to its end, and rejects if that fails. */
  async node(args: string[], input = ''): Promise<Run> {
    const start = performance.now();
    const { child, output } = this.#spawn(args);
    child.stdin.end(input);
    const [code] = await once(child, 'close');
    if (code !== 0) throw new Error(`node ${args.join(' ')} exited with ${code}: ${output.all}`);
    return { ms: performance.now() - start, printed: output.printed };
  }

  run(...args: string[]): Promise<Run> {
    return this.node([bin, ...args]);
  }

  /** Starts a command that keeps running, and resolves once it has printed `ready`. */
  start(args: string[], ready: RegExp, input = ''): Promise<Running> {
    const start = performance.now();
    const { child, output } = this.#spawn([bin, ...args]);
    const closed = once(child, 'close');
    const stop = async (): Promise<void> => {
      child.kill();
      await closed;
    };
    child.stdin.write(input);
    return new Promise((resolve, reject) => {
      const look = (): unknown =>
        ready.test(output.all) && resolve({ ms: performance.now() - start, printed: output.all, stop });
      for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
      closed.then(() => reject(new Error(`askuser ${args.join(' ')} ended: ${output.all}`)), reject);
    });
  }

  /** The same in a terminal, as the person. */
  startInTerminal(args: string[], ready: RegExp): Promise<Running> {
    const start = performance.now();
    const env = { ...this.#env, ASKUSER_TOKEN: this.token };
    const terminal = spawnInTerminal(process.execPath, [bin, ...args], { env, cwd: this.home, cols: 120, rows: 40 });
    const closed = new Promise((resolve) => terminal.onExit(resolve));
    const stop = async (): Promise<void> => {
      terminal.kill('SIGKILL');
      await closed;
    };
    let printed = '';
    return new Promise((resolve, reject) => {
      terminal.onData((text) => {
        printed += text;
        if (ready.test(printed)) resolve({ ms: performance.now() - start, printed, stop });
      });
      closed.then(() => reject(new Error(`askuser ${args.join(' ')} ended: ${printed}`)));
    });
  }

  /** Starts the server on a free port, which later commands use. */
  async serve(): Promise<Run> {
    this.token ||= (await this.run('token', 'user', 'default')).printed.trim();
    const listening = /listening on (\S+)\n/;
    this.#server = await this.start(['serve', '--port=0'], listening);
    this.url = listening.exec(this.#server.printed)?.[1] ?? '';
    this.#env.ASKUSER_PORT = new URL(this.url).port;
    return this.#server;
  }

  async stopServer(): Promise<void> {
    await this.#server?.stop();
  }

  async close(): Promise<void> {
    await this.stopServer();
    rmSync(this.home, { recursive: true, force: true });
  }

  #spawn(args: string[]) {
    const child = spawn(process.execPath, args, { env: this.#env, cwd: this.home });
    const output = { printed: '', all: '' };
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      output.printed += text;
      output.all += text;
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      output.all += text;
    });
    return { child, output };
  }
}

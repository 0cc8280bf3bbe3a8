import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ifPossible } from '@askuser/core';
import which from 'which';
import { codeOf, messageOf, UsageError } from '../failure.ts';
import { printable } from '../printable.ts';

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  output: Buffer;
  /** The end of standard error. */
  lastErrors: string;
}

export class CannotStart extends UsageError {}

const isWindows = process.platform === 'win32';
/** The most that a task's result can hold. */
const mostOutputBytes = 256 * 1024;
const errorCharactersKept = 2_000;
const graceMs = 3_000;

/** As much of a text's end as an error keeps. */
export function endOf(text: string): string {
  // The cut may split a surrogate pair, which the server would refuse.
  return text
    .slice(-errorCharactersKept)
    .replace(/^[\udc00-\udfff]/, '')
    .trim();
}

/** Finds out now what would otherwise show only when the first task comes. */
export function requireProgram(file: string): void {
  // With no shell, Windows runs no script, such as a .cmd.
  if (which.sync(file, { nothrow: true, pathExt: '.EXE;.COM' })) return;
  const isPath = basename(file) !== file;
  const advice = /\s/.test(file) ? ' No shell is used, so give the program and each argument separately.' : '';
  throw new CannotStart(`Cannot run "${file}": it is not ${isPath ? 'an executable file' : 'on PATH'}.${advice}`);
}

/** Runs a program to its end. However this settles, neither the program nor what it started is left running. */
export async function runChild(
  file: string,
  args: string[],
  { input, env, signal }: { input: string; env: NodeJS.ProcessEnv; signal: AbortSignal },
): Promise<Exit> {
  const child = await start(file, args, env);
  const killNow = (): boolean => signalGroup(child, 'SIGKILL');
  process.setMaxListeners(0).on('exit', killNow);

  const tooMuch = new AbortController();
  const chunks: Buffer[] = [];
  let size = 0;
  let lastErrors = '';
  child.stdout.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= mostOutputBytes) chunks.push(chunk);
    else tooMuch.abort(new Error(`The program printed over ${mostOutputBytes} bytes, the limit of a result.`));
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    lastErrors = (lastErrors + text).slice(-errorCharactersKept);
    // Dropped while our own reader is behind, so that a chatty program cannot fill this process's memory.
    if (!process.stderr.writableNeedDrain) process.stderr.write(printable(text));
  });
  // A program need not read its input.
  child.stdin.on('error', () => {}).end(input);

  const stop = AbortSignal.any([signal, tooMuch.signal]);
  const closed = new Promise((resolve) => child.once('close', resolve));
  try {
    await once(child, 'exit', { signal: stop }).catch(() => {});
    // What it left in the background may hold its output open for ever.
    if (!stop.aborted) await Promise.race([closed, sleep(graceMs)]);
    stop.throwIfAborted();
    return {
      code: child.exitCode,
      signal: child.signalCode,
      output: Buffer.concat(chunks),
      lastErrors: endOf(lastErrors),
    };
  } finally {
    await endGroup(child);
    process.off('exit', killNow);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }
}

/** `spawn` throws some failures at once, and emits the others. */
async function start(file: string, args: string[], env: NodeJS.ProcessEnv): Promise<ChildProcessWithoutNullStreams> {
  try {
    // Detached, it leads a process group, and one signal reaches all that it starts.
    const child = spawn(file, args, { env, detached: !isWindows, windowsHide: true });
    await once(child, 'spawn');
    return child;
  } catch (error) {
    // A name of the task's holds a NUL, which no environment can. Handing the task back would stop every worker in turn.
    if (codeOf(error) === 'ERR_INVALID_ARG_VALUE') throw error;
    const reason = codeOf(error) === 'ENOENT' ? 'it, or the interpreter that it names, is missing' : messageOf(error);
    const advice = isWindows && /\.(cmd|bat)$/i.test(file) ? ' Such a file needs a shell: name an .exe.' : '';
    throw new CannotStart(`Cannot run "${file}": ${reason}.${advice}`);
  }
}

async function endGroup(child: ChildProcess): Promise<void> {
  const giveUpAt = Date.now() + graceMs;
  let isAlive = signalGroup(child, 'SIGTERM');
  while (isAlive && Date.now() < giveUpAt) {
    await sleep(25);
    isAlive = signalGroup(child, 0);
  }
  if (isAlive) signalGroup(child, 'SIGKILL');
}

/** Returns whether any process of the group may be left. */
function signalGroup({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals | 0): boolean {
  if (pid === undefined) return false;
  if (isWindows) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return false;
  }
  return ifPossible(() => process.kill(-pid, signal)) ?? false;
}

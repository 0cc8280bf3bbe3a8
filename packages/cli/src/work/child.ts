import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { endOf, startProgram } from '@askuser/tools/programs';
import { printable } from '../printable.ts';

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  output: Buffer;
  /** The end of standard error. */
  lastErrors: string;
}

/** The most that a task's result can hold. */
const mostOutputBytes = 256 * 1024;
const graceMs = 3_000;

/** Runs a program to its end. However this settles, neither the program nor what it started is left running. */
export async function runChild(
  file: string,
  args: string[],
  { input, env, cwd, signal }: { input: string; env: NodeJS.ProcessEnv; cwd?: string; signal: AbortSignal },
): Promise<Exit> {
  const { child, end } = await startProgram(file, args, { cwd, env });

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
    lastErrors = endOf(lastErrors + text);
    // Dropped while our own reader is behind, so that a chatty program cannot fill this process's memory.
    if (!process.stderr.writableNeedDrain) process.stderr.write(printable(text));
  });
  child.stdin.end(input);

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
      lastErrors: lastErrors.trim(),
    };
  } finally {
    await end();
  }
}

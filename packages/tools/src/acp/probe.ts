// Asks a coding agent's program for its configuration, which only it can put together from all its sources.
import { createInterface } from 'node:readline';
import { messageOf } from '@askuser/core';
import { startProgram } from '../programs/index.ts';
import { Setback } from './setback.ts';

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

type Read<T> = (lines: AsyncIterable<string>, send: (message: object) => void) => Promise<T>;

const mostMs = 60_000;

/** Runs the program until `read` has what it wants. Rejects with a `Setback` if that fails. */
export async function probe<T>(command: string, args: readonly string[], place: Place, read: Read<T>): Promise<T> {
  const { child, end } = await startProgram(command, args, place);
  const lines = createInterface({ input: child.stdout, signal: place.signal });
  const timer = setTimeout(() => lines.close(), mostMs);
  child.stderr.resume();
  try {
    return await read(lines, (message) => child.stdin.write(`${JSON.stringify(message)}\n`));
  } catch (error) {
    place.signal?.throwIfAborted();
    const commandLine = [command, ...args].join(' ');
    throw new Setback('interruption', `"${commandLine}" did not give its configuration: ${messageOf(error)}`);
  } finally {
    clearTimeout(timer);
    lines.close();
    await end();
  }
}

import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, resolve } from 'node:path';
import { AskUserError, messageOf } from '@askuser/core';
import which from 'which';
import { guard } from './guard.ts';

export interface Program {
  child: ChildProcessWithoutNullStreams;
  /** Resolves once neither the program nor what it started is running. Call it also after the program has exited. */
  end(): Promise<void>;
}

/** The fault is the worker's, and not its task's. */
export class CannotStart extends AskUserError {
  constructor(message: string) {
    super('invalid', message);
  }
}

const isWindows = process.platform === 'win32';

/** Its full path. A worker calls this at its start, to find out what would otherwise show only when the first task comes. */
export function requireProgram(file: string, env: NodeJS.ProcessEnv = process.env): string {
  // With no shell, Windows runs no script, such as a .cmd.
  const found = which.sync(file, { nothrow: true, path: env.PATH, pathExt: '.EXE;.COM' });
  if (found) return resolve(found);
  const isPath = basename(file) !== file;
  const advice = /\s/.test(file) ? ' No shell is used, so give the program and each argument separately.' : '';
  throw new CannotStart(`Cannot run "${file}": it is not ${isPath ? 'an executable file' : 'on PATH'}.${advice}`);
}

/** Starts a program that cannot outlive this process. A relative `file` is found from this process's folder. */
export async function startProgram(
  file: string,
  args: readonly string[],
  { cwd, env }: { cwd?: string; env: NodeJS.ProcessEnv },
): Promise<Program> {
  // `spawn` would look in the task's folder too: on Windows always, and elsewhere if PATH has a relative entry.
  const path = basename(file) === file ? requireProgram(file, env) : resolve(file);
  try {
    // Detached, it leads a process group, and one signal reaches all that it starts.
    const child = spawn(path, args, {
      argv0: basename(file) === file ? file : path,
      cwd,
      env,
      detached: !isWindows,
      windowsHide: true,
    });
    // `spawn` throws some failures at once, and emits the others.
    if (child.pid === undefined) await once(child, 'spawn');
    const endAll = guard(child);
    // A program need not read its input.
    child.stdin.on('error', () => {});
    return {
      child,
      async end() {
        await endAll();
        for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      },
    };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A name of the task's holds a NUL, which no environment can. Handing the task back would stop every worker in turn.
    if (code === 'ERR_INVALID_ARG_VALUE') throw error;
    const reason = code === 'ENOENT' ? 'it, or the interpreter that it names, is missing' : messageOf(error);
    const advice = isWindows && /\.(cmd|bat)$/i.test(file) ? ' Such a file needs a shell: name an .exe.' : '';
    throw new CannotStart(`Cannot run "${file}": ${reason}.${advice}`);
  }
}

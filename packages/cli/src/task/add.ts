import { statSync } from 'node:fs';
import { isAskUserError, type Task, type TaskInput } from '@askuser/client';
import { ifPossible } from '@askuser/core';
import { textOf } from '@askuser/core/text';
import { codingAgentNames } from '@askuser/tools/programs';
import { ensureServer, requireKnownPort } from '../background/ensure.ts';
import { isDefaultServer, withAgent, withUser } from '../connect.ts';
import { fullPath } from '../data/data-folder.ts';
import { UsageError } from '../failure.ts';
import { nameOf, readBytes } from '../files/text-file.ts';
import { print, printJson, tell } from '../output.ts';
import { commandLine } from '../shell.ts';
import { currentTaskId } from '../task-questions.ts';
import { type TaskFlags, withDesk } from './desk.ts';
import { follow } from './follow.ts';
import { addWorktree, isInWorktree, type Worktree } from './worktree.ts';

export interface AddFlags extends TaskFlags {
  folder?: string | false;
  continue?: string;
  fallback?: string[];
  fallbackAfter?: number;
  worktree?: boolean;
  timeout?: number;
  about?: string[];
  wait?: boolean;
  dataDir?: string;
}

export async function add(to: string, text: string, flags: AddFlags): Promise<void> {
  const instruction = text === '-' ? textOf(await readBytes(text), nameOf(text)) : text;
  const folder = folderOf(flags);
  if (isDefaultServer(flags)) {
    requireKnownPort(flags);
    // Not --timeout, which is the task's.
    await ensureServer({ port: flags.port, dataDir: flags.dataDir });
  }
  const earlier =
    flags.continue === undefined ? undefined : await withDesk(flags.continue, flags, async (_, task) => task);
  const worktree = flags.worktree ? worktreeFor(folder, instruction, earlier) : undefined;
  const continues = earlier?.id;
  const task = await post({ to, instruction, folder: worktree?.folder ?? folder, continues }, flags).catch((error) => {
    // With no reply, the task may be there all the same.
    if (!isAskUserError(error, 'unavailable')) ifPossible(() => worktree?.remove());
    throw error;
  });

  if (worktree) tell(`It works on the branch ${worktree.branch}, in ${worktree.folder}`);
  if (worktree?.lacksChanges) tell('That has none of the changes which you have not committed.');
  if (task.noWorker) tell(`No worker is running as ${to}, so the task waits. ${howToStart(to)}`);
  if (!flags.wait) return flags.json ? printJson(task) : print(task.id);
  tell(`Task ${task.id}`);
  await withDesk(task.id, flags, (desk, current) => follow(desk, current, flags));
}

/** A follow-up that names none has that of the task which it continues. */
function folderOf(flags: AddFlags): string | undefined {
  const { folder = flags.continue === undefined ? '.' : false } = flags;
  if (folder === false) return undefined;
  if (folder.trim() === '') throw new UsageError('--folder must not be blank.');
  const path = fullPath(folder);
  // Another server's workers may be on other machines.
  const mustBeHere = isDefaultServer(flags) || flags.worktree;
  if (mustBeHere && !ifPossible(() => statSync(path).isDirectory()))
    throw new UsageError(`--folder ${path} is not a folder.`);
  return path;
}

function worktreeFor(folder: string | undefined, instruction: string, earlier: Task | undefined): Worktree | undefined {
  if (!earlier) {
    if (folder === undefined) throw new UsageError('--worktree needs a folder, so it does not go with --no-folder.');
    return addWorktree(folder, instruction);
  }
  if (folder === undefined && isInWorktree(earlier.folder)) return undefined;
  throw new UsageError(
    'A follow-up goes on where its task was done, so it gets no new worktree. Leave out --worktree.',
  );
}

/** As an agent, unless the token is a person's. */
async function post(task: TaskInput, flags: AddFlags): Promise<Task> {
  const options = { fallback: flags.fallback, fallbackAfterMs: flags.fallbackAfter, about: flags.about };
  // Under `askuser work`, the task is a step of another, and its result is for the program that added it.
  const notify = currentTaskId() === undefined;
  try {
    return await withAgent(flags, ({ tasks }) =>
      tasks.post(task, { ...options, timeoutMs: flags.timeout, show: 'all', notify }),
    );
  } catch (error) {
    if (!isAskUserError(error, 'forbidden') || (await isAgent(flags))) throw error;
    if (flags.timeout !== undefined)
      throw new UsageError("A person's task gets the server's timeout. Leave out --timeout.");
    return withUser(flags, (user) => user.postTask(task, options));
  }
}

/** Any agent may list the workers, under its own name. */
function isAgent(flags: AddFlags): Promise<boolean> {
  return withAgent({ ...flags, name: undefined }, (agent) => agent.workers()).then(
    () => true,
    (error: unknown) => !isAskUserError(error, 'forbidden'),
  );
}

function howToStart(name: string): string {
  const isKnown = codingAgentNames.some((known) => known === name);
  const words = isKnown ? ['--run', name, '--detach'] : ['--name', name, '--', 'PROGRAM'];
  return `To start one: askuser work ${commandLine(words)}`;
}

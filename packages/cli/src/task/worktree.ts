import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { ifPossible } from '@askuser/core';
import { UsageError } from '../failure.ts';

export interface Worktree {
  /** The place in it that stands for the folder that it was made from. */
  folder: string;
  branch: string;
  /** Whether that folder has changes that are not committed, which the worktree lacks. */
  lacksChanges: boolean;
  remove(): void;
}

const nest = '.askuser-worktrees';

export function isInWorktree(folder: string | undefined): boolean {
  return folder?.split(sep).includes(nest) ?? false;
}

/** From HEAD. It lies inside the folder, so every worker that may work there may work in it. */
export function addWorktree(folder: string, instruction: string): Worktree {
  const git = (...args: string[]): string => runGit(folder, args);
  const below = git('rev-parse', '--show-prefix').replace(/\r?\n$/, '');
  if (spawnSync('git', ['rev-parse', '--verify', 'HEAD'], { cwd: folder }).status !== 0)
    throw new UsageError('--worktree needs a commit to start from, and this repository has none.');
  const words = instruction.toLowerCase().match(/[a-z\d]+/g) ?? ['task'];
  const name = `${words.slice(0, 4).join('-').slice(0, 32)}-${randomBytes(3).toString('hex')}`;
  const [path, branch] = [join(folder, nest, name), `askuser/${name}`];
  makeNest(join(folder, nest));
  git('worktree', 'add', '--quiet', '-b', branch, path, 'HEAD');
  // A folder of which git tracks nothing is in no checkout.
  mkdirSync(resolve(path, below), { recursive: true });
  return {
    folder: resolve(path, below),
    branch,
    lacksChanges: git('status', '--porcelain') !== '',
    remove() {
      git('worktree', 'remove', '--force', path);
      git('branch', '-D', branch);
    },
  };
}

/** An agent that has worked in the folder could have left a link there, to have us write where it may not. */
function makeNest(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UsageError(`--worktree keeps its folders in ${path}, which is a link or a file. Remove it.`);
  mkdirSync(path, { recursive: true });
  // It is there already, for any but the first.
  ifPossible(() => writeFileSync(join(path, '.gitignore'), '*\n', { flag: 'wx' }));
}

/** A repository's hooks are often among its files, which an agent can edit, and would run here outside its sandbox. */
const noHooks = ['-c', `core.hooksPath=${devNull}`, '-c', 'core.fsmonitor='];

function runGit(cwd: string, args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync('git', [...noHooks, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status === 0) return stdout;
  throw new UsageError(`--worktree needs git, and a repository at ${cwd}. ${error?.message ?? stderr.trim()}`);
}

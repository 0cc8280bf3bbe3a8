import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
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
  mkdirSync(join(folder, nest), { recursive: true });
  writeFileSync(join(folder, nest, '.gitignore'), '*\n');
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

function runGit(cwd: string, args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync('git', args, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  if (status === 0) return stdout;
  throw new UsageError(`--worktree needs git, and a repository at ${cwd}. ${error?.message ?? stderr.trim()}`);
}

import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { ifPossible, invalidAt } from '@askuser/core';

/** The real paths of the folders under which a worker's tasks may run. By default, the process's own folder. */
export function resolveRoots(roots: readonly string[] = [process.cwd()]): string[] {
  if (!Array.isArray(roots) || roots.length === 0) throw invalidAt('roots', 'must list at least one folder.');
  return roots.map((root) => {
    const real = realFolder(root);
    if (real === undefined) throw invalidAt('roots', `must be folders, and ${JSON.stringify(root)} is not one.`);
    return real;
  });
}

/** The real path at which a task runs. One that names no folder runs in the first root. */
export function folderUnder(roots: readonly string[], named: string | undefined): string {
  const [first = ''] = roots;
  const real = realFolder(named === undefined || isAbsolute(named) ? (named ?? first) : resolve(first, named));
  if (real !== undefined && roots.some((root) => isWithin(root, real))) return real;
  // The same words for both, so that a requester cannot find out what exists outside the roots.
  throw new Error(
    `The task's folder, ${named ?? first}, does not exist on the worker's machine, or is not under ${roots.join(' or ')} once links are followed. To allow it, start the worker with a --root that holds it.`,
  );
}

/** Whether two real paths share files: one is in the other, and in no git repository or worktree of its own there. */
export function overlap(a: string, b: string): boolean {
  if (a === b) return true;
  const [outer, inner] = a.length < b.length ? [a, b] : [b, a];
  return isWithin(outer, inner) && !existsSync(join(inner, '.git')) && overlap(outer, dirname(inner));
}

function realFolder(path: string): string | undefined {
  return ifPossible(() => {
    // A program could not start in a folder that it cannot enter, and that would stop the worker.
    accessSync(path, constants.X_OK);
    // The native one gives the case that is on disk, so that two spellings of a folder share its lock.
    return statSync(path).isDirectory() ? realpathSync.native(path) : undefined;
  });
}

function isWithin(root: string, folder: string): boolean {
  const way = relative(root, folder);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

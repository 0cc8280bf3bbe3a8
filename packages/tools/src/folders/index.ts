import type { RunningTask } from '@askuser/client';
import { addClaim } from './claims.ts';
import { folderUnder } from './roots.ts';
import { tryToHold, waitToHold } from './turns.ts';

export { folderUnder, resolveRoots } from './roots.ts';

/** Runs `use` once the task has its folder to itself. `roots` are from `resolveRoots`, and `use` gets a real path. */
export async function inFolder<T>(
  task: RunningTask,
  roots: readonly string[],
  use: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = folderUnder(roots, task.folder);
  const claim = await addClaim({ id: task.id, ancestorIds: task.ancestorIds, folder });
  try {
    let hasWaited = false;
    if (tryToHold(claim)) {
      const holding = waitToHold(claim, task.signal, () => {
        if (!hasWaited) task.progress('Waiting for another task to finish in its folder');
        hasWaited = true;
      });
      await task.whileWaiting(holding);
    }
    task.signal.throwIfAborted();
    // While the task waited, the one ahead of it could have put a link in the folder's place.
    if (folderUnder(roots, folder) !== folder) throw new Error(`The task's folder, ${folder}, has become a link.`);
    if (hasWaited) task.progress('Started');
    return await use(folder);
  } finally {
    claim.end();
  }
}

// A detached worker's own process.
import { once } from 'node:events';
import type { Place } from '../background/files.ts';
import { startOnDemand } from '../background/on-demand.ts';
import type { WorkerReport } from '../detached/kept-worker.ts';
import type { RememberedWorker } from '../detached/remembered.ts';
import { messageOf } from '../failure.ts';
import { tell } from '../output.ts';
import { stopSignal } from '../stop-signal.ts';
import type { WorkFlags } from './flags.ts';
import { prepareJob } from './job.ts';
import { work } from './work.ts';

export async function workForServer(place: Place): Promise<void> {
  // The next server starts a worker of its own, so this one goes with the server that started it.
  const orphaned = new AbortController();
  let revival: Promise<void> | undefined;
  process.once('disconnect', () => {
    orphaned.abort(new Error('The server has ended.'));
    // At night, no other command may come to start it again.
    revival = startOnDemand(place, 'lost, if it ran in the background').catch((error) => tell(messageOf(error)));
  });
  const stopped = AbortSignal.any([stopSignal(), orphaned.signal]);
  try {
    const [{ folder, command, flags }] = (await once(process, 'message', { signal: stopped })) as [RememberedWorker];
    process.chdir(folder);
    const job = await prepareJob(command, { ...flags, ...place } as WorkFlags);
    if (stopped.aborted) return;
    await work(job, stopped, () => {
      tell(`${new Date().toISOString()}: process ${process.pid} is waiting for tasks.`);
      report({ isReady: true });
    });
  } catch (error) {
    await report({ isReady: false, message: messageOf(error) });
    throw error;
  } finally {
    await revival;
  }
}

function report(message: WorkerReport): Promise<void> {
  return new Promise((resolve) => process.send?.(message, undefined, undefined, () => resolve()) ?? resolve());
}

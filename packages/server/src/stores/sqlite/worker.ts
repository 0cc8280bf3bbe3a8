// What runs in the store's thread. It is sent its settings, and then answers each request before it looks at the next.
import { type MessagePort, parentPort } from 'node:worker_threads';
import { Database } from './database.ts';
import { driverFor } from './driver.ts';
import { toFailure } from './errors.ts';
import { unlessExiting } from './exit-gate.ts';
import type { Outcome, Request, WorkerSettings } from './requests.ts';

const port = parentPort as MessagePort;

function serve({ path, libsqlPath, gate }: WorkerSettings): void {
  let database: Database | undefined;

  function answer([method, ...args]: Request): Outcome {
    try {
      // On Bun, another store may have this thread next.
      if (method === 'close') port.once('message', serve).off('message', onRequest);
      // At any request, since a thread that takes the place of a dead one may have to try more than once.
      else database ??= new Database(driverFor(libsqlPath), path);
      return { value: database && Reflect.apply(database[method], database, args) };
    } catch (error) {
      return { failure: toFailure(error, path) };
    }
  }

  const onRequest = (request: Request): void => unlessExiting(gate, () => port.postMessage(answer(request)));
  port.on('message', onRequest);
}

port.once('message', serve);

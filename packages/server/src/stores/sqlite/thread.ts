import type { Worker } from 'node:worker_threads';
import { AskUserError, messageOf } from '@askuser/core';
import { findLibsql } from './driver.ts';
import { fromFailure } from './errors.ts';
import { addGate, markIdle, removeGate } from './exit-gate.ts';
import type { Outcome, Request, WorkerSettings } from './requests.ts';
import { workerScript } from './script.ts';

interface Waiter {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Bun 1.3 crashes when a thread that has loaded libsql ends. So there a thread is left asleep, for the next store. */
const spareWorkers: Worker[] | undefined = process.versions.bun ? [] : undefined;

/** The worker thread that has the file open. If it dies, the next request starts another. */
export class Thread {
  readonly #script: string;
  readonly #settings: WorkerSettings;
  readonly #onDeath: () => void;
  /** In the order of the requests, which is that of the answers. */
  readonly #waiters: Waiter[] = [];
  #worker: Worker | undefined;
  /** A death that no request was there to hear of. */
  #untold: AskUserError | undefined;

  static async open(path: string, onDeath: () => void): Promise<Thread> {
    const thread = new Thread(await workerScript(), { path, libsqlPath: await findLibsql(), gate: addGate() }, onDeath);
    try {
      await thread.request(['open']);
    } catch (error) {
      await thread.close();
      throw error;
    }
    return thread;
  }

  private constructor(script: string, settings: WorkerSettings, onDeath: () => void) {
    this.#script = script;
    this.#settings = settings;
    this.#onDeath = onDeath;
  }

  request(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const untold = this.#untold;
      this.#untold = undefined;
      if (untold) return reject(untold);
      this.#worker ??= this.#start();
      this.#worker.postMessage(request);
      if (this.#waiters.push({ resolve, reject }) === 1) this.#worker.ref();
    });
  }

  /** The requests that have been made are answered first. */
  async close(): Promise<void> {
    try {
      if (this.#worker) await this.request(['close']);
    } finally {
      removeGate(this.#settings.gate);
      const worker = this.#worker;
      this.#worker = undefined;
      if (worker && spareWorkers) spareWorkers.push(worker.removeAllListeners());
      else await worker?.terminate();
    }
  }

  #start(): Worker {
    if (process.permission?.has('worker') === false) {
      const advice = "SQLite runs in a thread, so under Node's permission model add --allow-worker.";
      throw new AskUserError('internal', `${this.#settings.path} could not be opened. ${advice}`);
    }
    // Not an import: a bundler that sees `new Worker` looks for a file to bundle.
    const threads = process.getBuiltinModule('node:worker_threads');
    // The host's flags would load its loaders here too.
    const worker = spareWorkers?.pop() ?? new threads.Worker(this.#script, { eval: true, execArgv: [] });
    worker.postMessage(this.#settings);
    let cause: unknown;
    worker.on('message', (outcome: Outcome) => {
      const waiter = this.#waiters.shift();
      // A store with nothing to do does not keep the process alive.
      if (this.#waiters.length === 0) worker.unref();
      if (outcome.failure) waiter?.reject(fromFailure(outcome.failure));
      else waiter?.resolve(outcome.value);
    });
    worker.on('error', (error) => {
      cause = error;
    });
    worker.on('exit', () => this.#worker === worker && this.#mourn(cause));
    return worker;
  }

  #mourn(cause: unknown): void {
    const why = cause ? ` (${messageOf(cause)})` : '';
    const message = `${this.#settings.path} could not be used: its thread stopped${why}. All that was saved before is safe.`;
    const error = new AskUserError('unavailable', message, { cause });
    this.#worker = undefined;
    markIdle(this.#settings.gate);
    if (this.#waiters.length === 0) this.#untold = error;
    for (const { reject } of this.#waiters.splice(0)) reject(error);
    this.#onDeath();
  }
}

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Backoff, backoffMs } from '@askuser/core';
import type { Place } from '../background/files.ts';
import type { DetachedStatus } from '../background/replies.ts';
import { openLog, ownCommand } from '../background/spawn.ts';
import { messageOf } from '../failure.ts';
import { type RememberedWorker, workerPath } from './remembered.ts';

/** What a worker's process tells the server: that it takes tasks, or why it ends. */
export type WorkerReport = { isReady: true } | { isReady: false; message: string };

const restartBackoff: Backoff = { firstMs: 1_000, maxMs: 60_000 };
/** Longer than a worker takes to end its programs and hand their tasks back. */
const patienceMs = 15_000;

/** Keeps one worker's process running, from its creation until `stop()`. */
export class KeptWorker {
  readonly worker: RememberedWorker;
  readonly #place: Place;
  readonly #stopping = new AbortController();
  readonly #kept: Promise<void>;
  #child: ChildProcess | undefined;
  #state: Pick<DetachedStatus, 'state' | 'problem'> = { state: 'starting' };

  constructor(place: Place, worker: RememberedWorker) {
    this.#place = place;
    this.worker = worker;
    this.#kept = this.#keep();
  }

  get status(): DetachedStatus {
    const { name, runs } = this.worker;
    return { name, runs, ...this.#state, pid: this.#child?.pid, log: workerPath(this.#place, name, 'log') };
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#child?.kill('SIGTERM');
    const timer = setTimeout(() => this.#child?.kill('SIGKILL'), patienceMs);
    await this.#kept;
    clearTimeout(timer);
  }

  async #keep(): Promise<void> {
    const { signal } = this.#stopping;
    for (let failures = 0; !signal.aborted; failures++) {
      const startedAt = performance.now();
      this.#state = { state: 'failing', problem: await this.#runOnce().catch(messageOf) };
      this.#child = undefined;
      if (performance.now() - startedAt > restartBackoff.maxMs) failures = 0;
      await sleep(backoffMs(restartBackoff, failures), undefined, { signal }).catch(() => {});
    }
  }

  /** Resolves with why it ended. */
  async #runOnce(): Promise<string> {
    const { name, variables } = this.worker;
    const [node, ...args] = ownCommand('background-worker', this.#place);
    const log = openLog(workerPath(this.#place, name, 'log'));
    // Detached, so that a Ctrl+C of `askuser serve` reaches only the server, which stops its workers in order.
    const child = spawn(node as string, args, {
      detached: true,
      windowsHide: true,
      env: variables,
      stdio: ['ignore', log, log, 'ipc'],
    });
    closeSync(log);
    this.#child = child;
    let lastWords: string | undefined;
    child.on('message', (report: WorkerReport) => {
      if (report.isReady) this.#state = { state: 'running' };
      else lastWords = report.message;
    });
    const closed = once(child, 'close');
    // If this fails, the process has ended, and that is reported.
    child.send(this.worker, () => {});
    const [code, signal] = await closed;
    return lastWords ?? `It ended (${signal ?? `exit code ${code}`}).`;
  }
}

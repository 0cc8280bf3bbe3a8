import { isDeepStrictEqual } from 'node:util';
import type { Place } from '../background/files.ts';
import type { DetachedStatus } from '../background/replies.ts';
import { messageOf } from '../failure.ts';
import { tell } from '../output.ts';
import { KeptWorker } from './kept-worker.ts';
import { rememberedWorkers } from './remembered.ts';

/** Runs a server's remembered workers, each in a process of its own. */
export class Supervisor {
  readonly #place: Place;
  readonly #kept = new Map<string, KeptWorker>();
  #isClosed = false;
  #lastInLine: Promise<void> = Promise.resolve();

  constructor(place: Place) {
    this.#place = place;
  }

  get status(): DetachedStatus[] {
    return [...this.#kept.values()].map(({ status }) => status).sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Starts, replaces and stops workers until they are as the files say. One that is failing is tried again at once. */
  sync(): Promise<void> {
    this.#lastInLine = this.#lastInLine.then(() => this.#sync());
    return this.#lastInLine;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.sync();
  }

  async #sync(): Promise<void> {
    const wanted = this.#isClosed ? [] : rememberedWorkers(this.#place, (error) => tell(messageOf(error)));
    const outdated = [...this.#kept.values()].filter(
      ({ worker, status }) => status.state === 'failing' || !wanted.some((each) => isDeepStrictEqual(each, worker)),
    );
    await Promise.all(outdated.map((kept) => kept.stop()));
    for (const { worker } of outdated) this.#kept.delete(worker.name);
    for (const worker of wanted) {
      if (!this.#kept.has(worker.name)) this.#kept.set(worker.name, new KeptWorker(this.#place, worker));
    }
  }
}

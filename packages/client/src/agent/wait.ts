import type { Channel } from '../session/channel.ts';
import type { SendOptions } from '../session/commands.ts';
import { RETRY_WINDOW_MS } from '../session/retry.ts';

/** What a wait needs to know of a question or a task. */
export interface Progress {
  readonly id: string;
  readonly key: string;
  readonly status: string;
  readonly version?: number;
  readonly expiresAt?: number;
}

export interface WaitRequest<P extends Progress> {
  readonly key: string;
  /** Where the feed must look: at a user's questions, or a target's tasks. */
  readonly list: 'users' | 'targets';
  readonly name: string;
  /** Stands for the deadline until the server has given it. */
  readonly timeoutMs: number;
  /** Creates or reads the record. It is repeated whenever the feed may have missed something. */
  fetch(options: SendOptions): Promise<P>;
  onProgress?(progress: P): void;
}

const openStatuses = new Set(['pending', 'queued', 'running', 'parked']);
const lastTryMs = 1_000;

export function isOpen({ status }: Progress): boolean {
  return openStatuses.has(status);
}

/** Follows one question or task to its ending, through replies and feed events that may come in any order. */
export class Wait<P extends Progress> {
  readonly ending: Promise<P>;
  readonly #request: WaitRequest<P>;
  readonly #channel: Channel;
  readonly #onEnd: () => void;
  #resolve!: (ending: Progress) => void;
  #reject!: (reason: unknown) => void;
  #id: string | undefined;
  #version = -1;
  #expiresAt: number | undefined;
  /** Set while a fetch is under way: the events that came meanwhile, which may be newer than its reply. */
  #overtaking: P[] | undefined;
  #mustFetchAgain = false;
  #isOver = false;

  constructor(request: WaitRequest<P>, channel: Channel, onEnd: () => void) {
    this.#request = request;
    this.#channel = channel;
    this.#onEnd = onEnd;
    this.ending = new Promise((resolve, reject) => {
      this.#resolve = resolve as (ending: Progress) => void;
      this.#reject = reject;
    });
  }

  get isOverdue(): boolean {
    return this.#expiresAt !== undefined && this.#channel.now() >= this.#expiresAt + RETRY_WINDOW_MS - lastTryMs;
  }

  /** How long a command about this record is worth retrying. */
  get retryMs(): number {
    const timeLeftMs = this.#expiresAt === undefined ? this.#request.timeoutMs : this.#expiresAt - this.#channel.now();
    return Math.max(lastTryMs, timeLeftMs + RETRY_WINDOW_MS);
  }

  fetch(): void {
    this.#mustFetchAgain = this.#overtaking !== undefined;
    if (this.#mustFetchAgain || this.#isOver) return;
    const overtaking: P[] = [];
    this.#overtaking = overtaking;
    const options = { retryMs: this.retryMs, isPatient: this.#id !== undefined, isWanted: () => !this.#isOver };
    this.#request.fetch(options).then(
      (reply) => {
        this.#overtaking = undefined;
        // A server that keeps nothing across a restart has made the record anew.
        if (reply.id !== this.#id) [this.#id, this.#version] = [reply.id, -1];
        this.#expiresAt = reply.expiresAt;
        for (const progress of [reply, ...overtaking]) this.onProgress(progress);
        if (this.#mustFetchAgain) this.fetch();
      },
      (error: unknown) => this.fail(error),
    );
  }

  /** The feed tells of all that happens after its snapshot. What happened before has to be fetched. */
  onSnapshot(open: Readonly<Record<string, number>>): void {
    const version = this.#id === undefined ? undefined : open[this.#id];
    if (version === undefined || version > this.#version) this.fetch();
  }

  onProgress(progress: P): void {
    if (progress.id !== this.#id) {
      this.#overtaking?.push(progress);
      return;
    }
    const version = progress.version ?? (isOpen(progress) ? 0 : 1);
    if (this.#isOver || version <= this.#version) return;
    this.#version = version;
    this.#request.onProgress?.(progress);
    if (!isOpen(progress) && this.#finish()) this.#resolve(progress);
  }

  /** Returns false if the wait was already over. */
  fail(reason: unknown): boolean {
    if (!this.#finish()) return false;
    this.#reject(reason);
    return true;
  }

  #finish(): boolean {
    if (this.#isOver) return false;
    this.#isOver = true;
    this.#onEnd();
    return true;
  }
}

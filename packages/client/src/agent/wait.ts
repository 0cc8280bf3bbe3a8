import { isAskUserError } from '@askuser/core';
import { RETRY_WINDOW_MS } from '../session/retry.ts';
import type { Session } from '../session/session.ts';

/** What a wait needs to know of a question or a task. */
export interface Progress {
  readonly id: string;
  readonly key: string;
  readonly status: string;
  /** Rises with each change. Absent is 0. */
  readonly version?: number;
  readonly expiresAt: number;
}

interface WaitPlan<P extends Progress> {
  /** The command whose reply says how the record stands. A post can be repeated, so it serves as well as a get. */
  readonly operation: `${'questions' | 'tasks'}.${'post' | 'get'}`;
  readonly input: object;
  /** Stands for the deadline until the server has given it. */
  readonly timeoutMs: number;
  /** Whether even the first command waits out a rate limit. Its repeats always do. */
  readonly isPatient: boolean;
  onProgress?(progress: P): void;
}

type WaitState<P> =
  /** The feed will tell of whatever happens next. */
  | { readonly name: 'listening' }
  /**
   * The command is on its way. `overtaking` holds the events that came before its reply gave the record's id. With
   * `sendingStale`, the feed may have missed something since it left, so it must be sent once more.
   */
  | { readonly name: 'sending' | 'sendingStale'; readonly overtaking: P[] }
  | { readonly name: 'ended' };

const openStatuses = new Set(['pending', 'queued', 'running', 'parked']);
const lastTryMs = 1_000;

export function isOpen({ status }: Progress): boolean {
  return openStatuses.has(status);
}

/** Follows one question or task to its ending, through replies and feed events that may come in any order. */
export class Wait<P extends Progress = Progress> {
  readonly ending: Promise<P>;
  readonly #session: Session;
  readonly #plan: WaitPlan<P>;
  #resolve!: (ending: Progress) => void;
  #reject!: (reason: unknown) => void;
  #state: WaitState<P> = { name: 'listening' };
  /** The newest that is known of the record, from the first reply on. */
  #latest: { id: string; rank: number; expiresAt: number } | undefined;

  constructor(session: Session, plan: WaitPlan<P>) {
    this.#session = session;
    this.#plan = plan;
    this.ending = new Promise((resolve, reject) => {
      this.#resolve = resolve as (ending: Progress) => void;
      this.#reject = reject;
    });
  }

  /** The deadline is so long past that only one last try is left. */
  get isOverdue(): boolean {
    return this.#latest !== undefined && this.retryMs === lastTryMs;
  }

  /** How long a command about this record is worth retrying. */
  get retryMs(): number {
    const timeLeftMs = this.#latest ? this.#latest.expiresAt - this.#session.connector.now() : this.#plan.timeoutMs;
    return Math.max(lastTryMs, timeLeftMs + RETRY_WINDOW_MS);
  }

  /** Sends the plan's command: at the start, and again whenever the feed may have missed something. */
  send(): void {
    const state = this.#state;
    if (state.name === 'ended') return;
    if (state.name !== 'listening') {
      this.#state = { name: 'sendingStale', overtaking: state.overtaking };
      return;
    }
    this.#state = { name: 'sending', overtaking: [] };
    const { operation, input, isPatient } = this.#plan;
    const expiresAt = this.#latest?.expiresAt;
    const options = {
      retryMs: this.retryMs,
      isPatient: isPatient || expiresAt !== undefined,
      isBrief: true,
      isWanted: () => this.#state.name !== 'ended',
    };
    this.#session.commands.send(operation, input, options).then(
      (reply) => this.#onReply(reply as Progress as P),
      (error: unknown) => this.#onFailure(error, expiresAt),
    );
  }

  /** The feed tells of all that happens after its snapshot. What happened before has to be read. */
  onSnapshot(open: Readonly<Record<string, number>>): void {
    const latest = this.#latest;
    if (!latest || (open[latest.id] ?? Number.POSITIVE_INFINITY) > latest.rank) this.send();
  }

  onProgress(progress: P): void {
    const state = this.#state;
    if (state.name === 'ended') return;
    if (progress.id === this.#latest?.id) {
      if (rankOf(progress) > this.#latest.rank) this.#take(progress);
    } else if (state.name !== 'listening') state.overtaking.push(progress);
  }

  /** Returns false if the wait had already ended. */
  fail(reason: unknown): boolean {
    if (this.#state.name === 'ended') return false;
    this.#state = { name: 'ended' };
    this.#reject(reason);
    return true;
  }

  #onReply(reply: P): void {
    const state = this.#state;
    if (!('overtaking' in state)) return;
    this.#state = { name: 'listening' };
    // After the first reply, another id means that a server which keeps nothing has restarted and made the record anew.
    if (reply.id === this.#latest?.id) this.onProgress(reply);
    else this.#take(reply);
    for (const progress of state.overtaking) this.onProgress(progress);
    if (state.name === 'sendingStale') this.send();
  }

  #onFailure(error: unknown, expiresAtWhenSent: number | undefined): void {
    // The command was retried until the deadline that was known when it left, and the feed may have given a later one.
    const hasMoreTime = this.#latest?.expiresAt !== expiresAtWhenSent;
    if (hasMoreTime && isAskUserError(error, 'unavailable') && this.#state.name !== 'ended') {
      this.#state = { name: 'listening' };
      this.send();
    } else this.fail(error);
  }

  #take(progress: P): void {
    this.#latest = { id: progress.id, rank: rankOf(progress), expiresAt: progress.expiresAt };
    this.#plan.onProgress?.(progress);
    if (isOpen(progress)) return;
    this.#state = { name: 'ended' };
    this.#resolve(progress);
  }
}

/** An ending outranks every version of an open record. */
function rankOf(progress: Progress): number {
  return isOpen(progress) ? (progress.version ?? 0) : Number.POSITIVE_INFINITY;
}

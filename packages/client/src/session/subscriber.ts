import type { AskUserError, Beat } from '@askuser/core';
import { unreachable } from '../transports/errors.ts';
import { type Connector, needsNewConnection } from './connector.ts';
import { atEndOfTick, retryDelayMs } from './retry.ts';

interface SubscriberOptions<Event extends Beat> {
  readonly path: string;
  input(): unknown;
  /** The first event of each subscription is a snapshot. */
  onEvent(event: Event, isFirst: boolean): void;
  /** The subscriber keeps trying, whatever the error: a sign-in, a right or a server may come back. */
  onDown(error: AskUserError): void;
}

/** Stays subscribed to one feed: notices silence, and subscribes again after any failure. */
export class Subscriber<Event extends Beat> {
  readonly #connector: Connector;
  readonly #options: SubscriberOptions<Event>;
  #state: 'idle' | 'waiting' | 'opening' | 'open' | 'closed' = 'idle';
  #isInputStale = false;
  #failures = 0;
  #wasUnauthorized = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor(connector: Connector, options: SubscriberOptions<Event>) {
    this.#connector = connector;
    this.#options = options;
  }

  /** Subscribes with the input as it is now. If a snapshot is on its way, that comes first, so that each one arrives. */
  refresh(): void {
    if (this.#state === 'opening') this.#isInputStale = true;
    if (this.#state !== 'idle' && this.#state !== 'open') return;
    this.#state = 'waiting';
    atEndOfTick(() => this.#subscribe());
  }

  close(): void {
    this.#state = 'closed';
    this.#stop();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  #subscribe(): void {
    if (this.#state !== 'waiting') return;
    this.#stop();
    this.#state = 'opening';
    this.#isInputStale = false;
    try {
      this.#open();
    } catch (error) {
      // This runs from a timer, where a transport's throw would end the process.
      this.#onFailure(unreachable(error));
    }
  }

  #open(): void {
    const connector = this.#connector;
    let isCurrent = true;
    let isFirst = true;
    let quietChecks = 0;

    const { connection, release } = connector.use((error) => this.#onFailure(error));
    // Counted in checks, so that a blocked event loop is not taken for a dead connection.
    const watchForSilence = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        if (++quietChecks > 10) connector.drop(unreachable('The connection went silent.'));
        else watchForSilence();
      }, connector.silenceMs / 10);
    };
    watchForSilence();

    let unsubscribe: (() => void) | undefined;
    this.#unsubscribe = () => {
      isCurrent = false;
      release();
      unsubscribe?.();
    };
    unsubscribe = connection.subscribe(this.#options.path, this.#options.input(), {
      onData: (data) => {
        if (!isCurrent) return;
        const wasFirst = isFirst;
        [isFirst, quietChecks] = [false, 0];
        connector.heard(data as Event);
        if (wasFirst) {
          watchForSilence();
          [this.#state, this.#failures, this.#wasUnauthorized] = ['open', 0, false];
          if (this.#isInputStale) this.refresh();
        }
        this.#options.onEvent(data as Event, wasFirst);
      },
      onError: (error) => {
        if (!isCurrent) return;
        this.#stop();
        if (needsNewConnection(error)) connector.drop(error);
        this.#onFailure(error);
      },
    });
  }

  #onFailure(error: AskUserError): void {
    this.#stop();
    if (this.#state === 'closed') return;
    // A token may simply have expired. Nobody need hear of that unless a fresh one is refused too.
    const deservesFreshToken = error.code === 'unauthorized' && !this.#wasUnauthorized;
    this.#wasUnauthorized ||= deservesFreshToken;
    this.#state = 'waiting';
    this.#timer = setTimeout(() => this.#subscribe(), deservesFreshToken ? 0 : retryDelayMs(this.#failures++));
    if (!deservesFreshToken) this.#options.onDown(error);
  }
}

import { AskUserError, type Batch, type BatchReply, type Identity, merged, toError } from '@askuser/core';
import type { Input, OperationName, Output } from '@askuser/server/protocol';
import { atMost } from '../at-most.ts';
import { unreachable } from '../transports/errors.ts';
import { type Batchable, MOST_IN_BATCH, roughSize, toBatches } from './batches.ts';
import { type Connector, needsNewConnection } from './connector.ts';
import { atEndOfTick, RETRY_WINDOW_MS, retryDelayMs } from './retry.ts';

export interface SendOptions {
  /** How long to keep trying, once the client has connected. 30 s by default. */
  retryMs?: number;
  /** Asked before each retry. */
  isWanted?(): boolean;
  /** Waits out a rate limit. For the client's own housekeeping, whose refusal nobody could act on. */
  isPatient?: boolean;
  /** Asks for a question's `QuestionProgress` alone. The caller must read no other field of the result. */
  isBrief?: boolean;
  /** With `isBrief`: the user feed that need not repeat the ending in the reply. */
  feedId?: string;
}

interface Command extends SendOptions, Batchable {
  readonly entry: Batch['commands'][number];
  readonly giveUpAt: number;
  readonly sentAtTick: number;
  resolve(value: never): void;
  reject(error: AskUserError): void;
  wasUnauthorized?: boolean;
}

const lastCallsMs = 1_000;

/** Sends a tick's commands as one call, and is the one place where they are retried. Every command can be repeated. */
export class Commands {
  readonly #connector: Connector;
  readonly #identity: Identity;
  readonly #connectTimeoutMs: number;
  readonly #tickMs: number;
  readonly #unsettled = new Set<Command>();
  /** The calls in flight, each with the tick at which it was made. */
  readonly #calls = new Map<Promise<void>, number>();
  #ready: Command[] = [];
  #failed: Command[] = [];
  #failures = 0;
  #lastFailure: AskUserError | undefined;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #ticker: ReturnType<typeof setInterval> | undefined;
  // Silence is counted in ticks, so that a blocked event loop is not taken for a dead server.
  #tick = 0;
  #isClosed = false;

  constructor(connector: Connector, identity: Identity, connectTimeoutMs: number) {
    this.#connector = connector;
    this.#identity = identity;
    this.#connectTimeoutMs = connectTimeoutMs;
    this.#tickMs = Math.min(100, connectTimeoutMs / 4);
  }

  send<Op extends OperationName>(operation: Op, input: Input<Op>, options: SendOptions = {}): Promise<Output<Op>> {
    if (this.#isClosed) return Promise.reject(clientClosed());
    return new Promise((resolve, reject) => {
      const giveUpAt = Date.now() + (options.retryMs ?? RETRY_WINDOW_MS);
      const command: Command = {
        entry: options.isBrief ? [operation, input, options.feedId ?? true] : [operation, input],
        size: roughSize(input),
        mostInBatch: MOST_IN_BATCH,
        giveUpAt,
        sentAtTick: this.#tick,
        resolve,
        reject,
        ...options,
      };
      this.#unsettled.add(command);
      this.#ticker ??= setInterval(() => this.#onTick(), this.#tickMs);
      this.#enqueue(command);
    });
  }

  /** The server is known to be there, so nothing need wait out its backoff. */
  retryNow(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    for (const command of this.#failed.splice(0)) {
      if (command.isWanted?.() ?? true) this.#enqueue(command);
      else this.#reject(command, this.#unavailable(command));
    }
  }

  /** Gives what is on its way, such as a cancellation, a moment to arrive. The rest is rejected. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#flush();
    await atMost(lastCallsMs, Promise.all(this.#calls.keys()));
    clearTimeout(this.#retryTimer);
    clearInterval(this.#ticker);
    for (const command of this.#unsettled) this.#reject(command, clientClosed());
  }

  #enqueue(command: Command): void {
    if (this.#ready.push(command) === 1) atEndOfTick(() => this.#flush());
  }

  #flush(): void {
    const ready = this.#ready.filter((command) => this.#unsettled.has(command));
    this.#ready = [];
    for (const batch of toBatches(ready)) this.#call(batch);
  }

  #call(batch: Command[]): void {
    const call = this.#exchange(batch).then(
      (reply) => this.#onReply(batch, reply),
      (error: unknown) => this.#onFailure(batch, unreachable(error)),
    );
    this.#calls.set(call, this.#tick);
    call.then(() => this.#calls.delete(call));
  }

  #exchange(batch: Command[]): Promise<BatchReply> {
    return new Promise((resolve, reject) => {
      // A call that has just failed has its own reason, such as its size, and that must come first.
      const { connection, release } = this.#connector.use((error) => atEndOfTick(() => reject(error)));
      const input: Batch = merged(this.#identity, { commands: batch.map(({ entry }) => entry) });
      connection.call('batch', input).then(
        (reply) => {
          release();
          if (Array.isArray((reply as BatchReply | undefined)?.results)) resolve(reply as BatchReply);
          else reject(new AskUserError('unavailable', 'What answered is not an askuser server.'));
        },
        (thrown: unknown) => {
          const error = unreachable(thrown);
          const wasDropped = !release();
          if (!wasDropped && needsNewConnection(error)) this.#connector.drop(error);
          // That the connection is closed says less than the reason for dropping it, which is on its way.
          if (!wasDropped || error.code !== 'unavailable') reject(error);
        },
      );
    });
  }

  #onReply(batch: Command[], reply: BatchReply): void {
    this.#connector.heard(reply);
    const retriesBefore = this.#failed.length;
    reply.results.forEach((result, index) => {
      const command = batch[index];
      if (!command) return;
      command.wasUnauthorized = false;
      if (!result.error) {
        this.#unsettled.delete(command);
        command.resolve(result.value as never);
        return;
      }
      const error = toError(result.error);
      const isRateLimit = error.code === 'quota_exceeded' && error.retryAt !== undefined;
      if (error.code === 'unavailable' || (isRateLimit && command.isPatient)) this.#retry(command, error);
      else this.#reject(command, error);
    });
    // A server that puts off the rest of a large reply is not failing.
    if (this.#failed.length - retriesBefore < batch.length) this.#failures = 0;
  }

  #onFailure(batch: Command[], error: AskUserError): void {
    // A server that is busy is there, and is worth the whole window of retries.
    if (error.retryAt) this.#connector.hasConnected = true;
    // The server's limits are lower than ours. Halving finds what fits, and the one command that never will.
    if (error.code === 'invalid' && batch.length > 1 && !this.#isClosed) {
      for (const command of batch) {
        // Kept on the command: a socket closes over a large frame, and the retries must not merge the halves again.
        command.mostInBatch = Math.ceil(batch.length / 2);
        this.#enqueue(command);
      }
      return;
    }
    for (const command of batch) {
      // A token may simply have expired. It is only final when a fresh one is refused too.
      const deservesFreshToken = error.code === 'unauthorized' && !command.wasUnauthorized;
      command.wasUnauthorized ||= deservesFreshToken;
      if (error.code === 'unavailable' || deservesFreshToken) this.#retry(command, error);
      else this.#reject(command, error);
    }
  }

  #retry(command: Command, error: AskUserError): void {
    if (this.#isClosed || !this.#unsettled.has(command)) return;
    this.#lastFailure = error;
    this.#failed.push(command);
    this.#retryTimer ??= setTimeout(() => this.retryNow(), retryDelayMs(this.#failures++));
  }

  #onTick(): void {
    const msSince = (tick: number): number => (this.#tick - tick - 1) * this.#tickMs;
    const { hasConnected, silenceMs } = this.#connector;
    this.#tick++;
    const [oldestCall] = this.#calls.values();
    if (oldestCall !== undefined && msSince(oldestCall) >= silenceMs)
      this.#connector.drop(unreachable('It did not answer.'));
    const now = Date.now();
    for (const command of this.#unsettled) {
      const isOver = hasConnected ? now >= command.giveUpAt : msSince(command.sentAtTick) >= this.#connectTimeoutMs;
      if (isOver) this.#reject(command, this.#unavailable(command));
    }
    if (this.#unsettled.size + this.#calls.size > 0) return;
    clearInterval(this.#ticker);
    this.#ticker = undefined;
  }

  #unavailable({ entry }: Command): AskUserError {
    const { address, hasConnected } = this.#connector;
    const { key } = entry[1] as { key?: string };
    const cause = this.#lastFailure;
    const problem = hasConnected
      ? `The askuser server is out of reach at ${address}.`
      : `Could not reach ${address}. Is the askuser server running there?`;
    return new AskUserError('unavailable', `${problem} (${cause?.message ?? 'It did not answer.'})`, {
      cause,
      ...(key && { key }),
    });
  }

  #reject(command: Command, error: AskUserError): void {
    if (this.#unsettled.delete(command)) command.reject(error);
  }
}

export function clientClosed(): AskUserError {
  return new AskUserError('unavailable', 'The askuser client was closed.');
}

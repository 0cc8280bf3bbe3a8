import type { AskUserError } from '../errors.ts';

/**
 * A way to reach a server's tRPC router. It knows nothing of retries, heartbeats or reconnection: the clients do those,
 * the same way on every transport. Several clients can share one, because each opens a connection of its own.
 */
export interface Transport {
  /** Where it leads, for error messages. It must hold no secret. */
  readonly address: string;
  /** Returns at once; what is sent before the line is up waits for it. After a failure, the client connects again. */
  connect(): Connection;
}

/** Inputs and results are plain JSON. Every failure is an `AskUserError`; `unavailable` means "try again". */
export interface Connection {
  /** Runs a tRPC mutation. */
  call(path: string, input: unknown): Promise<unknown>;
  /** Starts a tRPC subscription, and returns a function that stops it. Any other ending is an error. */
  subscribe(path: string, input: unknown, observer: StreamObserver): () => void;
  /** Rejects the calls in flight, stops the subscriptions, and leaves no socket, timer or listener. */
  close(): void;
}

/** What a transport tells of a subscription's events, and of its failure. */
export interface StreamObserver {
  onData(data: unknown): void;
  onError(error: AskUserError): void;
}

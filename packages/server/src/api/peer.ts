import type { Identify } from '../access/access.ts';
import type { Api } from './api.ts';
import type { Replies } from './replies.ts';

/** The other end of one connection: a socket, a port, or an HTTP request. */
export interface Peer {
  readonly api: Api;
  /** Asked anew for each call, because a socket outlives its token. */
  readonly identify: Identify;
  readonly replies: Replies;
  readonly drained?: () => Promise<void> | undefined;
  /** Holds a call back, while a socket is owed too many replies. */
  readonly inTurn?: <Reply>(size: { commands: number; weight: number }, call: () => Promise<Reply>) => Promise<Reply>;
  /** Aborts when a socket or port closes. There, tRPC aborts the signals of subscriptions, and not those of calls. */
  readonly closed?: AbortSignal;
  /** Open feeds and long polls. */
  subscriptions: number;
  /** The weight of their inputs. */
  openWeight?: number;
}

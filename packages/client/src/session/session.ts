import {
  checkDuration,
  checkFilledText,
  type Identity,
  type Issue,
  issueAt,
  LIMITS,
  type Transport,
  throwIfInvalid,
} from '@askuser/core';
import { Channel } from './channel.ts';
import { Commands, clientClosed } from './commands.ts';

export interface ClientOptions {
  transport: Transport;
  /** How long a client that has never connected tries, before its calls reject `unavailable`. 5 s by default. */
  connectTimeoutMs?: number;
}

/** What agent and user clients both stand on. */
export interface Session {
  readonly channel: Channel;
  readonly commands: Commands;
  close(): Promise<void>;
}

export function createSession({ transport, connectTimeoutMs = 5_000 }: ClientOptions, identity: Identity): Session {
  const issues: Issue[] = [];
  if (typeof transport?.connect !== 'function')
    issues.push(issueAt('transport', 'is required, such as webSocketTransport({ url }).'));
  checkDuration(issues, 'connectTimeoutMs', connectTimeoutMs);
  checkFilledText(issues, identity.role === 'user' ? 'user' : 'name', identity.name, LIMITS.name);
  throwIfInvalid(issues);

  const channel = new Channel(transport);
  const commands = new Commands(channel, identity, connectTimeoutMs);
  let closing: Promise<void> | undefined;
  return {
    channel,
    commands,
    close() {
      closing ??= commands.close().then(() => channel.drop(clientClosed()));
      return closing;
    },
  };
}

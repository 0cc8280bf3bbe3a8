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
import { Commands, clientClosed } from './commands.ts';
import { Connector } from './connector.ts';

export interface ClientOptions {
  /** The way to the server, such as `webSocketTransport({ url })`. */
  transport: Transport;
  /** How long a client that has never connected tries, before its calls reject `unavailable`. 5 s by default. */
  connectTimeoutMs?: number;
}

/** What agent and user clients both stand on. */
export interface Session {
  readonly connector: Connector;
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

  const connector = new Connector(transport);
  const commands = new Commands(connector, identity, connectTimeoutMs);
  let closing: Promise<void> | undefined;
  return {
    connector,
    commands,
    close() {
      closing ??= commands.close().then(() => connector.drop(clientClosed()));
      return closing;
    },
  };
}

// One Socket Mode connection. The client's own reconnecting is off: when that fails, it rejects a promise that nobody can catch.
import { after, ChannelError } from '@askuser/core';
import { afterWsHasLoaded } from '@askuser/core/before-ws';
import { proxyFor } from '@askuser/server/outbound';
import { SocketModeClient } from '@slack/socket-mode';
import { type Access, clientOptions, explained, silent, TIMEOUT_MS } from './api.ts';

afterWsHasLoaded();

export interface Connection {
  /** Slack knew of no other connection of the app when it took this one. */
  readonly wasAlone: boolean;
  isOpen(): boolean;
  /** Resolves when another is needed: this one has ended, or Slack has said that it soon will. */
  readonly outworn: Promise<void>;
  close(): Promise<void>;
}

/** Left to itself, the client hangs up as soon as Slack asks for a new connection, and presses are lost until that is made. */
class PatientClient extends SocketModeClient {
  connectionCount = 1;

  protected override async onWebSocketMessage(...given: Parameters<SocketModeClient['onWebSocketMessage']>) {
    const { type, reason, num_connections = 1 } = readMessage(given[0]);
    if (type === 'hello') this.connectionCount = num_connections;
    const isRefresh = type === 'disconnect' && (reason === 'warning' || reason === 'refresh_requested');
    if (!isRefresh) return super.onWebSocketMessage(...given);
    this.emit('retiring');
  }
}

function readMessage(data: unknown): { type?: string; reason?: string; num_connections?: number } {
  try {
    return Object(JSON.parse(String(data)));
  } catch {
    return {};
  }
}

/** Resolves once Slack has greeted it. Rejects with a `ChannelError`, and leaves nothing open then. */
export async function connect<Envelope>(
  access: Access,
  signal: AbortSignal,
  receive: (envelope: Envelope) => void,
): Promise<Connection> {
  const closed = new AbortController();
  const client = new PatientClient({
    appToken: access.appToken,
    autoReconnectEnabled: false,
    logger: silent,
    clientOptions: clientOptions(access, signal),
    dispatcher: await proxyFor(new URL(access.apiUrl), closed.signal),
  });
  let isOpen = true;
  let fail: (error?: unknown) => void = () => {};
  let wearOut = (): void => {};
  const outworn = new Promise<void>((resolve) => {
    wearOut = resolve;
  });
  const onEnd = (): void => {
    isOpen = false;
    fail();
    wearOut();
  };
  async function close(): Promise<void> {
    signal.removeEventListener('abort', onEnd);
    await client.disconnect();
    closed.abort();
  }
  signal.addEventListener('abort', onEnd);
  client.on('slack_event', receive).on('retiring', wearOut).on('disconnected', onEnd);

  const cancel = after(TIMEOUT_MS, () => fail());
  try {
    await new Promise((resolve, reject) => {
      fail = reject;
      client.start().then(resolve, reject);
    });
    return { wasAlone: client.connectionCount <= 1, isOpen: () => isOpen, outworn, close };
  } catch (error) {
    await close();
    throw explained(error ?? new ChannelError('Slack did not take the connection.'), 'appToken');
  } finally {
    cancel();
  }
}

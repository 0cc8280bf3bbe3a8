// tRPC's WebSocket protocol, for askuser's clients and stock ones alike. tRPC's own adapter would make an AbortSignal,
// race promises and copy its options for each frame, which was a fifth of a round trip.
import { setMaxListeners } from 'node:events';
import type { AskUserError } from '@askuser/core';
import type { Api } from '../api/api.ts';
import type { Entry, Procedure } from '../api/connect.ts';
import { procedures } from '../api/procedures.ts';
import type { Tab } from '../budgets/tab.ts';
import { whyUnreadable, wireError, wireRefusal } from './errors.ts';
import {
  type CallMessage,
  encodeResult,
  leadingId,
  type Message,
  type ReplyTo,
  tokenIn,
  toMessage,
} from './messages.ts';
import { type FrameReader, pacedFrames } from './paced-frames.ts';

/** Whatever carries frames: a WebSocket, or a port. */
export interface Carrier extends Pick<FrameReader, 'stopReading'> {
  readonly tab: Tab;
  /** Whether the first frame holds the connection's parameters. */
  readonly sendsParams: boolean;
  connect(token: string | undefined): Entry;
  send(frame: string): void;
  close(): void;
}

export interface FrameHandler {
  onFrame(text: string, isBinary: boolean): void;
  onClose(): void;
}

const nobody: ReplyTo = { id: null };
const mostToldOfRefusal = 10_000;

export function serveFrames(api: Api, carrier: Carrier): FrameHandler {
  /** What stops each. */
  const subscriptions = new Map<ReplyTo['id'], () => void>();
  // Each long poll listens to it.
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  // Reading a signal's `aborted` is slow on Node 20.
  let isClosed = false;
  let entry: Entry | undefined;
  /** Why the connection was refused. The calls that were sent behind its first frame are told the same. */
  let whyRefused: string | undefined;

  const send = (frame: string): void => void (isClosed || carrier.send(frame));
  const reply = ({ id, jsonrpc }: ReplyTo, result: object): void => send(JSON.stringify({ id, jsonrpc, result }));
  const fail = ({ id, jsonrpc }: ReplyTo, error: object): void => send(JSON.stringify({ id, jsonrpc, error }));
  const sendData = (to: ReplyTo, procedure: Procedure, value: unknown): void =>
    reply(to, { type: 'data', data: encodeResult(procedure, value) });
  const refuse = (to: CallMessage, thrown: unknown): void => fail(to, wireRefusal(api.toPublicError(thrown), to.path));

  function open(readToken: () => string | undefined): void {
    try {
      entry = carrier.connect(readToken());
    } catch (thrown) {
      whyRefused = whyUnreadable(thrown);
      fail(nobody, wireError('PARSE_ERROR', whyRefused));
      setImmediate(carrier.close);
    }
  }

  function read(text: string, isBinary: boolean): void {
    if (!isBinary && (text === 'PING' || text === 'PONG')) {
      if (text === 'PING') send('PONG');
    } else if (!entry && whyRefused === undefined) open(() => tokenIn(parseFrame(text, isBinary)));
    else for (const message of messagesIn(text, isBinary)) onMessage(message);
  }

  function refuseUnread(text: string, refusal: AskUserError): void {
    const id = leadingId(text);
    if (id === null) carrier.close();
    else fail({ id }, wireRefusal(refusal));
  }

  /** A frame that cannot be read is refused whole, and gives none. */
  function messagesIn(text: string, isBinary: boolean): Message[] {
    try {
      const frame = parseFrame(text, isBinary);
      if (!Array.isArray(frame)) return [toMessage(frame)];
      if (frame.length <= api.limits.maxBatchSize) return frame.map(toMessage);
      refuseBatch(frame);
    } catch (thrown) {
      fail(nobody, wireError('PARSE_ERROR', whyUnreadable(thrown)));
    }
    return [];
  }

  /** Each call is told, so that none waits for ever. Too many to tell hear of it by the connection's closing. */
  function refuseBatch(unread: (Partial<Message> | null)[]): void {
    const error = wireError('BAD_REQUEST', 'Batch call exceeds maximum size');
    const calls = unread.filter(
      (each) => each?.method !== 'subscription.stop' && ['string', 'number'].includes(typeof each?.id),
    );
    const isTooMany = calls.length > mostToldOfRefusal;
    for (const call of calls.length > 0 && !isTooMany ? calls : [nobody]) fail(call as ReplyTo, error);
    if (isTooMany) setImmediate(carrier.close);
  }

  function onMessage(message: Message): void {
    if (message.id === null) fail(message, wireError('PARSE_ERROR', '`id` is required'));
    else if (message.method === 'subscription.stop') subscriptions.get(message.id)?.();
    else answer(message);
  }

  function answer(message: CallMessage): void {
    const { method, path } = message;
    const procedure = procedures.get(path);
    if (!entry) fail(message, wireError('PARSE_ERROR', whyRefused ?? '', path));
    else if (procedure?.type !== method)
      fail(message, wireError('NOT_FOUND', `No "${method}"-procedure on path "${path}"`, path));
    else if (method === 'subscription') subscribe(entry, procedure, message);
    else call(entry, procedure, message);
  }

  async function call(entry: Entry, procedure: Procedure, message: CallMessage): Promise<void> {
    try {
      sendData(message, procedure, await entry.call(procedure, message, closing.signal));
    } catch (thrown) {
      refuse(message, thrown);
    }
  }

  async function subscribe(entry: Entry, procedure: Procedure, message: CallMessage): Promise<void> {
    const { id, path } = message;
    if (subscriptions.has(id)) return fail(message, wireError('BAD_REQUEST', `Duplicate id ${id}`, path));
    const stopping = new AbortController();
    let isStopped = false;
    const stop = (): void => {
      isStopped = true;
      stopping.abort();
    };
    if (isClosed) stop();
    subscriptions.set(id, stop);
    let isAdmitted = false;
    try {
      const events = (await entry.call(procedure, message, stopping.signal)) as AsyncIterable<unknown>;
      isAdmitted = true;
      if (!isStopped) reply(message, { type: 'started' });
      for await (const event of events) if (!isStopped) sendData(message, procedure, event);
    } catch (thrown) {
      refuse(message, thrown);
    }
    subscriptions.delete(id);
    if (isAdmitted) reply(message, { type: 'stopped' });
  }

  function onClose(): void {
    isClosed = true;
    closing.abort();
    for (const stop of subscriptions.values()) stop();
  }

  if (!carrier.sendsParams) open(() => undefined);
  const onFrame = pacedFrames(carrier.tab, { read, refuse: refuseUnread, stopReading: carrier.stopReading });
  return { onFrame, onClose };
}

function parseFrame(text: string, isBinary: boolean): unknown {
  if (isBinary) throw new Error('The frame is binary. Send JSON in text frames.');
  return JSON.parse(text);
}

// Calls and results as tRPC's protocol writes them, with superjson.
import { isRecord } from '@askuser/core';
import { parseConnectionParamsFromUnknown } from '@trpc/server/http';
import superjson, { type SuperJSONResult } from 'superjson';
import type { Procedure, Sent } from '../api/connect.ts';
import { encodeValue } from './encode-value.ts';

/** What a reply repeats of the message that it answers. */
export interface ReplyTo {
  readonly id: string | number | null;
  readonly jsonrpc?: '2.0';
}

export interface CallMessage extends ReplyTo, Sent {
  readonly method: Procedure['type'];
  readonly path: string;
}

export type Message = CallMessage | (ReplyTo & { readonly method: 'subscription.stop' });

/** The input was parsed for this call alone, so superjson's usual deep copy would be wasted. */
export function decodeInput(sent: unknown): unknown {
  return superjson.deserialize(sent as SuperJSONResult, { inPlace: true });
}

/** Only superjson's `meta` can make a value hold an object twice. */
export function isTree(sent: unknown): boolean {
  return (sent as SuperJSONResult).meta === undefined;
}

/** Plain JSON under `json` is what superjson would make of it. */
export function encodeResult({ isPlainJson }: Procedure, json: unknown): object {
  return isPlainJson ? { json } : encodeValue(json);
}

/** Throws if this is no message of the protocol. */
export function toMessage(envelope: unknown): Message {
  if (!isRecord(envelope)) throw new Error('Not an object');
  const { id, jsonrpc, method, params } = envelope;
  if (id !== null && typeof id !== 'string' && typeof id !== 'number') throw new Error('Invalid request id');
  if (jsonrpc !== undefined && jsonrpc !== '2.0') throw new Error('Must be JSONRPC 2.0');
  if (method === 'subscription.stop') return { id, jsonrpc, method };
  if (method !== 'query' && method !== 'mutation' && method !== 'subscription')
    throw new Error('Invalid procedure type');
  if (!isRecord(params)) throw new Error('Not an object');
  if (typeof params.path !== 'string') throw new Error('Invalid string');
  const input = decodeInput(params.input);
  return { id, jsonrpc, method, path: params.path, input, envelope, isTree: isTree(params.input) };
}

/** The id of a frame that will not be parsed, if it comes first, as it does from askuser's clients and tRPC's. */
export function leadingId(frame: string): ReplyTo['id'] {
  const [, text, number] = /^\{"id":(?:"(\w{1,64})"|(\d{1,15}),)/.exec(frame) ?? [];
  return text ?? (number ? Number(number) : null);
}

/** The name in a frame that has yet to be parsed, if it comes early, as it does from askuser's clients. */
export function leadingName(frame: string): string | undefined {
  return /"name":"([^"]*)"/.exec(frame.slice(0, 512))?.[1];
}

/** The token in a `connectionParams` message. Throws if this is not one. */
export function tokenIn(message: unknown): string | undefined {
  if (!isRecord(message)) throw new Error('Malformed TRPCConnectionParamsMessage');
  return parseConnectionParamsFromUnknown(message.data)?.token;
}

// What the server stores for a channel. All of this is stored, so a change here is a change of format.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AskUserError, type Clock } from '@askuser/core';
import { NAMED_ONLY } from '../broker/scope/reader.ts';
import type { NewMessage, Store } from '../stores/store.ts';

type RecordStore = Pick<Store, 'read' | 'commit'>;

export interface Write<Value> {
  /** Undefined deletes it. */
  readonly value: Value | undefined;
  /** From then on it is pruned like a question that has ended. Null keeps it for ever. */
  readonly endsAt: number | null;
  /** For the outbox, in the same commit. */
  readonly messages?: readonly NewMessage[];
}

// A store never deletes a scope, so there is a fixed number: enough that different messages seldom wait for each other.
const scopesPerChannel = 16;
const mostConflicts = 50;

/** 22 characters that stand for these parts. */
export function digestOf(...parts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
}

/** One channel's values, by key. Each is a row with no labels in a scope that is no person's, so no list or feed has it. */
export class ChannelRecords {
  readonly #channel: string;
  readonly #store: RecordStore;
  readonly #clock: Clock;
  /** The last change in line for each scope. Side by side, this server's own changes would conflict. */
  readonly #lastInLine = new Map<string, Promise<unknown>>();

  constructor(channel: string, store: RecordStore, clock: Clock) {
    this.#channel = channel;
    this.#store = store;
    this.#clock = clock;
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    return (await this.#read<Value>(this.#placeOf(key))).value;
  }

  /** Writes what `change` makes of the current value, or nothing if it gives undefined. Resolves with the value after. */
  update<Value>(
    key: string,
    change: (value: Value | undefined) => Write<Value> | undefined,
  ): Promise<Value | undefined> {
    const place = this.#placeOf(key);
    const run = (): Promise<Value | undefined> => this.#commit(place, change);
    const updated = (this.#lastInLine.get(place.scope) ?? Promise.resolve()).then(run, run);
    this.#lastInLine.set(place.scope, updated);
    return updated;
  }

  /** Commits messages for the outbox, with nothing to keep. */
  async post(messages: readonly NewMessage[]): Promise<void> {
    await this.update('post', () => ({ value: undefined, endsAt: null, messages }));
  }

  async #commit<Value>(
    { scope, id }: Place,
    change: (value: Value | undefined) => Write<Value> | undefined,
  ): Promise<Value | undefined> {
    for (let conflicts = 0; conflicts < mostConflicts; conflicts++) {
      const { rev, value } = await this.#read<Value>({ scope, id });
      const write = change(value);
      if (!write) return value;
      const time = this.#clock.now();
      const endedAt = write.value === undefined ? time : write.endsAt;
      // As text, so that the memory store gives back a copy, as the others do.
      const data = { kind: 'channel', json: JSON.stringify(write.value) };
      const rows = [{ id, scope, key: null, endedAt, labels: null, data }];
      const commit = { expectedRev: rev, rev: rev + 1, time, dueAt: null, rows, messages: write.messages ?? [] };
      if ((await this.#store.commit(scope, commit)) === 'ok') return write.value;
      // Servers that keep colliding must fall out of step.
      await sleep(Math.random() * conflicts);
    }
    throw new AskUserError('unavailable', "Too many servers are changing a channel's records at once. Try again.");
  }

  async #read<Value>({ scope, id }: Place): Promise<{ rev: number; value: Value | undefined }> {
    const { rev, named } = await this.#store.read(scope, { since: NAMED_ONLY, ids: [id], keys: [] });
    const json = (named[0]?.data as { json?: string } | undefined)?.json;
    return { rev, value: json === undefined ? undefined : JSON.parse(json) };
  }

  #placeOf(key: string): Place {
    const digest = digestOf(key);
    const scope = `c/${this.#channel}/${digest.charCodeAt(0) % scopesPerChannel}`;
    return { scope, id: `${scope}/${digest}` };
  }
}

interface Place {
  readonly scope: string;
  readonly id: string;
}

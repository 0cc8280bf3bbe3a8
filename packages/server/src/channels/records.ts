// What the server stores for a channel. All of this is stored, so a change here is a change of format.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AskUserError, type Clock } from '@askuser/core';
import { NAMED_ONLY } from '../broker/scope/reader.ts';
import type { NewMessage, Row, Store } from '../stores/store.ts';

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

  /** Deletes the values that `mayGo`, rows and all, and resolves with their keys. It needs a store that erases. */
  async erase<Value>(
    keys: readonly string[],
    mayGo: (key: string, value: Value, endsAt: number | null) => boolean,
  ): Promise<string[]> {
    const byScope = new Map<string, Map<string, string>>();
    for (const key of keys) {
      const { scope, id } = this.#placeOf(key);
      byScope.set(scope, (byScope.get(scope) ?? new Map()).set(id, key));
    }
    const erasing = [...byScope].map(([scope, keysById]) =>
      this.#untilCommitted(async () => {
        const { rev, named } = await this.#store.read(scope, {
          since: NAMED_ONLY,
          ids: [...keysById.keys()],
          keys: [],
        });
        const keyOf = ({ id }: Row): string => keysById.get(id) as string;
        const going = named.filter(
          (row) => valueIn(row) === undefined || mayGo(keyOf(row), valueIn(row) as Value, row.endedAt),
        );
        const erasures = going.map(({ id }) => ({ rowId: id }));
        const commit = { expectedRev: rev, rev: rev + 1, time: this.#clock.now(), dueAt: null, rows: [], messages: [] };
        const isDone = going.length === 0 || (await this.#store.commit(scope, { ...commit, erasures })) === 'ok';
        return isDone ? { value: going.map(keyOf) } : undefined;
      }),
    );
    return (await Promise.all(erasing)).flat();
  }

  #commit<Value>(
    { scope, id }: Place,
    change: (value: Value | undefined) => Write<Value> | undefined,
  ): Promise<Value | undefined> {
    return this.#untilCommitted(async () => {
      const { rev, value } = await this.#read<Value>({ scope, id });
      const write = change(value);
      if (!write) return { value };
      const time = this.#clock.now();
      const endedAt = write.value === undefined ? time : write.endsAt;
      // As text, so that the memory store gives back a copy, as the others do.
      const data = { kind: 'channel', json: JSON.stringify(write.value) };
      const rows = [{ id, scope, key: null, endedAt, labels: null, data }];
      const commit = { expectedRev: rev, rev: rev + 1, time, dueAt: null, rows, messages: write.messages ?? [] };
      return (await this.#store.commit(scope, commit)) === 'ok' ? write : undefined;
    });
  }

  /** `attempt` gives undefined after a conflict. */
  async #untilCommitted<Value>(attempt: () => Promise<{ value: Value } | undefined>): Promise<Value> {
    for (let conflicts = 0; conflicts < mostConflicts; conflicts++) {
      const done = await attempt();
      if (done) return done.value;
      // Servers that keep colliding must fall out of step.
      await sleep(Math.random() * conflicts);
    }
    throw new AskUserError('unavailable', "Too many servers are changing a channel's records at once. Try again.");
  }

  async #read<Value>({ scope, id }: Place): Promise<{ rev: number; value: Value | undefined }> {
    const { rev, named } = await this.#store.read(scope, { since: NAMED_ONLY, ids: [id], keys: [] });
    return { rev, value: valueIn(named[0]) as Value | undefined };
  }

  #placeOf(key: string): Place {
    const digest = digestOf(key);
    const scope = `c/${this.#channel}/${digest.charCodeAt(0) % scopesPerChannel}`;
    return { scope, id: `${scope}/${digest}` };
  }
}

function valueIn(row: Row | undefined): unknown {
  const json = (row?.data as { json?: string } | undefined)?.json;
  return json === undefined ? undefined : JSON.parse(json);
}

interface Place {
  readonly scope: string;
  readonly id: string;
}

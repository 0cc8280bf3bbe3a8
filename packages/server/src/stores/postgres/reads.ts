import { toRow } from '../sql/records.ts';
import type { Row, ScopeRead, Store } from '../store.ts';
import { Batcher } from './batcher.ts';
import type { Query } from './database.ts';
import type { Slots } from './slots.ts';

/** A reply ends with the read that takes it past this size. */
const mostReplyBytes: number = 4 * 2 ** 20;

/** `read` and `scopeOf`, each of which shares a query with the others that wait. `schema` is quoted. */
export function createReads(query: Query, schema: string, slots: Slots): Required<Pick<Store, 'read' | 'scopeOf'>> {
  const reads = new Batcher<string, ScopeRead>(slots, {
    mostInFlight: 2,
    bytesOf: (json) => json.length,
    send: async (all) =>
      toReads(await query(`select * from ${schema}.askuser_read_many($1, $2)`, [`[${all.join()}]`, mostReplyBytes])),
  });
  const scopes = new Batcher<string, string | undefined>(slots, {
    mostInFlight: 2,
    bytesOf: (id) => id.length,
    async send(ids) {
      const rows = await query(
        `select (select scope from ${schema}.askuser_records where id = wanted) from unnest($1::text[]) as wanted`,
        [ids],
      );
      return rows.map(([scope]) => scope ?? undefined);
    },
  });
  return {
    read(name, { since, ids, keys, maxBytes = Number.POSITIVE_INFINITY, caller }) {
      const room = maxBytes > Number.MAX_SAFE_INTEGER ? null : Math.floor(maxBytes);
      return reads.call(caller, () => JSON.stringify({ name, since, ids, keys, room }));
    },
    scopeOf: (id, caller) => scopes.call(caller, () => id),
  };
}

interface PartialRead extends ScopeRead {
  readonly rows: Row[];
  readonly named: Row[];
  omitted?: { id: string; bytes: number }[];
}

function toReads(reply: readonly (string | null)[][]): ScopeRead[] {
  const reads: PartialRead[] = [];
  for (const values of reply) {
    const [data, part, bytes] = values.slice(-3);
    const read = reads.at(-1);
    if (part === 'head' || !read) {
      const [rev, time, purgedRev, now] = JSON.parse(data ?? '') as [number, number, number, number];
      reads.push({ rev, time, purgedRev, now, rows: [], named: [] });
    } else if (part === 'omitted') {
      read.omitted ??= [];
      read.omitted.push({ id: values[0] ?? '', bytes: Number(bytes) });
    } else {
      const row = toRow(values);
      if (part !== 'named') read.rows.push(row);
      if (part !== 'rows') read.named.push(row);
    }
  }
  return reads;
}

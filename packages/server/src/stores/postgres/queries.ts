// Each method is one statement, and so one round trip, one snapshot and one transaction.
import pg from 'pg';
import { listStatement } from '../sql/list.ts';
import { mostPurgedInStep, purgeInSteps } from '../sql/purge.ts';
import { mostDue, recordColumns, toInstant, toRow, toValues } from '../sql/records.ts';
import type { Row, Store } from '../store.ts';
import type { Query } from './database.ts';

export type Queries = Omit<Store, 'open' | 'watch' | 'close'>;

const serializationFailure = '40001';

export function createQueries(query: Query, schemaName: string): Queries {
  const schema = pg.escapeIdentifier(schemaName);
  const [scopes, records, outbox] = ['scopes', 'records', 'outbox'].map((name) => `${schema}.askuser_${name}`);

  async function queryJson<Result>(text: string, values?: readonly unknown[]): Promise<Result> {
    return JSON.parse((await query(text, values))[0]?.[0] ?? 'null') as Result;
  }

  return {
    async read(scope, { since, ids, keys }) {
      const parts = await query(`select * from ${schema}.askuser_read($1, $2, $3, $4)`, [scope, since, ids, keys]);
      const part = (name: string): (string | null)[][] => parts.filter((values) => values.at(-1) === name);
      const [rev, time, purgedRev, now] = JSON.parse(part('head')[0]?.at(-2) ?? '') as [number, number, number, number];
      return { rev, time, purgedRev, now, rows: part('rows').map(toRow), named: part('named').map(toRow) };
    },

    async commit(scope, { expectedRev, rev, time, dueAt, rows, messages }) {
      const values = [
        ...[scope, expectedRev, rev, time, dueAt],
        JSON.stringify(rows.map((row) => ({ v: toValues(row) }))),
        messages.length > 0 ? JSON.stringify(messages) : null,
      ];
      try {
        const [outcome] = await query(`select ${schema}.askuser_commit($1, $2, $3, $4, $5, $6, $7)`, values);
        return outcome?.[0] === 'ok' ? 'ok' : 'conflict';
      } catch (error) {
        // How a conflict shows in a database whose default isolation level has been raised.
        if ((error as { cause?: { code?: string } }).cause?.code === serializationFailure) return 'conflict';
        throw error;
      }
    },

    async get(id): Promise<Row | undefined> {
      return (await query(`select ${recordColumns} from ${records} where id = $1`, [id])).map(toRow)[0];
    },

    async list(wanted) {
      const { text, values } = listStatement(wanted, {
        from: () => `${records}`,
        id: 'id collate "POSIX"',
        placeholder: (position) => `$${position}`,
      });
      return (await query(text, values)).map(toRow);
    },

    poll: ({ known, prefixes, dueBy }) =>
      queryJson(
        `with due as (select name from ${scopes} where due_at <= $3 order by due_at limit ${mostDue})
        select json_build_object(
          'changed', array(
            select key from json_each_text($1)
            where value::bigint <> coalesce((select rev from ${scopes} where name = key), 0)
          ),
          'active', array(
            select distinct name from unnest($2::text[]) as prefix, lateral (
              select name from ${scopes} where due_at is not null
              and name collate "POSIX" >= prefix and name collate "POSIX" < prefix || chr(127) offset 0
            ) as found
          ),
          'due', array(select name from due),
          'nextDueAt', (
            select due_at from ${scopes} where due_at is not null
            order by due_at limit 1 offset (select count(*) from due)
          ),
          'now', floor(extract(epoch from clock_timestamp()) * 1000)
        )`,
        [JSON.stringify(Object.fromEntries(known)), prefixes, dueBy],
      ),

    async takeMessages({ topic, now, holdUntil, limit }) {
      const rows = await query(
        `with due as materialized (
          select id, due_at, position from ${outbox} where topic = $1 and due_at <= $2
          order by due_at, position limit $4 for update skip locked
        ), taken as (
          update ${outbox} set attempts = attempts + 1, due_at = $3 where id = any(array(select id from due))
          returning id, body, attempts
        )
        select id, body, attempts, due_at, position from taken join due using (id)
        union all
        select null, null, null, (
          select due_at from ${outbox} where topic = $1 and id not in (select id from due) order by due_at limit 1
        ), null
        order by due_at, position`,
        [topic, now, holdUntil, limit],
      );
      return {
        messages: rows.flatMap(([id, body, attempts]) =>
          id ? { id, topic, body: body ?? '', attempts: Number(attempts) } : [],
        ),
        nextDueAt: toInstant(rows.find(([id]) => id === null)?.[3]),
      };
    },

    async settleMessages(outcomes) {
      const delivered = outcomes.filter(({ retryAt }) => retryAt === null).map(({ id }) => id);
      const failed = outcomes.filter(({ retryAt }) => retryAt !== null);
      await query(
        `with deleted as (delete from ${outbox} where id = any($1))
        update ${outbox} set due_at = ($3::bigint[])[array_position($2, id)] where id = any($2::text[])`,
        [delivered, failed.map(({ id }) => id), failed.map(({ retryAt }) => retryAt)],
      );
    },

    purge: (before) =>
      purgeInSteps(before, (instant) =>
        queryJson(`select ${schema}.askuser_purge($1, $2)`, [instant, mostPurgedInStep]),
      ),

    count: () =>
      queryJson(
        `select json_build_object(
          'live', (
            select coalesce(json_object_agg(status, total), '{}') from (
              select status, count(*) as total from ${records}
              where ended_at is null and user_label is not null group by status
            ) as totals
          ),
          'messages', (select count(*) from ${outbox})
        )`,
      ),
  };
}

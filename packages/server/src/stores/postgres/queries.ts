// The calls that share no query. Each is one statement, and so one round trip, one snapshot and one transaction.
import { AskUserError } from '@askuser/core';
import { listStatement } from '../sql/list.ts';
import { mostPurgedInStep, purgeInSteps } from '../sql/purge.ts';
import { mostDue, recordColumns, toInstant, toRow, toScannedRow } from '../sql/records.ts';
import type { Row, RowPlace, Store, TakenMessages, TakeQuery } from '../store.ts';
import type { Query } from './database.ts';

export type Queries = Required<
  Pick<
    Store,
    | ('get' | 'getBlob' | 'list' | 'scan' | 'poll' | 'takeMessages' | 'settleMessages' | 'purge' | 'count' | 'check')
    | ('findAbout' | 'scopes' | 'purgeIn')
  >
>;

// As a range, which the planner takes to be narrow while it has no statistics, so that it uses the index.
const hasDeadline = `due_at between ${Number.MIN_SAFE_INTEGER} and ${Number.MAX_SAFE_INTEGER}`;

/** `schema` is quoted. */
export function createQueries(query: Query, schema: string): Queries {
  const [scopes, records, outbox, blobs, subjects] = ['scopes', 'records', 'outbox', 'blobs', 'subjects'].map(
    (name) => `${schema}.askuser_${name}`,
  );

  async function queryJson<Result>(text: string, values?: readonly unknown[]): Promise<Result> {
    return JSON.parse((await query(text, values))[0]?.[0] ?? 'null') as Result;
  }

  async function takeShares({
    topic,
    now,
    holdUntil,
    shares,
  }: Required<Omit<TakeQuery, 'limit'>>): Promise<TakenMessages> {
    const values = [topic, now, holdUntil, shares.map(({ lane }) => lane), shares.map(({ count }) => count)];
    const rows = await query(`select * from ${schema}.askuser_take($1, $2, $3, $4, $5)`, values);
    const nextDueAt = toInstant(rows.pop()?.[4]);
    return {
      messages: rows.flatMap(([id, body, attempts, lane]) =>
        id ? { id, topic, body: body ?? '', attempts: Number(attempts), lane: lane ?? '' } : [],
      ),
      dueLanes: rows.flatMap(([id, , , lane, dueAt]) => (id ? [] : { lane: lane ?? '', dueAt: Number(dueAt) })),
      nextDueAt,
    };
  }

  return {
    async get(id): Promise<Row | undefined> {
      return (await query(`select ${recordColumns} from ${records} where id = $1`, [id])).map(toRow)[0];
    },

    async getBlob(rowId, index) {
      const [[body] = []] = await query(`select body from ${blobs} where row_id = $1 and position = $2`, [
        rowId,
        index,
      ]);
      return body ?? undefined;
    },

    async list(wanted) {
      const { text, values } = listStatement(wanted, {
        from: () => `${records}`,
        id: 'id collate "POSIX"',
        placeholder: (position) => `$${position}`,
      });
      const { maxBytes = Number.POSITIVE_INFINITY } = wanted;
      if (maxBytes > Number.MAX_SAFE_INTEGER) return (await query(text, values)).map(toRow);
      // Until it is sent, large data is only a pointer, which knows its size.
      const sized = `select ${recordColumns} from (
          select *, sum(octet_length(data)) over (order by id collate "POSIX" desc rows unbounded preceding) as total
          from (${text}) as page
        ) as sized where total - octet_length(data) < $${values.length + 1} order by total`;
      return (await query(sized, [...values, Math.max(1, Math.ceil(maxBytes))])).map(toRow);
    },

    async scan({ tenant, from, before, limit, maxBytes }) {
      const values = [tenant, from, before, limit, Math.min(Number.MAX_SAFE_INTEGER, Math.ceil(maxBytes))];
      const text = `select ${recordColumns}, sort_id from ${schema}.askuser_scan($1, $2, $3, $4, $5)`;
      return (await query(text, values)).map(toScannedRow);
    },

    async findAbout({ subject, before = '\x7f', limit }) {
      const rows = await query(
        `select row_id, (select scope from ${records} where id = row_id) from ${subjects}
        where subject = $1 and row_id < $2 order by row_id desc limit $3`,
        [subject, before, limit],
      );
      return rows.map(([id, scope]) => ({ id, scope }) as RowPlace);
    },

    async scopes(prefix) {
      const rows = await query(`select name from ${scopes} where name >= $1 and name < $2`, [prefix, `${prefix}\x7f`]);
      return rows.flat() as string[];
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
            select name from ${scopes} where cardinality($2::text[]) > 0 and name ^@ any($2) and ${hasDeadline}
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

    async takeMessages({ topic, now, holdUntil, limit, shares }) {
      if (shares) return takeShares({ topic, now, holdUntil, shares });
      const rows = await query(
        // It must not begin with "with due" or "with ready", by which the database knows and refuses older servers.
        `with oldest as materialized (
          select id, due_at, position from ${outbox} where topic = $1 and due_at <= $2
          order by due_at, position limit $4 for update skip locked
        ), taken as (
          update ${outbox} set attempts = attempts + 1, due_at = $3 where id = any(array(select id from oldest))
          returning id, body, attempts
        )
        select id, body, attempts, due_at, position from taken join oldest using (id)
        union all
        select null, null, null, (
          select due_at from ${outbox} where topic = $1 and id not in (select id from oldest) order by due_at limit 1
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

    async purge(before, orphans) {
      const deleted = await purgeInSteps(before, (instant) =>
        queryJson(`select ${schema}.askuser_purge_unneeded($1, $2)`, [instant, mostPurgedInStep]),
      );
      if (orphans) {
        await purgeInSteps(orphans.dueBefore, (dueBefore) =>
          queryJson(
            `with deleted as (
              delete from ${outbox} where id in (select id from ${outbox} where due_at < $1 and topic <> all($2) limit $3)
              returning id
            ) select nullif(count(*), 0) from deleted`,
            [dueBefore, orphans.exceptTopics, mostPurgedInStep],
          ),
        );
      }
      return deleted;
    },

    purgeIn: (names, before) =>
      purgeInSteps(before, (instant) =>
        queryJson(`select ${schema}.askuser_purge_in($1, $2, $3)`, [names, instant, mostPurgedInStep]),
      ),

    async check() {
      const [[isReadOnly] = []] = await query("select current_setting('transaction_read_only')");
      if (isReadOnly === 'on') throw new AskUserError('unavailable', 'PostgreSQL is unavailable: it is read-only.');
    },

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

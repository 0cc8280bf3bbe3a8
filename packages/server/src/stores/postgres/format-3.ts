import { purgeOf } from './format-1.ts';
import { commitFunction, commitParameters } from './format-2.ts';
import { plpgsql } from './plpgsql.ts';

export const format3 = (schema: string): string =>
  [shutOutFormat2, endedIndexes, lanes, purge].map((part) => part(schema)).join('\n');

/**
 * A server that knows only format 2 may still run, and would take an answer from someone who has been revoked. As with
 * format 1, it can read but not write.
 */
const shutOutFormat2 = (schema: string): string => `
  -- In the order in which a running server takes them.
  lock table ${schema}.askuser_scopes, ${schema}.askuser_records, ${schema}.askuser_outbox;

  create or replace function ${schema}.askuser_refuse() returns void ${plpgsql(`
    begin
      raise 'this database has format 3, which this askuser cannot write. Upgrade askuser.'
        using errcode = 'cannot_connect_now';
    end`)};

  create or replace function ${schema}.askuser_commit_many(${commitParameters()}
  ) returns boolean[] ${plpgsql(`begin perform ${schema}.askuser_refuse(); end`)};
  create or replace function ${schema}.askuser_purge_step(_before bigint, _limit integer)
  returns bigint ${plpgsql(`begin perform ${schema}.askuser_refuse(); end`)};

  -- A call that is waiting for this migration's locks goes on with the function that it began with, and taking
  -- messages was never a function. Both are known by their statements.
  drop trigger askuser_refuse_format_1 on ${schema}.askuser_records;
  drop trigger askuser_refuse_format_1 on ${schema}.askuser_outbox;
  create trigger askuser_refuse_older before insert or delete on ${schema}.askuser_records
    when (current_query() ~ '[.]askuser_(commit|commit_many|purge|purge_step)[(][$0-9, ]+[)]$')
    execute function ${schema}.askuser_refuse_statement();
  create trigger askuser_refuse_older before update of attempts on ${schema}.askuser_outbox
    when (current_query() ~ '^with (due|ready) as materialized ')
    execute function ${schema}.askuser_refuse_statement();`;

/** A live row is found by the live indexes, so its commit need not write to these too. */
const endedIndexes = (schema: string): string =>
  Object.entries({ user: 'user_label', workflow: 'user_label, workflow', agent: 'agent_label', parent: 'parent' })
    .map(
      ([name, labels]) => `
  drop index ${schema}.askuser_by_${name};
  create index askuser_by_${name} on ${schema}.askuser_records (${labels}, id collate "POSIX")
    where ended_at is not null and ${labels.split(',')[0]} is not null;`,
    )
    .join('');

const lanes = (schema: string): string => `
  alter table ${schema}.askuser_outbox add lane text collate "C" not null default '';
  create index askuser_outbox_lanes on ${schema}.askuser_outbox (topic collate "POSIX", lane, due_at, position);
  ${commitFunction(schema, 'askuser_commit_batch', true)}

  -- Takes each lane's share. Rows with no id follow: one for each lane that has more due, and one with no lane either,
  -- for the next message that is not yet due.
  create function ${schema}.askuser_take(_topic text, _now bigint, _hold_until bigint, _lanes text[], _counts integer[])
  returns table (id text, body text, attempts integer, lane text, due_at bigint) ${plpgsql(`
    #variable_conflict use_column
    begin
      if cardinality(_lanes) > 0 then
        return query with oldest as materialized (
          select due.* from unnest(_lanes, _counts) as share(name, most), lateral (
            select id, due_at, position from ${schema}.askuser_outbox
            where topic collate "POSIX" = _topic and lane = share.name and due_at <= _now
            order by due_at, position limit share.most for update skip locked
          ) as due
        ), taken as (
          update ${schema}.askuser_outbox set attempts = attempts + 1, due_at = _hold_until
          where id = any(array(select id from oldest)) returning id, body, attempts, lane
        )
        select id, body, attempts, lane, due_at from taken join oldest using (id) order by due_at, position;
      end if;
      if (select min(due_at) from ${schema}.askuser_outbox where topic = _topic) <= _now then
        -- Steps from each lane to the next, past all its messages.
        return query with recursive heads as (
          (select lane, due_at from ${schema}.askuser_outbox where topic collate "POSIX" = _topic order by lane, due_at limit 1)
          union all
          select following.* from heads, lateral (
            select lane, due_at from ${schema}.askuser_outbox where topic collate "POSIX" = _topic and lane > heads.lane
            order by lane, due_at limit 1
          ) as following
        )
        select null::text, null::text, null::integer, lane, due_at from heads where due_at <= _now;
      end if;
      return query select null::text, null::text, null::integer, null::text, min(due_at)
        from ${schema}.askuser_outbox where topic = _topic and due_at > _now;
    end`)};`;

const purge = (schema: string): string => `
  -- Returns how many rows it deleted, or null if it found none. It keeps the children of an open task, and their claims.
  create function ${schema}.askuser_purge_unneeded(_before bigint, _limit integer) returns bigint ${purgeOf(schema, unneeded(schema))};`;

const unneeded = (schema: string): string => `
        select id, scope from ${schema}.askuser_records as ended
        where ended_at < _before and (
          select ended_at is null from ${schema}.askuser_records where id = case
            when starts_with(ended.id, 'claim/')
            then (select parent from ${schema}.askuser_records where id = substr(ended.id, 7))
            else ended.parent
          end
        ) is not true
        order by ended_at limit _limit`;

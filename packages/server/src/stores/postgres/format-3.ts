import { purgeOf } from './format-1.ts';
import { type CommitAdditions, commitFunction, commitParameters } from './format-2.ts';
import { plpgsql } from './plpgsql.ts';

export const format3 = (schema: string): string =>
  [shutOutFormat2, endedIndexes, erasing, lanes, purge].map((part) => part(schema)).join('\n');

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

const erasing = (schema: string): string => `
  create table ${schema}.askuser_subjects (
    subject text collate "C" not null,
    row_id text collate "C" not null,
    primary key (subject, row_id)
  );
  create index askuser_subjects_by_row on ${schema}.askuser_subjects (row_id collate "POSIX");
  create function ${schema}.askuser_delete_subjects() returns trigger ${plpgsql(`
    begin
      delete from ${schema}.askuser_subjects where row_id collate "POSIX" = any(array(select id from deleted));
      return null;
    end`)};
  create trigger askuser_delete_subjects after delete on ${schema}.askuser_records referencing old table as deleted
    execute function ${schema}.askuser_delete_subjects();

  -- Erasing finds a webhook's message by the id of its question or task. A body may hold an escaped NUL, which
  -- PostgreSQL's JSON functions refuse.
  update ${schema}.askuser_outbox set id = coalesce(substring(body from '"data":[{]"id":"([0-9a-z_]+)"') || '/', '') || id
  where topic like 'webhook%';`;

/** `_erasing` has a list for each of the commits' `freeKeys`, `erasures` and `subjects`. Nearly every call leaves it out. */
const erasingInCommit = (schema: string): CommitAdditions => ({
  parameter: ', _erasing json default null',
  beforeScopes: `
      if _erasing is not null then
        _clashing := _clashing || array(
          select owner from json_to_recordset(_erasing -> 'freeKeys') as given(owner integer, key text)
          where (
            select id from ${schema}.askuser_records where key = given.key and scope = _names[owner] collate "POSIX"
          ) is not null
        );
      end if;`,
  beforeRecords: `
      if _erasing is not null then
        for _commit in
          select * from json_to_recordset(_erasing -> 'erasures') as given(owner integer, "rowId" text, "keepsRow" boolean)
          where _made[owner]
        loop
          -- The character after a slash is 0.
          delete from ${schema}.askuser_outbox where id >= _commit."rowId" || '/' and id < _commit."rowId" || '0';
          if _commit."keepsRow" is null then
            delete from ${schema}.askuser_records where id = _commit."rowId";
          end if;
        end loop;
        insert into ${schema}.askuser_subjects (subject, row_id)
          select subject, "rowId"
          from json_to_recordset(_erasing -> 'subjects') as given(owner integer, "rowId" text, subject text)
          where _made[owner] on conflict do nothing;
      end if;`,
});

const lanes = (schema: string): string => `
  alter table ${schema}.askuser_outbox add lane text collate "C" not null default '';
  create index askuser_outbox_lanes on ${schema}.askuser_outbox (topic collate "POSIX", lane, due_at, position);
  ${commitFunction(schema, 'askuser_commit_batch', true, erasingInCommit(schema))}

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
  create function ${schema}.askuser_purge_unneeded(_before bigint, _limit integer) returns bigint ${purgeOf(
    schema,
    unneeded(schema, 'ended_at < _before', 'ended_at'),
  )};
  -- The sum keeps the index on ended_at, which has every scope's rows, out of the choice.
  create function ${schema}.askuser_purge_in(_names text[], _before bigint, _limit integer) returns bigint ${purgeOf(
    schema,
    unneeded(schema, 'scope = any(_names) and ended_at + 0 < _before', 'scope, rev'),
  )};`;

const unneeded = (schema: string, condition: string, order: string): string => `
        select id, scope from ${schema}.askuser_records as ended
        where ${condition} and (
          select ended_at is null from ${schema}.askuser_records where id = case
            when starts_with(ended.id, 'claim/') or (starts_with(ended.id, 'file/') and ended.ended_at > 1)
            then (select parent from ${schema}.askuser_records where id = split_part(ended.id, '/', 2))
            else ended.parent
          end
        ) is not true
        order by ${order} limit _limit`;

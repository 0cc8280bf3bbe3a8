import { plpgsql } from './plpgsql.ts';

// Not shared with the queries: a migration must stay as it was released.
export const columns = 'id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data';

export const format1 = (schema: string): string => `
  create table ${schema}.askuser_migrations (
    format integer primary key,
    applied_at timestamptz not null default now()
  );

  create table ${schema}.askuser_scopes (
    name text collate "C" primary key,
    rev bigint not null,
    time bigint not null,
    purged_rev bigint not null default 0,
    due_at bigint
  );
  create index askuser_due on ${schema}.askuser_scopes (due_at) where due_at is not null;
  create index askuser_active on ${schema}.askuser_scopes (name collate "POSIX") where due_at is not null;

  create table ${schema}.askuser_records (
    id text collate "C" primary key,
    scope text collate "C" not null,
    rev bigint not null,
    key text collate "C",
    ended_at bigint,
    user_label text collate "C",
    agent_label text collate "C",
    parent text collate "C",
    workflow text collate "C",
    status text collate "C",
    data text not null
  ) with (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 5000);
  create unique index askuser_by_key on ${schema}.askuser_records (key, scope collate "POSIX") where key is not null;
  create index askuser_by_rev on ${schema}.askuser_records (scope, rev);
  create index askuser_by_end on ${schema}.askuser_records (ended_at) where ended_at is not null;
  create index askuser_by_user on ${schema}.askuser_records (user_label, id collate "POSIX");
  create index askuser_by_workflow on ${schema}.askuser_records (user_label, workflow, id collate "POSIX");
  create index askuser_by_agent on ${schema}.askuser_records (agent_label, id collate "POSIX");
  create index askuser_by_parent on ${schema}.askuser_records (parent, id collate "POSIX") where parent is not null;
  create index askuser_live_by_scope on ${schema}.askuser_records (scope collate "POSIX") where ended_at is null;
  create index askuser_live_by_user on ${schema}.askuser_records (user_label, id collate "POSIX")
    where ended_at is null and user_label is not null;
  create index askuser_live_by_agent on ${schema}.askuser_records (agent_label, id collate "POSIX")
    where ended_at is null and agent_label is not null;
  create index askuser_live_by_parent on ${schema}.askuser_records (parent, id collate "POSIX")
    where ended_at is null and parent is not null;

  create table ${schema}.askuser_outbox (
    id text collate "C" primary key,
    position bigint generated always as identity,
    topic text collate "C" not null,
    due_at bigint not null,
    attempts integer not null default 0,
    body text not null
  );
  create index askuser_outbox_due on ${schema}.askuser_outbox (topic, due_at, position);

  -- Stable, so that all its statements see one snapshot. The first row is the scope's, as a JSON array in "data".
  create function ${schema}.askuser_read(_scope text, _since bigint, _ids text[], _keys text[])
  returns table (
    id text, scope text, key text, ended_at bigint, user_label text, agent_label text, parent text, workflow text,
    status text, data text, part text
  ) stable ${plpgsql(`
    #variable_conflict use_column
    declare
      _head ${schema}.askuser_scopes;
    begin
      select * into _head from ${schema}.askuser_scopes where name = _scope;
      part := 'head';
      data := json_build_array(
        coalesce(_head.rev, 0), coalesce(_head.time, 0), coalesce(_head.purged_rev, 0),
        floor(extract(epoch from clock_timestamp()) * 1000)
      );
      return next;
      if _since is null then
        return query select ${columns}, 'rows' from ${schema}.askuser_records
          where scope = _scope collate "POSIX" and ended_at is null;
      elsif _since < _head.rev then
        return query select ${columns}, 'rows' from ${schema}.askuser_records where scope = _scope and rev > _since;
      end if;
      if cardinality(_ids) > 0 then
        return query select ${columns}, 'named' from ${schema}.askuser_records
          where id = any(_ids) and scope = _scope collate "POSIX";
      end if;
      if cardinality(_keys) > 0 then
        return query select found.*, 'named' from unnest(_keys) as wanted, lateral (
          select ${columns} from ${schema}.askuser_records where key = wanted and scope = _scope collate "POSIX" limit 1
        ) as found;
      end if;
    end`)};

  create function ${schema}.askuser_commit(
    _scope text, _expected_rev bigint, _rev bigint, _time bigint, _due_at bigint, _records json, _messages json
  ) returns text ${plpgsql(`
    begin
      -- Where the database is set to answer before the disk has the data, this transaction is an exception.
      if current_setting('synchronous_commit') = 'off' then
        perform set_config('synchronous_commit', 'on', true);
      end if;
      if _expected_rev = 0 then
        insert into ${schema}.askuser_scopes (name, rev, time, due_at) values (_scope, _rev, _time, _due_at)
          on conflict do nothing;
      else
        update ${schema}.askuser_scopes set rev = _rev, time = _time, due_at = _due_at
          where name = _scope and rev = _expected_rev;
      end if;
      if not found then
        return 'conflict';
      end if;
      insert into ${schema}.askuser_records (${columns}, rev)
        select v[1], v[2], v[3], v[4]::bigint, v[5], v[6], v[7], v[8], v[9], v[10], _rev
        from json_to_recordset(_records) as given(v text[])
        on conflict (id) do update
        set rev = excluded.rev, ended_at = excluded.ended_at, status = excluded.status, data = excluded.data;
      if _messages is not null then
        insert into ${schema}.askuser_outbox (id, topic, body, due_at)
          select id, topic, body, _time from json_to_recordset(_messages) as given(id text, topic text, body text);
      end if;
      return 'ok';
    end`)};

  -- Returns how many rows it deleted, or null if it found none.
  create function ${schema}.askuser_purge(_before bigint, _limit integer) returns bigint ${purgeOf(schema, oldest(schema))};
  `;

const oldest = (schema: string): string => `
        select id, scope from ${schema}.askuser_records where ended_at < _before order by ended_at limit _limit`;

/** A function that deletes the rows which `query` gives. Format 3 is made with it too. */
export const purgeOf = (schema: string, query: string): string =>
  plpgsql(`
    declare
      _ids text[];
      _scopes text[];
      _deleted bigint;
    begin
      select array_agg(id), array_agg(distinct scope) into _ids, _scopes from (${query}
      ) as oldest;
      if _ids is null then
        return null;
      end if;
      -- Scopes before rows, as in a commit, and in one order, so that nobody can deadlock.
      perform from ${schema}.askuser_scopes where name = any(_scopes) order by name for update;
      -- A row may have come back to life meanwhile. The sum keeps the index on ended_at out of the choice.
      with deleted as (
        delete from ${schema}.askuser_records where id = any(_ids) and ended_at + 0 < _before returning scope, rev
      ), marked as (
        update ${schema}.askuser_scopes
        set purged_rev = greatest(purged_rev, (select max(deleted.rev) from deleted where scope = name))
        where name = any(_scopes)
      )
      select count(*) into _deleted from deleted;
      return _deleted;
    end`);

import { columns } from './format-1.ts';
import { plpgsql } from './plpgsql.ts';

const now = 'floor(extract(epoch from clock_timestamp()) * 1000)';

export const format2 = (schema: string): string =>
  [tables, endBreakers, shutOutFormat1, blobs, scan, readMany, commitMany, changes]
    .map((part) => part(schema))
    .join('\n');

const tables = (schema: string): string => `
  -- In the order in which a running server takes them.
  lock table ${schema}.askuser_scopes, ${schema}.askuser_records, ${schema}.askuser_outbox;

  -- The server for which the scope's next turn is kept, from when until when, and how long it had waited by then.
  alter table ${schema}.askuser_scopes
    add turn_holder text, add turn_from bigint, add turn_until bigint, add turn_waited_ms bigint;
  drop index ${schema}.askuser_active;

  -- A row for each transaction of commits, with their notes as JSON. It is soon deleted, so not worth compressing.
  create table ${schema}.askuser_changes (
    xid xid8 not null default pg_current_xact_id(),
    notes text not null
  ) with (toast_tuple_target = 8160);
  alter table ${schema}.askuser_changes alter notes set storage external;
  create index askuser_changes_by_xid on ${schema}.askuser_changes (xid);

  -- One row. The changes that "trimmed" sees are gone, and those that "marked" sees go next.
  create table ${schema}.askuser_trims (
    is_only boolean primary key default true check (is_only),
    epoch text,
    marked pg_snapshot,
    marked_at bigint,
    trimmed pg_snapshot,
    highest_trimmed xid8
  );
  insert into ${schema}.askuser_trims default values;`;

/**
 * A breaker is now an ended row, so that pruning frees it. Its data may hold an escaped NUL, which PostgreSQL's JSON
 * functions refuse. In a name a quote is escaped, so only the field itself can match.
 */
const endBreakers = (schema: string): string => `
  update ${schema}.askuser_records set ended_at = greatest(
    (select time from ${schema}.askuser_scopes where name = scope),
    least(ceil(coalesce(substring(data from '[{,]"retryAt":([0-9][0-9.e+]*)')::numeric, 0)), ${Number.MAX_SAFE_INTEGER})
  )
  where ended_at is null and user_label is null and starts_with(id, scope || '/breaker/');`;

/** A server that knows only format 1 may still run. It can read, so its clients hear of endings, but not write. */
const shutOutFormat1 = (schema: string): string => `
  -- That server takes this state for a failure that may pass, so its clients keep trying until they reach a new one.
  create function ${schema}.askuser_refuse() returns void ${plpgsql(`
    begin
      raise 'this database has format 2, which this askuser cannot write. Upgrade askuser.'
        using errcode = 'cannot_connect_now';
    end`)};
  create function ${schema}.askuser_refuse_statement() returns trigger ${plpgsql(`
    begin
      perform ${schema}.askuser_refuse();
    end`)};

  create or replace function ${schema}.askuser_commit(
    _scope text, _expected_rev bigint, _rev bigint, _time bigint, _due_at bigint, _records json, _messages json
  ) returns text ${plpgsql(`begin perform ${schema}.askuser_refuse(); end`)};
  alter function ${schema}.askuser_purge rename to askuser_purge_step;
  create function ${schema}.askuser_purge(_before bigint, _limit integer)
  returns bigint ${plpgsql(`begin perform ${schema}.askuser_refuse(); end`)};

  -- A commit that is waiting for this migration's locks goes on with the function that it began with, and taking
  -- messages was never a function. Both are known by how their statements end or begin.
  create trigger askuser_refuse_format_1 before insert on ${schema}.askuser_records
    when (current_query() like '%.askuser_commit($1, $2, $3, $4, $5, $6, $7)')
    execute function ${schema}.askuser_refuse_statement();
  create trigger askuser_refuse_format_1 before update of attempts on ${schema}.askuser_outbox
    when (current_query() like 'with due as materialized %')
    execute function ${schema}.askuser_refuse_statement();`;

// A foreign key would be looked at whenever any record is updated.
const blobs = (schema: string): string => `
  create table ${schema}.askuser_blobs (
    row_id text collate "C" not null,
    position integer not null,
    body text not null,
    primary key (row_id, position)
  );
  create function ${schema}.askuser_delete_blobs() returns trigger ${plpgsql(`
    begin
      delete from ${schema}.askuser_blobs where row_id = any(array(select id from deleted));
      return null;
    end`)};
  create trigger askuser_delete_blobs after delete on ${schema}.askuser_records referencing old table as deleted
    execute function ${schema}.askuser_delete_blobs();`;

const tenant = "split_part(scope, '/', 2)";
const sortId = 'coalesce(sort_id, id) collate "POSIX"';
const isQuestion = "key is not null and left(scope, 2) = 'q/'";

// The index is on expressions, so that no stored row has to be written again.
const scan = (schema: string): string => `
  alter table ${schema}.askuser_records add sort_id text collate "C";
  create index askuser_by_tenant on ${schema}.askuser_records (${tenant}, (${sortId})) where ${isQuestion};

  -- With sorting off, only that index can give the order.
  create function ${schema}.askuser_scan(_tenant text, _from text, _before text, _limit integer, _most_bytes bigint)
  returns setof ${schema}.askuser_records stable set enable_sort = off ${plpgsql(`
    declare
      _row ${schema}.askuser_records;
      _sent bigint := 0;
    begin
      for _row in
        select * from ${schema}.askuser_records
        where ${isQuestion} and ${tenant} = _tenant and ${sortId} >= _from and ${sortId} < _before
        order by ${sortId} desc limit _limit
      loop
        return next _row;
        _sent := _sent + octet_length(_row.data);
        exit when _sent >= _most_bytes;
      end loop;
    end`)};`;

/** Gives the row in `_row`, or only its size if it does not fit. Until it is sent, large data is only a pointer. */
const giveRow = `
  bytes := octet_length(_row.data);
  id := _row.id;
  if bytes > _room then
    part := 'omitted';
    scope := null; key := null; ended_at := null; user_label := null; agent_label := null; parent := null;
    workflow := null; status := null; data := null;
  else
    part := _row.part;
    scope := _row.scope; key := _row.key; ended_at := _row.ended_at; user_label := _row.user_label;
    agent_label := _row.agent_label; parent := _row.parent; workflow := _row.workflow; status := _row.status;
    data := _row.data;
    _room := _room - bytes;
    _sent := _sent + bytes;
  end if;
  _sent := _sent + 100;
  return next;`;

const readMany = (schema: string): string => `
  -- Stable, so that all its statements see one snapshot. Each read starts with its scope's row, as a JSON array in
  -- "data". Once "_most_bytes" have been sent, the reads that are left get no answer.
  create function ${schema}.askuser_read_many(_reads json, _most_bytes bigint)
  returns table (
    id text, scope text, key text, ended_at bigint, user_label text, agent_label text, parent text, workflow text,
    status text, data text, part text, bytes integer
  ) stable ${plpgsql(`
    #variable_conflict use_column
    declare
      _read record;
      _head ${schema}.askuser_scopes;
      _row record;
      _named text[];
      _room bigint;
      _sent bigint := 0;
    begin
      for _read in
        select * from json_to_recordset(_reads) as given(name text, since bigint, ids text[], keys text[], room bigint)
      loop
        exit when _sent >= _most_bytes;
        select * into _head from ${schema}.askuser_scopes where name = _read.name;
        id := null; scope := null; key := null; ended_at := null; user_label := null; agent_label := null;
        parent := null; workflow := null; status := null;
        part := 'head';
        data := json_build_array(coalesce(_head.rev, 0), coalesce(_head.time, 0), coalesce(_head.purged_rev, 0), ${now});
        return next;
        continue when _head.name is null;
        _room := _read.room;
        _named := _read.ids;
        if cardinality(_read.keys) > 0 then
          _named := _named || array_remove(array(
            select (select id from ${schema}.askuser_records where key = wanted and scope = _read.name collate "POSIX")
            from unnest(_read.keys) as wanted
          ), null);
        end if;
        if cardinality(_named) > 0 then
          for _row in
            select ${columns}, case when coalesce(rev > _read.since, ended_at is null) then 'both' else 'named' end as part
            from ${schema}.askuser_records where id = any(_named) and scope = _read.name collate "POSIX"
          loop ${giveRow} end loop;
        end if;
        if _read.since is null then
          for _row in
            select ${columns}, 'rows' as part from ${schema}.askuser_records
            where scope = _read.name collate "POSIX" and ended_at is null and id not in (select unnest(_named))
          loop ${giveRow} end loop;
        elsif _read.since < _head.rev then
          for _row in
            select ${columns}, 'rows' as part from ${schema}.askuser_records
            where scope = _read.name and rev > _read.since and id not in (select unnest(_named))
          loop ${giveRow} end loop;
        end if;
      end loop;
    end`)};`;

/** A turn that was kept by a clock that has since stepped back is over, as is one whose time has run out. */
const mayTakeTurn = `(
  turn_holder is null or turn_holder = _server or _now not between turn_from and turn_until
  or _commit.waited_ms > turn_waited_ms + (_now - turn_from)
)`;

/** `lanes` is what format 3 adds. */
export const commitParameters = (lanes = ''): string => `
    _server text, _turn_ms bigint,
    _names text[], _expected_revs bigint[], _revs bigint[], _times bigint[], _due_ats bigint[], _waits bigint[],
    _notes text[],
    _record_owners integer[], _ids text[], _scopes text[], _keys text[], _ended_ats bigint[], _users text[],
    _agents text[], _parents text[], _workflows text[], _statuses text[], _data text[],
    _message_owners integer[], _message_ids text[], _topics text[], ${lanes} _bodies text[],
    _blob_owners integer[] default null, _blob_row_ids text[] default null, _blob_positions integer[] default null,
    _blob_bodies text[] default null, _sort_ids text[] default null`;

const commitMany = (schema: string): string => commitFunction(schema, 'askuser_commit_many', false);

/** What format 3 adds for erasing: a last parameter, and statements that come before the scopes and before the records. */
export interface CommitAdditions {
  readonly parameter: string;
  readonly beforeScopes: string;
  readonly beforeRecords: string;
}

export const commitFunction = (schema: string, name: string, hasLanes: boolean, more?: CommitAdditions): string => `
  -- Commits, records, messages and blobs come as an array for each column. An owner is the position of a commit, and
  -- no scope comes twice. Returns whether each commit was made.
  create function ${schema}.${name}(${commitParameters(hasLanes ? '_lanes text[],' : '')}${more?.parameter ?? ''}
  ) returns boolean[] ${plpgsql(`
    declare
      _commit record;
      _now bigint;
      _clashing integer[];
      _made boolean[] := array_fill(false, array[cardinality(_names)]);
    begin
      -- Where the database is set to answer before the disk has the data, this transaction is an exception.
      if current_setting('synchronous_commit') = 'off' then
        perform set_config('synchronous_commit', 'on', true);
      end if;
      -- A scope that someone keeps locked must not hold up the others. The store tries again in smaller batches.
      if cardinality(_names) > 1 then
        perform set_config('lock_timeout', '250ms', true);
      end if;
      -- Keys need no lock: whoever takes one after this also moves the scope's revision.
      _clashing := array(
        select distinct owner from unnest(_record_owners, _ids, _scopes, _keys) as given(owner, id, scope, key)
        where key is not null and id <> (
          select id from ${schema}.askuser_records where key = given.key and scope = given.scope collate "POSIX"
        )
      );${more?.beforeScopes ?? ''}
      -- Every server takes its scopes in one order, so that nobody can deadlock.
      for _commit in
        select * from unnest(_names, _expected_revs, _revs, _times, _due_ats, _waits)
          with ordinality as given(name, expected_rev, rev, time, due_at, waited_ms, position)
        where position <> all(_clashing) order by name collate "C"
      loop
        _now := floor(date_part('epoch', clock_timestamp()) * 1000);
        if _commit.expected_rev = 0 then
          insert into ${schema}.askuser_scopes (name, rev, time, due_at)
            values (_commit.name, _commit.rev, _commit.time, _commit.due_at) on conflict do nothing;
        else
          update ${schema}.askuser_scopes
            set rev = _commit.rev, time = _commit.time, due_at = _commit.due_at, turn_holder = null
            where name = _commit.name and rev = _commit.expected_rev and ${mayTakeTurn};
        end if;
        if found then
          _made[_commit.position] := true;
        elsif _commit.waited_ms is not null then
          update ${schema}.askuser_scopes
            set turn_holder = _server, turn_from = _now, turn_until = _now + _turn_ms, turn_waited_ms = _commit.waited_ms
            where name = _commit.name and ${mayTakeTurn};
        end if;
      end loop;
      if not true = any(_made) then
        return _made;
      end if;${more?.beforeRecords ?? ''}

      insert into ${schema}.askuser_records (${columns}, sort_id, rev)
        select ${columns}, sort_id, _revs[owner] from unnest(
          _record_owners, _ids, _scopes, _keys, _ended_ats, _users, _agents, _parents, _workflows, _statuses, _data,
          _sort_ids
        ) as given(owner, ${columns}, sort_id) where _made[owner]
        on conflict (id) do update
        set rev = excluded.rev, ended_at = excluded.ended_at, status = excluded.status, data = excluded.data,
          sort_id = excluded.sort_id;
      if _blob_owners is not null then
        insert into ${schema}.askuser_blobs (row_id, position, body)
          select row_id, position, body
          from unnest(_blob_owners, _blob_row_ids, _blob_positions, _blob_bodies) as given(owner, row_id, position, body)
          where _made[owner];
      end if;
      if cardinality(_message_ids) > 0 then
        insert into ${schema}.askuser_outbox (id, topic, body, due_at${hasLanes ? ', lane' : ''})
          select id, topic, body, _times[owner]${hasLanes ? ', lane' : ''}
          from unnest(_message_owners, _message_ids, _topics, _bodies${hasLanes ? ', _lanes' : ''})
            as given(owner, id, topic, body${hasLanes ? ', lane' : ''})
          where _made[owner];
      end if;
      insert into ${schema}.askuser_changes (notes)
        select string_agg(note, ',') from unnest(_notes, _made) as given(note, is_made) where is_made;
      return _made;
    end`)};`;

const changes = (schema: string): string => `
  -- Transaction ids compare only within one epoch. A restore makes the tables anew, a failover or a recovery starts
  -- another process, and a crash, after which ids may be used again, resets the statistics.
  create function ${schema}.askuser_epoch() returns text stable ${plpgsql(`
    begin
      return concat_ws(
        '/', (select tableoid from ${schema}.askuser_trims where is_only),
        extract(epoch from pg_postmaster_start_time()), (select extract(epoch from stats_reset) from pg_stat_archiver)
      );
    end`)};

  -- The notes of the transactions that the snapshot "_seen" did not see, and the present one does; null for a gap.
  create function ${schema}.askuser_changes_since(
    _epoch text, _seen pg_snapshot, _most_rows integer, _most_bytes bigint,
    out epoch text, out snapshot pg_snapshot, out notes text
  ) stable ${plpgsql(`
    #variable_conflict use_column
    declare
      _trims ${schema}.askuser_trims;
      -- These and all from "_next" on. To go by the oldest would make an app's long transaction cost more and more.
      _running xid8[] := array(select pg_snapshot_xip(_seen));
      _next xid8 := pg_snapshot_xmax(_seen);
    begin
      epoch := ${schema}.askuser_epoch();
      snapshot := pg_current_snapshot();
      if _epoch is distinct from epoch or _next > pg_snapshot_xmax(snapshot) then
        return;
      end if;
      select * into _trims from ${schema}.askuser_trims where is_only;
      if _trims.epoch = _epoch and (_trims.highest_trimmed >= _next or exists (
        select from unnest(_running) as xid
        where xid <= _trims.highest_trimmed and pg_visible_in_snapshot(xid, _trims.trimmed)
      )) then
        return;
      end if;
      with unseen as materialized (
        select notes from ${schema}.askuser_changes where xid = any(_running)
        union all
        select notes from ${schema}.askuser_changes where xid >= _next and xid < pg_snapshot_xmax(snapshot)
        limit _most_rows + 1
      )
      select (select coalesce(string_agg(notes, ','), '') from unseen) into notes
      where (select count(*) <= _most_rows and coalesce(sum(octet_length(notes)), 0) <= _most_bytes from unseen);
    end`)};

  -- The clock says only when to trim. What was trimmed is recorded, so a clock that steps can hide no gap.
  create function ${schema}.askuser_trim_changes(_keep_ms bigint) returns void ${plpgsql(`
    declare
      _trims ${schema}.askuser_trims;
      _epoch text := ${schema}.askuser_epoch();
      _now bigint := ${now};
      _highest xid8;
    begin
      select * into _trims from ${schema}.askuser_trims where is_only for update skip locked;
      if not found then
        return;
      elsif _trims.epoch is distinct from _epoch then
        -- Ids that are yet to come were restored from another database.
        delete from ${schema}.askuser_changes where xid >= pg_snapshot_xmax(pg_current_snapshot());
        update ${schema}.askuser_trims
          set epoch = _epoch, marked = pg_current_snapshot(), marked_at = _now, trimmed = null, highest_trimmed = null
          where is_only;
      elsif abs(_now - _trims.marked_at) >= _keep_ms then
        with deleted as (
          delete from ${schema}.askuser_changes
          where xid < pg_snapshot_xmax(_trims.marked) and pg_visible_in_snapshot(xid, _trims.marked) returning xid
        )
        select xid into _highest from deleted order by xid desc limit 1;
        update ${schema}.askuser_trims
          set marked = pg_current_snapshot(), marked_at = _now, trimmed = marked,
            highest_trimmed = greatest(highest_trimmed, _highest)
          where is_only;
      end if;
    end`)};`;

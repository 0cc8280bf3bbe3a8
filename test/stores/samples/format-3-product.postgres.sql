--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: askuser; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA askuser;


--
-- Name: askuser_changes_since(text, pg_snapshot, integer, bigint); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_changes_since(_epoch text, _seen pg_snapshot, _most_rows integer, _most_bytes bigint, OUT epoch text, OUT snapshot pg_snapshot, OUT notes text) RETURNS record
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    #variable_conflict use_column
    declare
      _trims "askuser".askuser_trims;
      -- These and all from "_next" on. To go by the oldest would make an app's long transaction cost more and more.
      _running xid8[] := array(select pg_snapshot_xip(_seen));
      _next xid8 := pg_snapshot_xmax(_seen);
    begin
      epoch := "askuser".askuser_epoch();
      snapshot := pg_current_snapshot();
      if _epoch is distinct from epoch or _next > pg_snapshot_xmax(snapshot) then
        return;
      end if;
      select * into _trims from "askuser".askuser_trims where is_only;
      if _trims.epoch = _epoch and (_trims.highest_trimmed >= _next or exists (
        select from unnest(_running) as xid
        where xid <= _trims.highest_trimmed and pg_visible_in_snapshot(xid, _trims.trimmed)
      )) then
        return;
      end if;
      with unseen as materialized (
        select notes from "askuser".askuser_changes where xid = any(_running)
        union all
        select notes from "askuser".askuser_changes where xid >= _next and xid < pg_snapshot_xmax(snapshot)
        limit _most_rows + 1
      )
      select (select coalesce(string_agg(notes, ','), '') from unseen) into notes
      where (select count(*) <= _most_rows and coalesce(sum(octet_length(notes)), 0) <= _most_bytes from unseen);
    end$$;


--
-- Name: askuser_commit(text, bigint, bigint, bigint, bigint, json, json); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_commit(_scope text, _expected_rev bigint, _rev bigint, _time bigint, _due_at bigint, _records json, _messages json) RETURNS text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$begin perform "askuser".askuser_refuse(); end$$;


--
-- Name: askuser_commit_batch(text, bigint, text[], bigint[], bigint[], bigint[], bigint[], bigint[], text[], integer[], text[], text[], text[], bigint[], text[], text[], text[], text[], text[], text[], integer[], text[], text[], text[], text[], integer[], text[], integer[], text[], text[], json); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_commit_batch(_server text, _turn_ms bigint, _names text[], _expected_revs bigint[], _revs bigint[], _times bigint[], _due_ats bigint[], _waits bigint[], _notes text[], _record_owners integer[], _ids text[], _scopes text[], _keys text[], _ended_ats bigint[], _users text[], _agents text[], _parents text[], _workflows text[], _statuses text[], _data text[], _message_owners integer[], _message_ids text[], _topics text[], _lanes text[], _bodies text[], _blob_owners integer[] DEFAULT NULL::integer[], _blob_row_ids text[] DEFAULT NULL::text[], _blob_positions integer[] DEFAULT NULL::integer[], _blob_bodies text[] DEFAULT NULL::text[], _sort_ids text[] DEFAULT NULL::text[], _erasing json DEFAULT NULL::json) RETURNS boolean[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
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
          select id from "askuser".askuser_records where key = given.key and scope = given.scope collate "POSIX"
        )
      );
      if _erasing is not null then
        _clashing := _clashing || array(
          select owner from json_to_recordset(_erasing -> 'freeKeys') as given(owner integer, key text)
          where (
            select id from "askuser".askuser_records where key = given.key and scope = _names[owner] collate "POSIX"
          ) is not null
        );
      end if;
      -- Every server takes its scopes in one order, so that nobody can deadlock.
      for _commit in
        select * from unnest(_names, _expected_revs, _revs, _times, _due_ats, _waits)
          with ordinality as given(name, expected_rev, rev, time, due_at, waited_ms, position)
        where position <> all(_clashing) order by name collate "C"
      loop
        _now := floor(date_part('epoch', clock_timestamp()) * 1000);
        if _commit.expected_rev = 0 then
          insert into "askuser".askuser_scopes (name, rev, time, due_at)
            values (_commit.name, _commit.rev, _commit.time, _commit.due_at) on conflict do nothing;
        else
          update "askuser".askuser_scopes
            set rev = _commit.rev, time = _commit.time, due_at = _commit.due_at, turn_holder = null
            where name = _commit.name and rev = _commit.expected_rev and (
  turn_holder is null or turn_holder = _server or _now not between turn_from and turn_until
  or _commit.waited_ms > turn_waited_ms + (_now - turn_from)
);
        end if;
        if found then
          _made[_commit.position] := true;
        elsif _commit.waited_ms is not null then
          update "askuser".askuser_scopes
            set turn_holder = _server, turn_from = _now, turn_until = _now + _turn_ms, turn_waited_ms = _commit.waited_ms
            where name = _commit.name and (
  turn_holder is null or turn_holder = _server or _now not between turn_from and turn_until
  or _commit.waited_ms > turn_waited_ms + (_now - turn_from)
);
        end if;
      end loop;
      if not true = any(_made) then
        return _made;
      end if;
      if _erasing is not null then
        for _commit in
          select * from json_to_recordset(_erasing -> 'erasures') as given(owner integer, "rowId" text, "keepsRow" boolean)
          where _made[owner]
        loop
          -- The character after a slash is 0.
          delete from "askuser".askuser_outbox where id >= _commit."rowId" || '/' and id < _commit."rowId" || '0';
          if _commit."keepsRow" is null then
            delete from "askuser".askuser_records where id = _commit."rowId";
          end if;
        end loop;
        insert into "askuser".askuser_subjects (subject, row_id)
          select subject, "rowId"
          from json_to_recordset(_erasing -> 'subjects') as given(owner integer, "rowId" text, subject text)
          where _made[owner] on conflict do nothing;
      end if;

      insert into "askuser".askuser_records (id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data, sort_id, rev)
        select id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data, sort_id, _revs[owner] from unnest(
          _record_owners, _ids, _scopes, _keys, _ended_ats, _users, _agents, _parents, _workflows, _statuses, _data,
          _sort_ids
        ) as given(owner, id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data, sort_id) where _made[owner]
        on conflict (id) do update
        set rev = excluded.rev, ended_at = excluded.ended_at, status = excluded.status, data = excluded.data,
          sort_id = excluded.sort_id;
      if _blob_owners is not null then
        insert into "askuser".askuser_blobs (row_id, position, body)
          select row_id, position, body
          from unnest(_blob_owners, _blob_row_ids, _blob_positions, _blob_bodies) as given(owner, row_id, position, body)
          where _made[owner];
      end if;
      if cardinality(_message_ids) > 0 then
        insert into "askuser".askuser_outbox (id, topic, body, due_at, lane)
          select id, topic, body, _times[owner], lane
          from unnest(_message_owners, _message_ids, _topics, _bodies, _lanes)
            as given(owner, id, topic, body, lane)
          where _made[owner];
      end if;
      insert into "askuser".askuser_changes (notes)
        select string_agg(note, ',') from unnest(_notes, _made) as given(note, is_made) where is_made;
      return _made;
    end$$;


--
-- Name: askuser_commit_many(text, bigint, text[], bigint[], bigint[], bigint[], bigint[], bigint[], text[], integer[], text[], text[], text[], bigint[], text[], text[], text[], text[], text[], text[], integer[], text[], text[], text[], integer[], text[], integer[], text[], text[]); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_commit_many(_server text, _turn_ms bigint, _names text[], _expected_revs bigint[], _revs bigint[], _times bigint[], _due_ats bigint[], _waits bigint[], _notes text[], _record_owners integer[], _ids text[], _scopes text[], _keys text[], _ended_ats bigint[], _users text[], _agents text[], _parents text[], _workflows text[], _statuses text[], _data text[], _message_owners integer[], _message_ids text[], _topics text[], _bodies text[], _blob_owners integer[] DEFAULT NULL::integer[], _blob_row_ids text[] DEFAULT NULL::text[], _blob_positions integer[] DEFAULT NULL::integer[], _blob_bodies text[] DEFAULT NULL::text[], _sort_ids text[] DEFAULT NULL::text[]) RETURNS boolean[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$begin perform "askuser".askuser_refuse(); end$$;


--
-- Name: askuser_delete_blobs(); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_delete_blobs() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    begin
      delete from "askuser".askuser_blobs where row_id = any(array(select id from deleted));
      return null;
    end$$;


--
-- Name: askuser_delete_subjects(); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_delete_subjects() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    begin
      delete from "askuser".askuser_subjects where row_id collate "POSIX" = any(array(select id from deleted));
      return null;
    end$$;


--
-- Name: askuser_epoch(); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_epoch() RETURNS text
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    begin
      return concat_ws(
        '/', (select tableoid from "askuser".askuser_trims where is_only),
        extract(epoch from pg_postmaster_start_time()), (select extract(epoch from stats_reset) from pg_stat_archiver)
      );
    end$$;


--
-- Name: askuser_purge(bigint, integer); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_purge(_before bigint, _limit integer) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$begin perform "askuser".askuser_refuse(); end$$;


--
-- Name: askuser_purge_in(text[], bigint, integer); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_purge_in(_names text[], _before bigint, _limit integer) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    declare
      _ids text[];
      _scopes text[];
      _deleted bigint;
    begin
      select array_agg(id), array_agg(distinct scope) into _ids, _scopes from (
        select id, scope from "askuser".askuser_records as ended
        where scope = any(_names) and ended_at + 0 < _before and (
          select ended_at is null from "askuser".askuser_records where id = case
            when starts_with(ended.id, 'claim/') or (starts_with(ended.id, 'file/') and ended.ended_at > 1)
            then (select parent from "askuser".askuser_records where id = split_part(ended.id, '/', 2))
            else ended.parent
          end
        ) is not true
        order by scope, rev limit _limit
      ) as oldest;
      if _ids is null then
        return null;
      end if;
      -- Scopes before rows, as in a commit, and in one order, so that nobody can deadlock.
      perform from "askuser".askuser_scopes where name = any(_scopes) order by name for update;
      -- A row may have come back to life meanwhile. The sum keeps the index on ended_at out of the choice.
      with deleted as (
        delete from "askuser".askuser_records where id = any(_ids) and ended_at + 0 < _before returning scope, rev
      ), marked as (
        update "askuser".askuser_scopes
        set purged_rev = greatest(purged_rev, (select max(deleted.rev) from deleted where scope = name))
        where name = any(_scopes)
      )
      select count(*) into _deleted from deleted;
      return _deleted;
    end$$;


--
-- Name: askuser_purge_step(bigint, integer); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_purge_step(_before bigint, _limit integer) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$begin perform "askuser".askuser_refuse(); end$$;


--
-- Name: askuser_purge_unneeded(bigint, integer); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_purge_unneeded(_before bigint, _limit integer) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    declare
      _ids text[];
      _scopes text[];
      _deleted bigint;
    begin
      select array_agg(id), array_agg(distinct scope) into _ids, _scopes from (
        select id, scope from "askuser".askuser_records as ended
        where ended_at < _before and (
          select ended_at is null from "askuser".askuser_records where id = case
            when starts_with(ended.id, 'claim/') or (starts_with(ended.id, 'file/') and ended.ended_at > 1)
            then (select parent from "askuser".askuser_records where id = split_part(ended.id, '/', 2))
            else ended.parent
          end
        ) is not true
        order by ended_at limit _limit
      ) as oldest;
      if _ids is null then
        return null;
      end if;
      -- Scopes before rows, as in a commit, and in one order, so that nobody can deadlock.
      perform from "askuser".askuser_scopes where name = any(_scopes) order by name for update;
      -- A row may have come back to life meanwhile. The sum keeps the index on ended_at out of the choice.
      with deleted as (
        delete from "askuser".askuser_records where id = any(_ids) and ended_at + 0 < _before returning scope, rev
      ), marked as (
        update "askuser".askuser_scopes
        set purged_rev = greatest(purged_rev, (select max(deleted.rev) from deleted where scope = name))
        where name = any(_scopes)
      )
      select count(*) into _deleted from deleted;
      return _deleted;
    end$$;


--
-- Name: askuser_read(text, bigint, text[], text[]); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_read(_scope text, _since bigint, _ids text[], _keys text[]) RETURNS TABLE(id text, scope text, key text, ended_at bigint, user_label text, agent_label text, parent text, workflow text, status text, data text, part text)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    #variable_conflict use_column
    declare
      _head "askuser".askuser_scopes;
    begin
      select * into _head from "askuser".askuser_scopes where name = _scope;
      part := 'head';
      data := json_build_array(
        coalesce(_head.rev, 0), coalesce(_head.time, 0), coalesce(_head.purged_rev, 0),
        floor(extract(epoch from clock_timestamp()) * 1000)
      );
      return next;
      if _since is null then
        return query select id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data, 'rows' from "askuser".askuser_records
          where scope = _scope collate "POSIX" and ended_at is null;
      elsif _since < _head.rev then
        return query select id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data, 'rows' from "askuser".askuser_records where scope = _scope and rev > _since;
      end if;
      if cardinality(_ids) > 0 then
        return query select id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data, 'named' from "askuser".askuser_records
          where id = any(_ids) and scope = _scope collate "POSIX";
      end if;
      if cardinality(_keys) > 0 then
        return query select found.*, 'named' from unnest(_keys) as wanted, lateral (
          select id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data from "askuser".askuser_records where key = wanted and scope = _scope collate "POSIX" limit 1
        ) as found;
      end if;
    end$$;


--
-- Name: askuser_read_many(json, bigint); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_read_many(_reads json, _most_bytes bigint) RETURNS TABLE(id text, scope text, key text, ended_at bigint, user_label text, agent_label text, parent text, workflow text, status text, data text, part text, bytes integer)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    #variable_conflict use_column
    declare
      _read record;
      _head "askuser".askuser_scopes;
      _row record;
      _named text[];
      _room bigint;
      _sent bigint := 0;
    begin
      for _read in
        select * from json_to_recordset(_reads) as given(name text, since bigint, ids text[], keys text[], room bigint)
      loop
        exit when _sent >= _most_bytes;
        select * into _head from "askuser".askuser_scopes where name = _read.name;
        id := null; scope := null; key := null; ended_at := null; user_label := null; agent_label := null;
        parent := null; workflow := null; status := null;
        part := 'head';
        data := json_build_array(coalesce(_head.rev, 0), coalesce(_head.time, 0), coalesce(_head.purged_rev, 0), floor(extract(epoch from clock_timestamp()) * 1000));
        return next;
        continue when _head.name is null;
        _room := _read.room;
        _named := _read.ids;
        if cardinality(_read.keys) > 0 then
          _named := _named || array_remove(array(
            select (select id from "askuser".askuser_records where key = wanted and scope = _read.name collate "POSIX")
            from unnest(_read.keys) as wanted
          ), null);
        end if;
        if cardinality(_named) > 0 then
          for _row in
            select id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data, case when coalesce(rev > _read.since, ended_at is null) then 'both' else 'named' end as part
            from "askuser".askuser_records where id = any(_named) and scope = _read.name collate "POSIX"
          loop 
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
  return next; end loop;
        end if;
        if _read.since is null then
          for _row in
            select id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data, 'rows' as part from "askuser".askuser_records
            where scope = _read.name collate "POSIX" and ended_at is null and id not in (select unnest(_named))
          loop 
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
  return next; end loop;
        elsif _read.since < _head.rev then
          for _row in
            select id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data, 'rows' as part from "askuser".askuser_records
            where scope = _read.name and rev > _read.since and id not in (select unnest(_named))
          loop 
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
  return next; end loop;
        end if;
      end loop;
    end$$;


--
-- Name: askuser_refuse(); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_refuse() RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    begin
      raise 'this database has format 3, which this askuser cannot write. Upgrade askuser.'
        using errcode = 'cannot_connect_now';
    end$$;


--
-- Name: askuser_refuse_statement(); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_refuse_statement() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    begin
      perform "askuser".askuser_refuse();
    end$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: askuser_records; Type: TABLE; Schema: askuser; Owner: -
--

CREATE TABLE askuser.askuser_records (
    id text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    rev bigint NOT NULL,
    key text COLLATE pg_catalog."C",
    ended_at bigint,
    user_label text COLLATE pg_catalog."C",
    agent_label text COLLATE pg_catalog."C",
    parent text COLLATE pg_catalog."C",
    workflow text COLLATE pg_catalog."C",
    status text COLLATE pg_catalog."C",
    data text NOT NULL,
    sort_id text COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='5000');


--
-- Name: askuser_scan(text, text, text, integer, bigint); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_scan(_tenant text, _from text, _before text, _limit integer, _most_bytes bigint) RETURNS SETOF askuser.askuser_records
    LANGUAGE plpgsql STABLE
    SET enable_sort TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    declare
      _row "askuser".askuser_records;
      _sent bigint := 0;
    begin
      for _row in
        select * from "askuser".askuser_records
        where key is not null and left(scope, 2) = 'q/' and split_part(scope, '/', 2) = _tenant and coalesce(sort_id, id) collate "POSIX" >= _from and coalesce(sort_id, id) collate "POSIX" < _before
        order by coalesce(sort_id, id) collate "POSIX" desc limit _limit
      loop
        return next _row;
        _sent := _sent + octet_length(_row.data);
        exit when _sent >= _most_bytes;
      end loop;
    end$$;


--
-- Name: askuser_take(text, bigint, bigint, text[], integer[]); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_take(_topic text, _now bigint, _hold_until bigint, _lanes text[], _counts integer[]) RETURNS TABLE(id text, body text, attempts integer, lane text, due_at bigint)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    #variable_conflict use_column
    begin
      if cardinality(_lanes) > 0 then
        return query with oldest as materialized (
          select due.* from unnest(_lanes, _counts) as share(name, most), lateral (
            select id, due_at, position from "askuser".askuser_outbox
            where topic collate "POSIX" = _topic and lane = share.name and due_at <= _now
            order by due_at, position limit share.most for update skip locked
          ) as due
        ), taken as (
          update "askuser".askuser_outbox set attempts = attempts + 1, due_at = _hold_until
          where id = any(array(select id from oldest)) returning id, body, attempts, lane
        )
        select id, body, attempts, lane, due_at from taken join oldest using (id) order by due_at, position;
      end if;
      if (select min(due_at) from "askuser".askuser_outbox where topic = _topic) <= _now then
        -- Steps from each lane to the next, past all its messages.
        return query with recursive heads as (
          (select lane, due_at from "askuser".askuser_outbox where topic collate "POSIX" = _topic order by lane, due_at limit 1)
          union all
          select following.* from heads, lateral (
            select lane, due_at from "askuser".askuser_outbox where topic collate "POSIX" = _topic and lane > heads.lane
            order by lane, due_at limit 1
          ) as following
        )
        select null::text, null::text, null::integer, lane, due_at from heads where due_at <= _now;
      end if;
      return query select null::text, null::text, null::integer, null::text, min(due_at)
        from "askuser".askuser_outbox where topic = _topic and due_at > _now;
    end$$;


--
-- Name: askuser_trim_changes(bigint); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_trim_changes(_keep_ms bigint) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    declare
      _trims "askuser".askuser_trims;
      _epoch text := "askuser".askuser_epoch();
      _now bigint := floor(extract(epoch from clock_timestamp()) * 1000);
      _highest xid8;
    begin
      select * into _trims from "askuser".askuser_trims where is_only for update skip locked;
      if not found then
        return;
      elsif _trims.epoch is distinct from _epoch then
        -- Ids that are yet to come were restored from another database.
        delete from "askuser".askuser_changes where xid >= pg_snapshot_xmax(pg_current_snapshot());
        update "askuser".askuser_trims
          set epoch = _epoch, marked = pg_current_snapshot(), marked_at = _now, trimmed = null, highest_trimmed = null
          where is_only;
      elsif abs(_now - _trims.marked_at) >= _keep_ms then
        with deleted as (
          delete from "askuser".askuser_changes
          where xid < pg_snapshot_xmax(_trims.marked) and pg_visible_in_snapshot(xid, _trims.marked) returning xid
        )
        select xid into _highest from deleted order by xid desc limit 1;
        update "askuser".askuser_trims
          set marked = pg_current_snapshot(), marked_at = _now, trimmed = marked,
            highest_trimmed = greatest(highest_trimmed, _highest)
          where is_only;
      end if;
    end$$;


--
-- Name: askuser_blobs; Type: TABLE; Schema: askuser; Owner: -
--

CREATE TABLE askuser.askuser_blobs (
    row_id text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    body text NOT NULL
);


--
-- Name: askuser_changes; Type: TABLE; Schema: askuser; Owner: -
--

CREATE TABLE askuser.askuser_changes (
    xid xid8 DEFAULT pg_current_xact_id() NOT NULL,
    notes text NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY askuser.askuser_changes ALTER COLUMN notes SET STORAGE EXTERNAL;


--
-- Name: askuser_migrations; Type: TABLE; Schema: askuser; Owner: -
--

CREATE TABLE askuser.askuser_migrations (
    format integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: askuser_outbox; Type: TABLE; Schema: askuser; Owner: -
--

CREATE TABLE askuser.askuser_outbox (
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    due_at bigint NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    body text NOT NULL,
    lane text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: askuser_outbox_position_seq; Type: SEQUENCE; Schema: askuser; Owner: -
--

ALTER TABLE askuser.askuser_outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME askuser.askuser_outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: askuser_scopes; Type: TABLE; Schema: askuser; Owner: -
--

CREATE TABLE askuser.askuser_scopes (
    name text NOT NULL COLLATE pg_catalog."C",
    rev bigint NOT NULL,
    "time" bigint NOT NULL,
    purged_rev bigint DEFAULT 0 NOT NULL,
    due_at bigint,
    turn_holder text,
    turn_from bigint,
    turn_until bigint,
    turn_waited_ms bigint
);


--
-- Name: askuser_subjects; Type: TABLE; Schema: askuser; Owner: -
--

CREATE TABLE askuser.askuser_subjects (
    subject text NOT NULL COLLATE pg_catalog."C",
    row_id text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: askuser_trims; Type: TABLE; Schema: askuser; Owner: -
--

CREATE TABLE askuser.askuser_trims (
    is_only boolean DEFAULT true NOT NULL,
    epoch text,
    marked pg_snapshot,
    marked_at bigint,
    trimmed pg_snapshot,
    highest_trimmed xid8,
    CONSTRAINT askuser_trims_is_only_check CHECK (is_only)
);


--
-- Data for Name: askuser_blobs; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_blobs VALUES ('file/q_0mjuohs000000000auu1dbdl0l3ko/02pr5c4oiqel', 0, '"iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=="');
INSERT INTO askuser.askuser_blobs VALUES ('file/q_0mjuohs000000000e0cqhibhi7rij/lfl4gi2qh9jc', 0, '"TlVMIAAgZW1vamkg8J+RqfCfj73igI3wn5K7INep15zXlded"');


--
-- Data for Name: askuser_changes; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_changes VALUES ('725', '{"scope":"q/default/default","fromRev":0,"rev":2,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('730', '{"scope":"q/default/default","fromRev":2,"rev":3,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('737', '{"scope":"q/default/default","fromRev":3,"rev":4,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('742', '{"scope":"q/default/default","fromRev":4,"rev":5,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('750', '{"scope":"q/default/default","fromRev":5,"rev":7,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('754', '{"scope":"q/default/default","fromRev":7,"rev":9,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('761', '{"scope":"q/default/default","fromRev":9,"rev":11,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('767', '{"scope":"q/default/default","fromRev":11,"rev":12,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('770', '{"scope":"q/default/default","fromRev":12,"rev":13,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('774', '{"scope":"q/default/default","fromRev":13,"rev":15,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('780', '{"scope":"q/default/default","fromRev":15,"rev":16,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('784', '{"scope":"q/default/default","fromRev":16,"rev":18,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('790', '{"scope":"q/default/default","fromRev":18,"rev":19,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('796', '{"scope":"c/@askuser/4","fromRev":0,"rev":1,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('798', '{"scope":"q/default/rex","fromRev":0,"rev":1,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('800', '{"scope":"r/all","fromRev":0,"rev":1,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('802', '{"scope":"q/default/+default","fromRev":0,"rev":2,"users":["q/default/+default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('809', '{"scope":"q/default/+default","fromRev":2,"rev":3,"users":["q/default/+default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('811', '{"scope":"c/a/7","fromRev":0,"rev":1,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('814', '{"scope":"q/default/fay","fromRev":0,"rev":1,"users":["q/default/fay"],"agents":["q/default/+default"],"hasUnlabelled":false},{"scope":"q/default/*finance","fromRev":0,"rev":1,"users":["q/default/*finance"],"agents":["q/default/+default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('816', '{"scope":"q/default/+default","fromRev":3,"rev":4,"users":["q/default/+default"],"agents":["q/default/default"],"hasUnlabelled":false},{"scope":"c/a/7","fromRev":1,"rev":2,"users":[],"agents":[],"hasUnlabelled":true},{"scope":"q/default/flo","fromRev":0,"rev":1,"users":["q/default/flo"],"agents":["q/default/+default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('827', '{"scope":"t/default/moved","fromRev":0,"rev":2,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":true},{"scope":"t/default/spare","fromRev":0,"rev":1,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('830', '{"scope":"q/default/fay","fromRev":1,"rev":2,"users":["q/default/fay"],"agents":["q/default/+default"],"hasUnlabelled":false},{"scope":"c/a/7","fromRev":2,"rev":3,"users":[],"agents":[],"hasUnlabelled":true},{"scope":"q/default/flo","fromRev":1,"rev":2,"users":["q/default/flo"],"agents":["q/default/+default"],"hasUnlabelled":false},{"scope":"q/default/*finance","fromRev":1,"rev":2,"users":["q/default/*finance"],"agents":["q/default/+default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('835', '{"scope":"t/default/moved","fromRev":2,"rev":3,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('840', '{"scope":"t/default/moved","fromRev":3,"rev":4,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('848', '{"scope":"t/default/moved","fromRev":4,"rev":5,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('855', '{"scope":"t/default/spare","fromRev":1,"rev":2,"users":["t/default/+"],"agents":["t/default/+"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('859', '{"scope":"t/default/moved","fromRev":5,"rev":6,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('861', '{"scope":"t/default/spare","fromRev":2,"rev":3,"users":["t/default/+"],"agents":["t/default/+"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('864', '{"scope":"t/default/moved","fromRev":6,"rev":7,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('867', '{"scope":"q/default/default","fromRev":19,"rev":21,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('872', '{"scope":"t/default/nobody","fromRev":0,"rev":2,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('875', '{"scope":"c/@erasures/3","fromRev":0,"rev":1,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('877', '{"scope":"c/@erasures/3","fromRev":1,"rev":2,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('878', '{"scope":"t/default/nobody","fromRev":2,"rev":3,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":true},{"scope":"q/default/default","fromRev":21,"rev":22,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('883', '{"scope":"c/@erasures/3","fromRev":2,"rev":3,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('887', '{"scope":"c/@erasures/3","fromRev":3,"rev":4,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('890', '{"scope":"q/default/+default","fromRev":4,"rev":6,"users":["q/default/+default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('895', '{"scope":"q/default/+default","fromRev":6,"rev":7,"users":["q/default/+default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('903', '{"scope":"c/@erasures/0","fromRev":0,"rev":1,"users":[],"agents":[],"hasUnlabelled":true},{"scope":"q/default/eve","fromRev":0,"rev":1,"users":["q/default/eve"],"agents":["q/default/+default"],"hasUnlabelled":false},{"scope":"q/default/ann","fromRev":0,"rev":1,"users":["q/default/ann"],"agents":["q/default/+default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('905', '{"scope":"q/default/eve","fromRev":1,"rev":2,"users":["q/default/eve"],"agents":["q/default/+default"],"hasUnlabelled":false},{"scope":"q/default/ann","fromRev":1,"rev":2,"users":["q/default/ann"],"agents":["q/default/+default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('909', '{"scope":"c/@erasures/0","fromRev":1,"rev":2,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('910', '{"scope":"q/default/+default","fromRev":7,"rev":8,"users":["q/default/+default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('913', '{"scope":"c/@erasures/0","fromRev":2,"rev":3,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('948', '{"scope":"t/default/ended","fromRev":3,"rev":4,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('956', '{"scope":"t/default/moved","fromRev":7,"rev":9,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('915', '{"scope":"c/@erasures/0","fromRev":3,"rev":4,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('918', '{"scope":"q/default/ann","fromRev":2,"rev":4,"users":["q/default/ann"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('946', '{"scope":"t/default/ended","fromRev":2,"rev":3,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('952', '{"scope":"t/default/moving","fromRev":0,"rev":2,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('924', '{"scope":"q/default/bob","fromRev":0,"rev":2,"users":["q/default/bob"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('933', '{"scope":"q/default/ann","fromRev":4,"rev":5,"users":["q/default/ann"],"agents":["q/default/default"],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('942', '{"scope":"q/default/+default","fromRev":8,"rev":10,"users":["q/default/+default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('930', '{"scope":"c/@erasures/4","fromRev":0,"rev":1,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('932', '{"scope":"c/@erasures/4","fromRev":1,"rev":2,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('944', '{"scope":"t/default/ended","fromRev":0,"rev":2,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('954', '{"scope":"t/default/moving","fromRev":2,"rev":3,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('950', '{"scope":"t/default/ended","fromRev":4,"rev":6,"users":["t/default/default"],"agents":["t/default/default"],"hasUnlabelled":false}');


--
-- Data for Name: askuser_migrations; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_migrations VALUES (1, '2027-01-02 16:08:40.910211+00');
INSERT INTO askuser.askuser_migrations VALUES (2, '2027-01-02 16:08:40.910211+00');
INSERT INTO askuser.askuser_migrations VALUES (3, '2027-01-02 16:08:40.910211+00');


--
-- Data for Name: askuser_outbox; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('msg_myem9aq4ug8ks7gp9pse8t88', 59, 'erasures', 1767225610000, 1, '{"erasureId":"myem9aq4iv5p157njcp8ostu"}', 'default/erasures');
INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('msg_myem9ar3sh5ur8867014t95m', 62, 'groups', 1767225600000, 0, 'q_0mjuohs0000000009dn4b8r97na78s', 'default/default');
INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('msg_myem9ar3gfsn2uebtt57cdbc', 63, 'pointers', 1767225600000, 0, '{"questionId":"q_0mjuohs0000000009dn4b8r97na78s","questionScope":"q/default/+default","weight":822,"tenant":"default","agent":"default","workflow":"default","status":"pending","version":0,"createdAt":1767225600000,"users":["fay","flo","rex"],"groups":["finance"]}', 'default/default');
INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('q_0mjuohs0000000009dn4b8r97na78s/msg_myem9ar3aee8ii0c046uloe8', 64, 'webhook/tenants', 1767225600000, 0, '{"type":"question.asked","timestamp":"2026-01-01T00:00:00.000Z","tenant":"default","data":{"id":"q_0mjuohs0000000009dn4b8r97na78s","key":"unpointed","agent":"default","user":"fay","workflow":"default","status":"pending","createdAt":"2026-01-01T00:00:00.000Z","expiresAt":"2026-01-01T08:00:00.000Z","type":"text","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","users":["fay","flo","rex"],"named":[],"group":"finance","responses":[]}}', 'default/default');
INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('msg_myem9ar3fudi0sergor8162u', 65, 'channels', 1767225600000, 0, '{"always":[{"kind":"question","id":"q_0mjuohs0000000009dn4b8r97na78s","tenant":"default","user":"fay"},{"kind":"question","id":"q_0mjuohs0000000009dn4b8r97na78s","tenant":"default","user":"flo"},{"kind":"question","id":"q_0mjuohs0000000009dn4b8r97na78s","tenant":"default","user":"rex"}]}', 'default/default');
INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('msg_myem9arx2m3jctq4pbbv3a9r', 68, 'erasures', 1767225600000, 0, '{"sourceId":"t_0mjuohs00000000018megp76vjiab","id":"t_0mjuohs000000000546omis9rlv5g"}', 'default/default');
INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('msg_myem9as4qcq14lufv4psfpjh', 69, 'moves', 1767225600000, 0, '{"taskId":"t_0mjuohs0000000001nb9iam1ravdv","taskScope":"t/default/moving","agent":"other","stint":1}', 'default/default');
INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('t_0mjuohs0000000001nb9iam1ravdv/msg_myem9as47ft7bnl5s378ls63', 70, 'webhook/tenants', 1767225600000, 0, '{"type":"task.moved","timestamp":"2026-01-01T00:00:00.000Z","tenant":"default","data":{"doneBy":"other","id":"t_0mjuohs0000000001nb9iam1ravdv","key":"moving","from":"default","to":"moving","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","status":"queued","attempt":0,"createdAt":"2026-01-01T00:00:00.000Z","expiresAt":"2026-01-09T00:00:00.000Z","handover":{"from":"moving"},"noWorker":true}}', 'default/default');
INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('t_0mjuohs00000000018megp76vjiab/msg_myem9arq2rn99pakgkodrf56', 66, 'webhook/tenants', 1767225600000, 0, '{"type":"task.ended","timestamp":"2026-01-01T00:00:00.000Z","tenant":"default","data":{"doneBy":"ended","id":"t_0mjuohs00000000018megp76vjiab","key":"ended","from":"default","to":"ended","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","status":"completed","attempt":1,"createdAt":"2026-01-01T00:00:00.000Z","expiresAt":"2026-01-09T00:00:00.000Z","result":"NUL \u0000 emoji 👩🏽‍💻 שלום","settledAt":"2026-01-01T00:00:00.000Z"}}', 'default/default');
INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('msg_myem9arqlfuepppura3953cr', 67, 'task-endings', 1767225600000, 0, '{"taskId":"t_0mjuohs00000000018megp76vjiab"}', 'default/default');
INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('msg_myem9as667nmscuhu6mjmvsc', 71, 'moves', 1767225600000, 0, '{"scope":"t/default/moved","ids":["t_0mjuohs0000000008li6dr457dr7v"]}', 'default/moved');


--
-- Data for Name: askuser_records; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs00000000019d4c38mhngqv', 'q/default/default', 5, 'default/default/discussed', NULL, 'q/default/default', 'q/default/default', NULL, 'default', 'pending', '{"kind":"question","tenant":"default","id":"q_0mjuohs00000000019d4c38mhngqv","key":"discussed","agent":"default","user":"default","workflow":"default","status":"pending","createdAt":1767225600000,"expiresAt":1767254400000,"type":"text","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","discuss":true,"about":["NUL \u0000 emoji 👩🏽‍💻 שלום"],"topic":"NUL \u0000 emoji 👩🏽‍💻 שלום","messages":[{"from":"user","by":"default","at":1767225600000,"text":"Why?"},{"from":"agent","by":"default","at":1767225600000,"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},{"from":"user","by":"default","at":1767225600000,"text":"And then?"}],"messageKeys":["4b8e37f119e8b5fe","7dbbf3a3c2f3fa39","75027df9e886ebb4"],"version":3,"repliedTo":1}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q/default/default/topic/default/default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8', 'q/default/default', 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"topic","name":"default/default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8","questionId":"q_0mjuohs00000000019d4c38mhngqv"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000006gngtglaqu0fr', 'q/default/default', 7, 'default/default/notice', NULL, 'q/default/default', 'q/default/default', NULL, 'default', 'notice', '{"kind":"question","tenant":"default","id":"q_0mjuohs0000000006gngtglaqu0fr","key":"notice","agent":"default","user":"default","workflow":"default","status":"pending","createdAt":1767225600000,"expiresAt":1767312000000,"type":"notice","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","reply":true,"outsideBreaker":true}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs00000000089s1kfghfgph1', 'q/default/default', 9, 'default/default/assumed', NULL, 'q/default/default', 'q/default/default', NULL, 'default', 'pending', '{"kind":"question","tenant":"default","id":"q_0mjuohs00000000089s1kfghfgph1","key":"assumed","agent":"default","user":"default","workflow":"default","status":"pending","createdAt":1767225600000,"expiresAt":1767229200000,"type":"text","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","assume":{"selected":[],"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"outsideBreaker":true}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs000000000auu1dbdl0l3ko', 'q/default/default', 13, 'default/default/photo', 1767225600000, 'q/default/default', 'q/default/default', NULL, 'default', 'answered', '{"kind":"question","tenant":"default","id":"q_0mjuohs000000000auu1dbdl0l3ko","key":"photo","agent":"default","user":"default","workflow":"default","status":"answered","createdAt":1767225600000,"expiresAt":1767254400000,"type":"text","question":"What went wrong?","allowFiles":true,"answer":{"selected":[],"files":[{"name":"photo.png","mediaType":"image/png","bytes":67,"index":0}]},"settledAt":1767225600000,"responses":[{"by":"default","at":1767225600000,"via":"client"}],"uploads":[{"id":"file/q_0mjuohs000000000auu1dbdl0l3ko/02pr5c4oiqel","key":"0gr3eoo57bn0lghs","by":"default","parts":1}]}', NULL);
INSERT INTO askuser.askuser_records VALUES ('file/q_0mjuohs000000000auu1dbdl0l3ko/02pr5c4oiqel', 'q/default/default', 13, NULL, 1767225600000, NULL, NULL, NULL, NULL, NULL, '{"kind":"upload","id":"file/q_0mjuohs000000000auu1dbdl0l3ko/02pr5c4oiqel","endedAt":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs000000000e0cqhibhi7rij', 'q/default/default', 15, 'default/default/uploading', NULL, 'q/default/default', 'q/default/default', NULL, 'default', 'pending', '{"kind":"question","tenant":"default","id":"q_0mjuohs000000000e0cqhibhi7rij","key":"uploading","agent":"default","user":"default","workflow":"default","status":"pending","createdAt":1767225600000,"expiresAt":1767254400000,"type":"text","question":"What went wrong?","allowFiles":true}', NULL);
INSERT INTO askuser.askuser_records VALUES ('file/q_0mjuohs000000000e0cqhibhi7rij/lfl4gi2qh9jc', 'q/default/default', 16, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"upload","id":"file/q_0mjuohs000000000e0cqhibhi7rij/lfl4gi2qh9jc","key":"unused","by":"default","questionId":"q_0mjuohs000000000e0cqhibhi7rij","name":"a.txt","mediaType":"text/plain","bytes":36,"firstPart":{"length":36,"digest":"IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8="},"parts":1,"receivedBytes":36,"expiresAt":1767229200000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs000000000hdf2ml5ldirls', 'q/default/default', 19, 'default/default/granting', 1767225600000, 'q/default/default', 'q/default/default', NULL, 'default', 'answered', '{"kind":"question","tenant":"default","id":"q_0mjuohs000000000hdf2ml5ldirls","key":"granting","agent":"default","user":"default","workflow":"default","status":"answered","createdAt":1767225600000,"expiresAt":1767254400000,"type":"approval","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","action":{"name":"refund","input":{"amount":120}},"remember":"NUL \u0000 emoji 👩🏽‍💻 שלום","grantMs":86400000,"answer":{"selected":[],"approved":true,"input":{"amount":120}},"settledAt":1767225600000,"responses":[{"by":"default","at":1767225600000,"via":"rest","device":"phone","remember":"NUL \u0000 emoji 👩🏽‍💻 שלום"}],"proof":"eyJhbGciOiJFZERTQSIsInR5cCI6ImFza3VzZXItYXBwcm92YWwrand0Iiwia2lkIjoiZ0Q2WGVCbkZoeVFFWnRaZklLVmVtNU5ScFJ0d1NqR1JfRnBtZ2R1el9tVSJ9.eyJqdGkiOiJxXzBtanVvaHMwMDAwMDAwMDBoZGYybWw1bGRpcmxzIiwiaWF0IjoxNzY3MjI1NjAwLCJ0ZW5hbnQiOiJkZWZhdWx0IiwiYWdlbnQiOiJkZWZhdWx0IiwiYWN0aW9uIjoicmVmdW5kIiwiZGlnZXN0IjoiVHg1dzQ5YzQyU0VfRml3b1hZemlsbkJXOHBpMmJvamxPYldpTmtWbkFoUSIsImFwcHJvdmFscyI6W3siYnkiOiJkZWZhdWx0IiwidmlhIjoicmVzdCIsImF0IjoiMjAyNi0wMS0wMVQwMDowMDowMC4wMDBaIn1dfQ.1NxIsi3FIrmukWmAEFR2iAe5hVUR8aBV5TiK49_utLWI0P_K3J0zCbpS65s0YGDj0urD4pcpA00SciKqrIGADg"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q/default/default/grants', 'q/default/default', 19, NULL, 1767312000000, NULL, NULL, NULL, NULL, NULL, '{"kind":"grants","grants":[{"id":"g_0mjuohs000000000hdf2ml5ldirls","user":"default","agent":"default","workflow":"default","action":"refund","remember":"NUL \u0000 emoji 👩🏽‍💻 שלום","createdAt":1767225600000,"expiresAt":1767312000000,"stamp":"Ta1qXqzntwVpCi6mJo16W2KhWSnNgV5JMcMchC_h-Fw"}]}', NULL);
INSERT INTO askuser.askuser_records VALUES ('c/@askuser/4/TQ3PuyISCfUYOC0vNHYCJF', 'c/@askuser/4', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"channel","json":"{\"devices\":[{\"id\":\"phone\",\"label\":\"Firefox on Linux\",\"user\":\"default\",\"createdAt\":1767225600000,\"lastUsedAt\":1767225600000,\"publicKey\":\"public\",\"serverSecret\":\"secret\",\"port\":7411}],\"wasEverOwned\":true,\"hasServedTokens\":false,\"ways\":[\"NUL \\u0000 emoji 👩🏽‍💻 שלום\"]}"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q/default/rex/revoked/q/default/rex', 'q/default/rex', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"revocation","person":"q/default/rex","at":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q/default/rex/grants', 'q/default/rex', 1, NULL, 1767225600000, NULL, NULL, NULL, NULL, NULL, '{"kind":"grants","grants":[]}', NULL);
INSERT INTO askuser.askuser_records VALUES ('r/all/revoked/q/default/rex', 'r/all', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"revocation","person":"q/default/rex","at":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('c/a/7/wXQXGJeMBaSLmyDOCacOZD', 'c/a/7', 3, NULL, 1767225600000, NULL, NULL, NULL, NULL, NULL, '{"kind":"channel"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000001pb6em9dcbvtf', 'q/default/bob', 2, 'default/default/bob', NULL, 'q/default/bob', 'q/default/default', NULL, 'default', 'pending', '{"kind":"question","tenant":"default","id":"q_0mjuohs0000000001pb6em9dcbvtf","key":"bob","agent":"default","user":"bob","workflow":"default","status":"pending","createdAt":1767225600000,"expiresAt":1767254400000,"type":"text","question":"zoe-bob","about":["zoe-second"]}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000001h38qgnunal7is', 'q/default/+default', 4, 'default/default/edited', NULL, 'q/default/+default', 'q/default/default', NULL, 'default', 'pending', '{"kind":"question","tenant":"default","id":"q_0mjuohs0000000001h38qgnunal7is","key":"edited","agent":"default","user":"fay","workflow":"default","status":"pending","createdAt":1767225600000,"expiresAt":1767254400000,"type":"approval","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","action":{"name":"refund","input":{"amount":100}},"fields":[{"type":"number","id":"amount","label":"Amount"}],"users":["fay","flo"],"named":[],"group":"finance","except":["rex"],"quorum":2,"escalate":[{"afterMs":3600000,"users":[],"watchers":["wes"]}],"roster":{"version":0,"named":[],"groups":["finance"]},"remindAfterMs":[7200000],"stamps":["I7zjICTlGN8Jg1VvXXfUuhXGjkS-0uBehxhT_gxshSc","2eoEmDiJGnlcmCWcTUhAXoKr2VK3Ep_q9OMabyWiG3g"],"responses":[{"by":"flo","at":1767225600000,"via":"client","inputVersion":1,"answer":{"selected":[],"approved":true}}],"version":2,"lapsedResponses":[{"by":"fay","at":1767225600000,"via":"client","answer":{"selected":[],"approved":true},"because":"edited"}],"inputVersion":1,"editedBy":"flo","originalInput":{"amount":120}}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000001h38qgnunal7is/flo', 'q/default/flo', 2, NULL, NULL, 'q/default/flo', 'q/default/+default', NULL, 'default', 'shared', '{"kind":"pointer","user":"flo","questionId":"q_0mjuohs0000000001h38qgnunal7is","questionScope":"q/default/+default","weight":2615,"tenant":"default","agent":"default","workflow":"default","status":"pending","version":2,"createdAt":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohs0000000001oil3jpl42i9e', 't/default/nobody', 3, '#h192AmV05stRh_LegAoesCli2klpUV4nMKD68zcHDks', 1767225600000, 't/default/default', 't/default/default', NULL, 'default', 'cancelled', '{"erased":"all","erasure":{"id":"myem9anig30b8h71ge84i0no","rowKey":"#h192AmV05stRh_LegAoesCli2klpUV4nMKD68zcHDks"},"key":"#iUpPLMb8dTp21MCsNtSdODH5dkxsWyyv-umP8NefOCw","workflow":"default","about":["#03URmwsKSMdCgXwfYRtRoEjDOMEX-SDzIak9uAFCWlA"],"kind":"task","tenant":"default","id":"t_0mjuohs0000000001oil3jpl42i9e","user":"default","status":"cancelled","version":2,"createdAt":1767225600000,"expiresAt":1767916800000,"settledAt":1767225600000,"from":"default","to":"nobody","show":"all","ancestors":["default"],"attempt":0,"parks":0,"lostLeases":0,"instruction":"[erased]"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t/default/nobody/stubs', 't/default/nobody', 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"stubs"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs000000000k93uir0pf89i0', 'q/default/default', 22, '#-3kJmGDjmCYVoptLGLzcTVX1Tc001EMyZ_aBKpMHdTM', 1767225600000, 'q/default/default', 'q/default/default', NULL, 'default', 'cancelled', '{"erased":"all","erasure":{"id":"myem9anig30b8h71ge84i0no","rowKey":"#-3kJmGDjmCYVoptLGLzcTVX1Tc001EMyZ_aBKpMHdTM"},"key":"#clxUa5kN0bQfPVeRs3w8Dtyx8IzxUL2uMqc9_RZuAtc","workflow":"default","about":["#03URmwsKSMdCgXwfYRtRoEjDOMEX-SDzIak9uAFCWlA"],"kind":"question","tenant":"default","id":"q_0mjuohs000000000k93uir0pf89i0","user":"default","status":"cancelled","createdAt":1767225600000,"expiresAt":1767254400000,"settledAt":1767225600000,"type":"text","agent":"default","question":"[erased]"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q/default/default/stubs', 'q/default/default', 22, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"stubs"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohs000000000546omis9rlv5g', 't/default/ended', 6, 'default//next', NULL, 't/default/default', 't/default/default', NULL, 'default', 'queued', '{"kind":"task","tenant":"default","id":"t_0mjuohs000000000546omis9rlv5g","key":"next","from":"default","to":"ended","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","show":"all","ancestors":["default"],"status":"queued","version":1,"attempt":0,"parks":0,"lostLeases":0,"createdAt":1767225600000,"expiresAt":1767916800000,"continues":"t_0mjuohs00000000018megp76vjiab","previous":{"id":"t_0mjuohs00000000018megp76vjiab","result":"NUL \u0000 emoji 👩🏽‍💻 שלום"}}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t/default/spare/pause', 't/default/spare', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"recentKeys":[],"kind":"pause","worker":{"name":"spare","until":1767225660000},"changes":1}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000001h38qgnunal7is/fay', 'q/default/fay', 2, NULL, NULL, 'q/default/fay', 'q/default/+default', NULL, 'default', 'shared', '{"kind":"pointer","user":"fay","questionId":"q_0mjuohs0000000001h38qgnunal7is","questionScope":"q/default/+default","weight":2615,"tenant":"default","agent":"default","workflow":"default","status":"pending","version":2,"createdAt":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000001h38qgnunal7is/*finance', 'q/default/*finance', 2, NULL, NULL, 'q/default/*finance', 'q/default/+default', NULL, 'default', 'shared', '{"kind":"pointer","user":"finance","isGroup":true,"questionId":"q_0mjuohs0000000001h38qgnunal7is","questionScope":"q/default/+default","weight":2615,"tenant":"default","agent":"default","workflow":"default","status":"pending","version":2,"createdAt":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t/default/moved/pause', 't/default/moved', 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"recentKeys":[],"kind":"pause","worker":{"name":"moved","until":1767225660000},"changes":2,"changedAt":1767225600000,"blocked":{"reason":"usage_limit","until":1767240000000},"since":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohs0000000001r697sg5v43hs/1', 't/default/spare', 3, NULL, NULL, 't/default/+', 't/default/+', NULL, 'ticket', 'ticket', '{"kind":"ticket","taskId":"t_0mjuohs0000000001r697sg5v43hs","taskScope":"t/default/moved","agent":"spare","stint":1,"status":"running","attempt":2,"createdAt":1767225600000,"version":6,"isTakable":false,"claimKey":"myem9amxnh17g1f88vcklpfo","pauseChanges":1}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohs0000000001r697sg5v43hs', 't/default/moved', 7, 'default//moved', NULL, 't/default/default', 't/default/default', NULL, 'default', 'running', '{"kind":"task","tenant":"default","id":"t_0mjuohs0000000001r697sg5v43hs","key":"moved","from":"default","to":"moved","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","show":"all","ancestors":["default"],"status":"running","version":6,"attempt":2,"parks":1,"lostLeases":0,"createdAt":1767225600000,"expiresAt":1767916800000,"fallback":["spare"],"log":[{"at":1767225600000,"text":"Half done"}],"doneBy":"spare","handover":{"from":"moved","progress":"Half done"},"move":{"stint":1,"at":1767225600000,"attempt":1,"formerAgents":["moved"],"pause":{"changes":1}},"lease":{"until":1767225630000,"claimKey":"myem9amxnh17g1f88vcklpfo"},"checkpoint":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"}}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000005907ls3a0ckgvs', 'q/default/+default', 8, 'default/default/blank', 1767225600000, 'q/default/+default', 'q/default/default', NULL, 'default', 'answered', '{"kind":"question","tenant":"default","id":"q_0mjuohs0000000005907ls3a0ckgvs","key":"blank","agent":"default","user":"eve","workflow":"default","status":"answered","createdAt":1767225600000,"expiresAt":1767254400000,"type":"text","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","users":["eve","ann"],"answer":{"selected":[]},"settledAt":1767225600000,"responses":[{"by":"eve","at":1767225600000,"via":"client"}],"erased":"answer","version":1,"wordsErased":1}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t/default/ended/pause', 't/default/ended', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"recentKeys":[],"kind":"pause","worker":{"name":"ended","until":1767225660000},"changes":1}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohs00000000018megp76vjiab', 't/default/ended', 4, 'default//ended', 1767225600000, 't/default/default', 't/default/default', NULL, 'default', 'completed', '{"kind":"task","tenant":"default","id":"t_0mjuohs00000000018megp76vjiab","key":"ended","from":"default","to":"ended","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","show":"all","ancestors":["default"],"status":"completed","version":3,"attempt":1,"parks":0,"lostLeases":0,"createdAt":1767225600000,"expiresAt":1767916800000,"notify":true,"endedBy":"complete","result":"NUL \u0000 emoji 👩🏽‍💻 שלום","settledAt":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohs0000000001nb9iam1ravdv', 't/default/moving', 3, 'default//moving', NULL, 't/default/default', 't/default/default', NULL, 'default', 'queued', '{"kind":"task","tenant":"default","id":"t_0mjuohs0000000001nb9iam1ravdv","key":"moving","from":"default","to":"moving","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","show":"all","ancestors":["default"],"status":"queued","version":2,"attempt":0,"parks":0,"lostLeases":0,"createdAt":1767225600000,"expiresAt":1767916800000,"doneBy":"other","handover":{"from":"moving"},"move":{"stint":1,"at":1767225600000,"attempt":0,"formerAgents":["moving"],"pause":{"changes":0,"noWorker":true},"isByHand":true,"key":"myem9as1t02c55a7suv88k5r"}}', NULL);
INSERT INTO askuser.askuser_records VALUES ('c/@erasures/3/SNREz4eaxcWkUimTd6z2Sx', 'c/@erasures/3', 4, NULL, 1767225600000, NULL, NULL, NULL, NULL, NULL, '{"kind":"channel"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000005907ls3a0ckgvs/eve', 'q/default/eve', 2, NULL, 1767225600000, 'q/default/eve', 'q/default/+default', NULL, 'default', 'answered', '{"kind":"pointer","user":"eve","questionId":"q_0mjuohs0000000005907ls3a0ckgvs","questionScope":"q/default/+default","weight":854,"tenant":"default","agent":"default","workflow":"default","status":"answered","version":0,"createdAt":1767225600000,"settledAt":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000005907ls3a0ckgvs/ann', 'q/default/ann', 2, NULL, 1767225600000, 'q/default/ann', 'q/default/+default', NULL, 'default', 'answered', '{"kind":"pointer","user":"ann","questionId":"q_0mjuohs0000000005907ls3a0ckgvs","questionScope":"q/default/+default","weight":854,"tenant":"default","agent":"default","workflow":"default","status":"answered","version":0,"createdAt":1767225600000,"settledAt":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('c/@erasures/0/Pa4HVUWkCNjqkqeUHg-lq0', 'c/@erasures/0', 4, NULL, 1767225600000, NULL, NULL, NULL, NULL, NULL, '{"kind":"channel"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('c/@erasures/4/ThMNVMXvI8KSpMw4jUygVG', 'c/@erasures/4', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"channel","json":"{\"target\":{\"tenant\":\"default\",\"subject\":\"#Hd9d0G4kZA_J6hexv7fFGllGzLeB9oseDDtj0yCGWjA\"},\"at\":1767225600000}"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000003k3vtket49kml', 'q/default/ann', 5, '#8UP55ONBYRJF8V8DeVi99I_oFg3QnQBjNEB85TYGhgs', 1767225600000, 'q/default/ann', 'q/default/default', NULL, 'default', 'cancelled', '{"erased":"all","erasure":{"id":"myem9aq4iv5p157njcp8ostu","rowKey":"#8UP55ONBYRJF8V8DeVi99I_oFg3QnQBjNEB85TYGhgs"},"key":"#SZFeDX1LQC4wF9AQvBwOg8rGx5fWwW5mNA_jJoaTpqE","workflow":"default","about":["#HXuByP4oSDbT8sucQnJmEBotA05dgiAzH00gxwzlSPk"],"kind":"question","tenant":"default","id":"q_0mjuohs0000000003k3vtket49kml","user":"ann","status":"cancelled","createdAt":1767225600000,"expiresAt":1767254400000,"settledAt":1767225600000,"type":"text","agent":"default","question":"[erased]"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q/default/ann/stubs', 'q/default/ann', 5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"stubs"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000009dn4b8r97na78s', 'q/default/+default', 10, 'default/default/unpointed', NULL, 'q/default/+default', 'q/default/default', NULL, 'default', 'pending', '{"kind":"question","tenant":"default","id":"q_0mjuohs0000000009dn4b8r97na78s","key":"unpointed","agent":"default","user":"fay","workflow":"default","status":"pending","createdAt":1767225600000,"expiresAt":1767254400000,"type":"text","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","users":["fay","flo","rex"],"named":[],"group":"finance","roster":{"version":0,"named":[],"groups":["finance"]}}', NULL);
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohs0000000008li6dr457dr7v', 't/default/moved', 9, 'default//unreviewed', NULL, 't/default/default', 't/default/default', NULL, 'default', 'queued', '{"kind":"task","tenant":"default","id":"t_0mjuohs0000000008li6dr457dr7v","key":"unreviewed","from":"default","to":"moved","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","show":"all","ancestors":["default"],"status":"queued","version":1,"attempt":0,"parks":0,"lostLeases":0,"createdAt":1767225600000,"expiresAt":1767916800000,"fallback":["other"]}', NULL);


--
-- Data for Name: askuser_scopes; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_scopes VALUES ('c/@askuser/4', 1, 1798906121123, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/rex', 1, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('r/all', 1, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('c/a/7', 3, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/*finance', 2, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/fay', 2, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/flo', 2, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('t/default/spare', 3, 1767225600000, 0, 1767225660000, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/default', 22, 1767225600000, 0, 1767229200000, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('t/default/nobody', 3, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('c/@erasures/3', 4, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/eve', 2, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('c/@erasures/0', 4, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/bob', 2, 1767225600000, 0, 1767254400000, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('c/@erasures/4', 2, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/ann', 5, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/+default', 10, 1767225600000, 0, 1767229200000, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('t/default/ended', 6, 1767225600000, 0, 1767225660000, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('t/default/moving', 3, 1767225600000, 0, 1767916800000, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('t/default/moved', 9, 1767225600000, 0, 1767225630000, NULL, NULL, NULL, NULL);


--
-- Data for Name: askuser_subjects; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_subjects VALUES ('#7kPXQyVdDlT55Tu5rrLYHn0KveA9Va-AM8ClX_3V1Ag', 'q_0mjuohs00000000019d4c38mhngqv');
INSERT INTO askuser.askuser_subjects VALUES ('#ehcmDBeB6qUdxpe1E8qSnbJ4GdxdrWimugz9AwepME4', 't_0mjuohs0000000001oil3jpl42i9e');
INSERT INTO askuser.askuser_subjects VALUES ('#ehcmDBeB6qUdxpe1E8qSnbJ4GdxdrWimugz9AwepME4', 'q_0mjuohs000000000k93uir0pf89i0');
INSERT INTO askuser.askuser_subjects VALUES ('#Hd9d0G4kZA_J6hexv7fFGllGzLeB9oseDDtj0yCGWjA', 'q_0mjuohs0000000001pb6em9dcbvtf');
INSERT INTO askuser.askuser_subjects VALUES ('#Hd9d0G4kZA_J6hexv7fFGllGzLeB9oseDDtj0yCGWjA', 'q_0mjuohs0000000003k3vtket49kml');
INSERT INTO askuser.askuser_subjects VALUES ('#fEHjbN0G-lvgl3jOKOs1TbD_CcdrX6dHY42l09MUkOM', 't_0mjuohs000000000546omis9rlv5g');


--
-- Data for Name: askuser_trims; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_trims VALUES (true, '16439/1798906120.870490/1798906120.478716', '728:728:', 1798906121012, NULL, NULL);


--
-- Name: askuser_outbox_position_seq; Type: SEQUENCE SET; Schema: askuser; Owner: -
--

SELECT pg_catalog.setval('askuser.askuser_outbox_position_seq', 71, true);


--
-- Name: askuser_blobs askuser_blobs_pkey; Type: CONSTRAINT; Schema: askuser; Owner: -
--

ALTER TABLE ONLY askuser.askuser_blobs
    ADD CONSTRAINT askuser_blobs_pkey PRIMARY KEY (row_id, "position");


--
-- Name: askuser_migrations askuser_migrations_pkey; Type: CONSTRAINT; Schema: askuser; Owner: -
--

ALTER TABLE ONLY askuser.askuser_migrations
    ADD CONSTRAINT askuser_migrations_pkey PRIMARY KEY (format);


--
-- Name: askuser_outbox askuser_outbox_pkey; Type: CONSTRAINT; Schema: askuser; Owner: -
--

ALTER TABLE ONLY askuser.askuser_outbox
    ADD CONSTRAINT askuser_outbox_pkey PRIMARY KEY (id);


--
-- Name: askuser_records askuser_records_pkey; Type: CONSTRAINT; Schema: askuser; Owner: -
--

ALTER TABLE ONLY askuser.askuser_records
    ADD CONSTRAINT askuser_records_pkey PRIMARY KEY (id);


--
-- Name: askuser_scopes askuser_scopes_pkey; Type: CONSTRAINT; Schema: askuser; Owner: -
--

ALTER TABLE ONLY askuser.askuser_scopes
    ADD CONSTRAINT askuser_scopes_pkey PRIMARY KEY (name);


--
-- Name: askuser_subjects askuser_subjects_pkey; Type: CONSTRAINT; Schema: askuser; Owner: -
--

ALTER TABLE ONLY askuser.askuser_subjects
    ADD CONSTRAINT askuser_subjects_pkey PRIMARY KEY (subject, row_id);


--
-- Name: askuser_trims askuser_trims_pkey; Type: CONSTRAINT; Schema: askuser; Owner: -
--

ALTER TABLE ONLY askuser.askuser_trims
    ADD CONSTRAINT askuser_trims_pkey PRIMARY KEY (is_only);


--
-- Name: askuser_by_agent; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_agent ON askuser.askuser_records USING btree (agent_label, id COLLATE "POSIX") WHERE ((ended_at IS NOT NULL) AND (agent_label IS NOT NULL));


--
-- Name: askuser_by_end; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_end ON askuser.askuser_records USING btree (ended_at) WHERE (ended_at IS NOT NULL);


--
-- Name: askuser_by_key; Type: INDEX; Schema: askuser; Owner: -
--

CREATE UNIQUE INDEX askuser_by_key ON askuser.askuser_records USING btree (key, scope COLLATE "POSIX") WHERE (key IS NOT NULL);


--
-- Name: askuser_by_parent; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_parent ON askuser.askuser_records USING btree (parent, id COLLATE "POSIX") WHERE ((ended_at IS NOT NULL) AND (parent IS NOT NULL));


--
-- Name: askuser_by_rev; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_rev ON askuser.askuser_records USING btree (scope, rev);


--
-- Name: askuser_by_tenant; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_tenant ON askuser.askuser_records USING btree (split_part(scope, '/'::text, 2), COALESCE(sort_id, id) COLLATE "POSIX") WHERE ((key IS NOT NULL) AND ("left"(scope, 2) = 'q/'::text));


--
-- Name: askuser_by_user; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_user ON askuser.askuser_records USING btree (user_label, id COLLATE "POSIX") WHERE ((ended_at IS NOT NULL) AND (user_label IS NOT NULL));


--
-- Name: askuser_by_workflow; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_workflow ON askuser.askuser_records USING btree (user_label, workflow, id COLLATE "POSIX") WHERE ((ended_at IS NOT NULL) AND (user_label IS NOT NULL));


--
-- Name: askuser_changes_by_xid; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_changes_by_xid ON askuser.askuser_changes USING btree (xid);


--
-- Name: askuser_due; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_due ON askuser.askuser_scopes USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: askuser_live_by_agent; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_live_by_agent ON askuser.askuser_records USING btree (agent_label, id COLLATE "POSIX") WHERE ((ended_at IS NULL) AND (agent_label IS NOT NULL));


--
-- Name: askuser_live_by_parent; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_live_by_parent ON askuser.askuser_records USING btree (parent, id COLLATE "POSIX") WHERE ((ended_at IS NULL) AND (parent IS NOT NULL));


--
-- Name: askuser_live_by_scope; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_live_by_scope ON askuser.askuser_records USING btree (scope COLLATE "POSIX") WHERE (ended_at IS NULL);


--
-- Name: askuser_live_by_user; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_live_by_user ON askuser.askuser_records USING btree (user_label, id COLLATE "POSIX") WHERE ((ended_at IS NULL) AND (user_label IS NOT NULL));


--
-- Name: askuser_outbox_due; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_outbox_due ON askuser.askuser_outbox USING btree (topic, due_at, "position");


--
-- Name: askuser_outbox_lanes; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_outbox_lanes ON askuser.askuser_outbox USING btree (topic COLLATE "POSIX", lane, due_at, "position");


--
-- Name: askuser_subjects_by_row; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_subjects_by_row ON askuser.askuser_subjects USING btree (row_id COLLATE "POSIX");


--
-- Name: askuser_records askuser_delete_blobs; Type: TRIGGER; Schema: askuser; Owner: -
--

CREATE TRIGGER askuser_delete_blobs AFTER DELETE ON askuser.askuser_records REFERENCING OLD TABLE AS deleted FOR EACH STATEMENT EXECUTE FUNCTION askuser.askuser_delete_blobs();


--
-- Name: askuser_records askuser_delete_subjects; Type: TRIGGER; Schema: askuser; Owner: -
--

CREATE TRIGGER askuser_delete_subjects AFTER DELETE ON askuser.askuser_records REFERENCING OLD TABLE AS deleted FOR EACH STATEMENT EXECUTE FUNCTION askuser.askuser_delete_subjects();


--
-- Name: askuser_outbox askuser_refuse_older; Type: TRIGGER; Schema: askuser; Owner: -
--

CREATE TRIGGER askuser_refuse_older BEFORE UPDATE OF attempts ON askuser.askuser_outbox FOR EACH STATEMENT WHEN ((current_query() ~ '^with (due|ready) as materialized '::text)) EXECUTE FUNCTION askuser.askuser_refuse_statement();


--
-- Name: askuser_records askuser_refuse_older; Type: TRIGGER; Schema: askuser; Owner: -
--

CREATE TRIGGER askuser_refuse_older BEFORE INSERT OR DELETE ON askuser.askuser_records FOR EACH STATEMENT WHEN ((current_query() ~ '[.]askuser_(commit|commit_many|purge|purge_step)[(][$0-9, ]+[)]$'::text)) EXECUTE FUNCTION askuser.askuser_refuse_statement();


--
-- PostgreSQL database dump complete
--



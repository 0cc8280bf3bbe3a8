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



--
-- Data for Name: askuser_changes; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_changes VALUES ('725', '{"scope":"q/default/default","fromRev":0,"rev":2,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('728', '{"scope":"q/default/default","fromRev":2,"rev":3,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('729', '{"scope":"q/default/default","fromRev":3,"rev":5,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('732', '{"scope":"q/default/default","fromRev":5,"rev":6,"users":["q/default/default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('734', '{"scope":"q/default/default","fromRev":6,"rev":7,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('736', '{"scope":"q/default/default","fromRev":7,"rev":8,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('738', '{"scope":"q/default/+default","fromRev":0,"rev":2,"users":["q/default/+default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('742', '{"scope":"q/default/+default","fromRev":2,"rev":3,"users":["q/default/+default"],"agents":["q/default/default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('743', '{"scope":"q/default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8","fromRev":0,"rev":1,"users":["q/default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8"],"agents":["q/default/+default"],"hasUnlabelled":false},{"scope":"q/default/flo","fromRev":0,"rev":1,"users":["q/default/flo"],"agents":["q/default/+default"],"hasUnlabelled":false},{"scope":"q/default/fay","fromRev":0,"rev":1,"users":["q/default/fay"],"agents":["q/default/+default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('749', '{"scope":"c/sample/15","fromRev":0,"rev":1,"users":[],"agents":[],"hasUnlabelled":true},{"scope":"q/default/fay","fromRev":1,"rev":2,"users":["q/default/fay"],"agents":["q/default/+default"],"hasUnlabelled":false},{"scope":"q/default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8","fromRev":1,"rev":2,"users":["q/default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8"],"agents":["q/default/+default"],"hasUnlabelled":false},{"scope":"q/default/flo","fromRev":1,"rev":2,"users":["q/default/flo"],"agents":["q/default/+default"],"hasUnlabelled":false}');
INSERT INTO askuser.askuser_changes VALUES ('752', '{"scope":"c/sample/15","fromRev":1,"rev":2,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('753', '{"scope":"c/sample/12","fromRev":0,"rev":1,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('756', '{"scope":"c/sample/15","fromRev":2,"rev":3,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('758', '{"scope":"c/sample/15","fromRev":3,"rev":4,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('760', '{"scope":"c/sample/15","fromRev":4,"rev":5,"users":[],"agents":[],"hasUnlabelled":true}');
INSERT INTO askuser.askuser_changes VALUES ('762', '{"scope":"c/sample/15","fromRev":5,"rev":6,"users":[],"agents":[],"hasUnlabelled":true}');


--
-- Data for Name: askuser_migrations; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_migrations VALUES (1, '2027-01-02 16:08:37.487575+00');
INSERT INTO askuser.askuser_migrations VALUES (2, '2027-01-02 16:08:37.487575+00');
INSERT INTO askuser.askuser_migrations VALUES (3, '2027-01-02 16:08:37.487575+00');


--
-- Data for Name: askuser_outbox; Type: TABLE DATA; Schema: askuser; Owner: -
--



--
-- Data for Name: askuser_records; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000001pmkpjuvr3js8', 'q/default/default', 3, 'default/default/secret', 1767225600000, 'q/default/default', 'q/default/default', NULL, 'default', 'answered', '{"kind":"question","tenant":"default","id":"q_0mjuohs0000000001pmkpjuvr3js8","key":"secret","agent":"default","user":"default","workflow":"default","status":"answered","createdAt":1767225600000,"expiresAt":1767225900000,"type":"form","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","fields":[{"type":"secret","id":"key","label":"NUL \u0000 emoji 👩🏽‍💻 שלום"}],"sealTo":{"kty":"EC","crv":"P-256","x":"py3NAvBhbSTtWRZXCNQnL-i0atxy8NlyEa3Pv707Uws","y":"Za_pNF5YRVT4vGh-KNKjELbRybXtink45xS-L5pLiNE"},"extendableUntil":1767229500000,"answer":{"selected":[],"values":{"key":{"sealed":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImVwayI6eyJ4Ijoid09iVkdEZlUyMzZYS3o5clJkZ3RtU3B0Q1FKbGlEYzE1aE94SHlhT2RKayIsImNydiI6IlAtMjU2Iiwia3R5IjoiRUMiLCJ5IjoiQThvZTRELUZ3UHpuWmpoVmN0OGkwd1o0TFpkeFZ0VEsxUHdxM3c0Q1JlZyJ9fQ..BAcOSy04d7QwXHx2.P4ZPpSi9e4sTs6nWD178EqlGGZ-gdgfsptkVQSOJfm0V4wKp.INjbxsb2vuJ8BU9N2vkqBg"}}},"settledAt":1767225600000,"responses":[{"by":"default","at":1767225600000,"via":"client"}],"secretsMark":"LBXYIdlOePp_HWFyP2VFKAUk-uOaEHGIkEePQOsVU_o"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000004ufj1hfvt0st2', 'q/default/default', 6, 'default/default/claimed', 1767225600000, 'q/default/default', 'q/default/default', NULL, 'default', 'answered', '{"kind":"question","tenant":"default","id":"q_0mjuohs0000000004ufj1hfvt0st2","key":"claimed","agent":"default","user":"default","workflow":"default","status":"answered","createdAt":1767225600000,"expiresAt":1767225900000,"type":"approval","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","action":{"name":"refund","input":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"}},"extendableUntil":1767229500000,"toolCallId":"call_1","answer":{"selected":[],"approved":true,"input":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"}},"settledAt":1767225600000,"responses":[{"by":"default","at":1767225600000,"via":"client"}]}', NULL);
INSERT INTO askuser.askuser_records VALUES ('claim/q_0mjuohs0000000004ufj1hfvt0st2', 'q/default/default', 8, NULL, 1767225600001, NULL, NULL, NULL, NULL, NULL, '{"kind":"claim","questionId":"q_0mjuohs0000000004ufj1hfvt0st2","key":"myem97tm9r1iarf5arp277ep","status":"completed","claimedAt":1767225600000,"result":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"}}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs00000000018td95in9jr8bs', 'q/default/+default', 3, 'default/default/shared', NULL, 'q/default/+default', 'q/default/default', NULL, 'default', 'pending', '{"kind":"question","tenant":"default","id":"q_0mjuohs00000000018td95in9jr8bs","key":"shared","agent":"default","user":"fay","workflow":"default","status":"pending","createdAt":1767225600000,"expiresAt":1767254400000,"type":"approval","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","action":{"name":"refund","input":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"}},"users":["fay","NUL \u0000 emoji 👩🏽‍💻 שלום","flo"],"quorum":2,"escalate":[{"afterMs":3600000,"users":["meg"]}],"responses":[{"by":"fay","at":1767225600000,"via":"client","answer":{"selected":[],"approved":true,"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"}}],"version":1}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs00000000018td95in9jr8bs/fay', 'q/default/fay', 2, NULL, NULL, 'q/default/fay', 'q/default/+default', NULL, 'default', 'shared', '{"kind":"pointer","user":"fay","questionId":"q_0mjuohs00000000018td95in9jr8bs","questionScope":"q/default/+default","weight":1356,"tenant":"default","agent":"default","workflow":"default","status":"pending","version":1,"createdAt":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs00000000018td95in9jr8bs/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8', 'q/default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8', 2, NULL, NULL, 'q/default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8', 'q/default/+default', NULL, 'default', 'shared', '{"kind":"pointer","user":"NUL \u0000 emoji 👩🏽‍💻 שלום","questionId":"q_0mjuohs00000000018td95in9jr8bs","questionScope":"q/default/+default","weight":1356,"tenant":"default","agent":"default","workflow":"default","status":"pending","version":1,"createdAt":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs00000000018td95in9jr8bs/flo', 'q/default/flo', 2, NULL, NULL, 'q/default/flo', 'q/default/+default', NULL, 'default', 'shared', '{"kind":"pointer","user":"flo","questionId":"q_0mjuohs00000000018td95in9jr8bs","questionScope":"q/default/+default","weight":1356,"tenant":"default","agent":"default","workflow":"default","status":"pending","version":1,"createdAt":1767225600000}', NULL);
INSERT INTO askuser.askuser_records VALUES ('c/sample/12/LTGUuhz5-jBIrpYprDprUu', 'c/sample/12', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"channel","json":"{\"value\":{\"text\":\"NUL \\u0000 emoji 👩🏽‍💻 שלום\"},\"until\":null}"}', NULL);
INSERT INTO askuser.askuser_records VALUES ('c/sample/15/ovF29G0kNy8mgE1phKVg4b', 'c/sample/15', 6, NULL, 1767254400000, NULL, NULL, NULL, NULL, NULL, '{"kind":"channel","json":"{\"job\":{\"kind\":\"question\",\"id\":\"q_0mjuohs00000000018td95in9jr8bs\",\"tenant\":\"default\",\"user\":\"flo\"},\"sent\":{\"address\":7,\"receipt\":{\"text\":\"NUL \\u0000 emoji 👩🏽‍💻 שלום\"}},\"shown\":\"5wUlIPUsm3Sk-rIJsv7Jyt\"}"}', NULL);


--
-- Data for Name: askuser_scopes; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_scopes VALUES ('q/default/default', 8, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/+default', 3, 1767225600000, 0, 1767229200000, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8', 2, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/fay', 2, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/flo', 2, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('c/sample/12', 1, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('c/sample/15', 6, 1767225600000, 0, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: askuser_subjects; Type: TABLE DATA; Schema: askuser; Owner: -
--



--
-- Data for Name: askuser_trims; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_trims VALUES (true, '16439/1798906117.462696/1798906117.156338', '726:726:', 1798906117576, NULL, NULL);


--
-- Name: askuser_outbox_position_seq; Type: SEQUENCE SET; Schema: askuser; Owner: -
--

SELECT pg_catalog.setval('askuser.askuser_outbox_position_seq', 4, true);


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



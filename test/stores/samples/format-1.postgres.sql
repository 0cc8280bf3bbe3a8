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
-- Name: askuser_commit(text, bigint, bigint, bigint, bigint, json, json); Type: FUNCTION; Schema: askuser; Owner: -
--

CREATE FUNCTION askuser.askuser_commit(_scope text, _expected_rev bigint, _rev bigint, _time bigint, _due_at bigint, _records json, _messages json) RETURNS text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10s'
    AS $$
    begin
      -- Where the database is set to answer before the disk has the data, this transaction is an exception.
      if current_setting('synchronous_commit') = 'off' then
        perform set_config('synchronous_commit', 'on', true);
      end if;
      if _expected_rev = 0 then
        insert into "askuser".askuser_scopes (name, rev, time, due_at) values (_scope, _rev, _time, _due_at)
          on conflict do nothing;
      else
        update "askuser".askuser_scopes set rev = _rev, time = _time, due_at = _due_at
          where name = _scope and rev = _expected_rev;
      end if;
      if not found then
        return 'conflict';
      end if;
      insert into "askuser".askuser_records (id, scope, key, ended_at, user_label, agent_label, parent, workflow, status, data, rev)
        select v[1], v[2], v[3], v[4]::bigint, v[5], v[6], v[7], v[8], v[9], v[10], _rev
        from json_to_recordset(_records) as given(v text[])
        on conflict (id) do update
        set rev = excluded.rev, ended_at = excluded.ended_at, status = excluded.status, data = excluded.data;
      if _messages is not null then
        insert into "askuser".askuser_outbox (id, topic, body, due_at)
          select id, topic, body, _time from json_to_recordset(_messages) as given(id text, topic text, body text);
      end if;
      return 'ok';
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
    AS $$
    declare
      _ids text[];
      _scopes text[];
      _deleted bigint;
    begin
      select array_agg(id), array_agg(distinct scope) into _ids, _scopes from (
        select id, scope from "askuser".askuser_records where ended_at < _before order by ended_at limit _limit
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


SET default_tablespace = '';

SET default_table_access_method = heap;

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
    body text NOT NULL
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
    data text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='5000');


--
-- Name: askuser_scopes; Type: TABLE; Schema: askuser; Owner: -
--

CREATE TABLE askuser.askuser_scopes (
    name text NOT NULL COLLATE pg_catalog."C",
    rev bigint NOT NULL,
    "time" bigint NOT NULL,
    purged_rev bigint DEFAULT 0 NOT NULL,
    due_at bigint
);


--
-- Data for Name: askuser_migrations; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_migrations VALUES (1, '2026-12-25 06:53:24.162344+00');


--
-- Data for Name: askuser_outbox; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_outbox OVERRIDING SYSTEM VALUE VALUES ('msg_1', 3, 'sample', 1767225601000, 0, '{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"}');


--
-- Data for Name: askuser_records; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs00000000011h6nfv312ldp', 'q/default/default', 3, 'default/default/choice', 1767225600000, 'q/default/default', 'q/default/default', NULL, 'default', 'answered', '{"kind":"question","tenant":"default","id":"q_0mjuohs00000000011h6nfv312ldp","key":"choice","agent":"default","user":"default","workflow":"default","status":"answered","createdAt":1767225600000,"expiresAt":1767225900000,"type":"choice","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","options":[{"id":"aws","label":"AWS","description":"NUL \u0000 emoji 👩🏽‍💻 שלום","recommended":true},{"id":"gcp","label":"GCP"}],"multiple":true,"allowOther":false,"answer":{"selected":["aws","gcp"]},"settledAt":1767225600000}');
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs0000000004bhs1smd0mutv', 'q/default/default', 6, 'default/default/text', 1767225600000, 'q/default/default', 'q/default/default', NULL, 'default', 'answered', '{"kind":"question","tenant":"default","id":"q_0mjuohs0000000004bhs1smd0mutv","key":"text","agent":"default","user":"default","workflow":"default","status":"answered","createdAt":1767225600000,"expiresAt":1767225900000,"type":"text","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","metadata":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"answer":{"selected":[],"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"settledAt":1767225600000}');
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs00000000072teqvj92iv7u', 'q/default/default', 9, 'default/default/skipped', 1767225600000, 'q/default/default', 'q/default/default', NULL, 'default', 'skipped', '{"kind":"question","tenant":"default","id":"q_0mjuohs00000000072teqvj92iv7u","key":"skipped","agent":"default","user":"default","workflow":"default","status":"skipped","createdAt":1767225600000,"expiresAt":1767225900000,"type":"mixed","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","context":"NUL \u0000 emoji 👩🏽‍💻 שלום","options":[{"id":"aws","label":"AWS","description":"NUL \u0000 emoji 👩🏽‍💻 שלום","recommended":true},{"id":"gcp","label":"GCP"}],"multiple":true,"allowOther":false,"textRequired":false,"settledAt":1767225600000}');
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs000000000aqgnsch384v6b', 'q/default/default', 12, 'default/default/cancelled', 1767225600000, 'q/default/default', 'q/default/default', NULL, 'default', 'cancelled', '{"kind":"question","tenant":"default","id":"q_0mjuohs000000000aqgnsch384v6b","key":"cancelled","agent":"default","user":"default","workflow":"default","status":"cancelled","createdAt":1767225600000,"expiresAt":1767225900000,"type":"choice","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","options":[{"id":"aws","label":"AWS","description":"NUL \u0000 emoji 👩🏽‍💻 שלום","recommended":true},{"id":"gcp","label":"GCP"}],"multiple":false,"allowOther":false,"settledAt":1767225600000}');
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs000000000d10loi1jcmnrv', 'q/default/default', 14, 'default/default/pending', NULL, 'q/default/default', 'q/default/default', NULL, 'default', 'pending', '{"kind":"question","tenant":"default","id":"q_0mjuohs000000000d10loi1jcmnrv","key":"pending","agent":"default","user":"default","workflow":"default","status":"pending","createdAt":1767225600000,"expiresAt":1767225900000,"type":"mixed","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","options":[{"id":"aws","label":"AWS","description":"NUL \u0000 emoji 👩🏽‍💻 שלום","recommended":true},{"id":"gcp","label":"GCP"}],"multiple":true,"allowOther":false,"textRequired":true}');
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs000000000foc624tu9nn5d', 'q/default/default', 21, 'default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8/a', 1767225601000, 'q/default/default', 'q/default/default', NULL, '#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8', 'expired', '{"kind":"question","tenant":"default","id":"q_0mjuohs000000000foc624tu9nn5d","key":"a","agent":"default","user":"default","workflow":"NUL \u0000 emoji 👩🏽‍💻 שלום","status":"expired","createdAt":1767225600000,"expiresAt":1767225601000,"type":"text","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","settledAt":1767225601000}');
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs000000000hq6b7a8t2euh2', 'q/default/default', 21, 'default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8/b', 1767225601000, 'q/default/default', 'q/default/default', NULL, '#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8', 'expired', '{"kind":"question","tenant":"default","id":"q_0mjuohs000000000hq6b7a8t2euh2","key":"b","agent":"default","user":"default","workflow":"NUL \u0000 emoji 👩🏽‍💻 שלום","status":"expired","createdAt":1767225600000,"expiresAt":1767225601000,"type":"text","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","settledAt":1767225601000}');
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohs000000000j50vcee29bbu9', 'q/default/default', 21, 'default/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8/c', 1767225601000, 'q/default/default', 'q/default/default', NULL, '#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8', 'expired', '{"kind":"question","tenant":"default","id":"q_0mjuohs000000000j50vcee29bbu9","key":"c","agent":"default","user":"default","workflow":"NUL \u0000 emoji 👩🏽‍💻 שלום","status":"expired","createdAt":1767225600000,"expiresAt":1767225601000,"type":"text","question":"NUL \u0000 emoji 👩🏽‍💻 שלום","settledAt":1767225601000}');
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohsrs00000001k2j52ueb5806', 't/default/failed', 4, 'default//failed', 1767225601000, 't/default/default', 't/default/default', NULL, 'default', 'failed', '{"kind":"task","tenant":"default","id":"t_0mjuohsrs00000001k2j52ueb5806","key":"failed","from":"default","to":"failed","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","ancestors":["default"],"status":"failed","version":3,"attempt":1,"parks":0,"lostLeases":0,"createdAt":1767225601000,"expiresAt":1767916801000,"input":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"endedBy":"fail","error":{"reason":"handler","message":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"settledAt":1767225601000}');
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohs00000000012e81rs3rqvr8', 't/default/nobody', 6, 'default//expired', 1767225601000, 't/default/default', 't/default/default', NULL, 'default', 'expired', '{"kind":"task","tenant":"default","id":"t_0mjuohs00000000012e81rs3rqvr8","key":"expired","from":"default","to":"nobody","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","ancestors":["default"],"status":"expired","version":2,"attempt":0,"parks":0,"lostLeases":0,"createdAt":1767225600000,"expiresAt":1767225601000,"input":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"settledAt":1767225601000}');
INSERT INTO askuser.askuser_records VALUES ('q_0mjuohsrs0000000mkhsah2v5s446', 'q/default/default', 23, '~t_0mjuohsrs00000001pi7k6kn2uddf/default/d917cda0683ab006-1', NULL, 'q/default/default', 'q/default/running', 't_0mjuohsrs00000001pi7k6kn2uddf', 'default', 'pending', '{"kind":"question","tenant":"default","id":"q_0mjuohsrs0000000mkhsah2v5s446","key":"d917cda0683ab006-1","agent":"running","user":"default","workflow":"default","status":"pending","createdAt":1767225601000,"expiresAt":1767225901000,"type":"text","question":"Go on?","parentId":"t_0mjuohsrs00000001pi7k6kn2uddf"}');
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohsrs00000001pi7k6kn2uddf', 't/default/running', 5, 'default//running', NULL, 't/default/default', 't/default/default', NULL, 'default', 'running', '{"kind":"task","tenant":"default","id":"t_0mjuohsrs00000001pi7k6kn2uddf","key":"running","from":"default","to":"running","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","ancestors":["default"],"status":"running","version":2,"attempt":1,"parks":0,"lostLeases":0,"createdAt":1767225601000,"expiresAt":1767916801000,"input":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"lease":{"until":1767225631000,"claimKey":"my2mwe1ah31b4ur9hmradeg9"},"checkpoint":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"}}');
INSERT INTO askuser.askuser_records VALUES ('t/default/queued/pause', 't/default/queued', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"pause","recentKeys":["my2mwe2qpcc7s3ulpdthp2nl"],"blocked":{"reason":"paused"}}');
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohs0000000003iedi3uuvm6jq', 't/default/nobody', 5, 'default//cancelled', 1767225600000, 't/default/default', 't/default/default', NULL, 'default', 'cancelled', '{"kind":"task","tenant":"default","id":"t_0mjuohs0000000003iedi3uuvm6jq","key":"cancelled","from":"default","to":"nobody","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","ancestors":["default"],"status":"cancelled","version":2,"attempt":0,"parks":0,"lostLeases":0,"createdAt":1767225600000,"expiresAt":1767916800000,"input":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"settledAt":1767225600000}');
INSERT INTO askuser.askuser_records VALUES ('q/default/default/breaker/#IlN522GmK1celk6qlFGm8a88Mq8l0jLfgPC3RQ8IOe8', 'q/default/default', 21, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"breaker","workflow":"NUL \u0000 emoji 👩🏽‍💻 שלום","expiries":3,"retryAt":1767225661000}');
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohsrs0000000184oj694jfddv', 't/default/completed', 4, 'default//completed', 1767225601000, 't/default/default', 't/default/default', NULL, 'default', 'completed', '{"kind":"task","tenant":"default","id":"t_0mjuohsrs0000000184oj694jfddv","key":"completed","from":"default","to":"completed","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","ancestors":["default"],"status":"completed","version":3,"attempt":1,"parks":0,"lostLeases":0,"createdAt":1767225601000,"expiresAt":1767916801000,"input":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"endedBy":"complete","result":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"settledAt":1767225601000}');
INSERT INTO askuser.askuser_records VALUES ('t/default/parked/pause', 't/default/parked', 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"kind":"pause","recentKeys":[],"blocked":{"reason":"usage_limit","until":1767229201000}}');
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohsrs00000001qra81g8arnbe', 't/default/parked', 4, 'default//parked', NULL, 't/default/default', 't/default/default', NULL, 'default', 'parked', '{"kind":"task","tenant":"default","id":"t_0mjuohsrs00000001qra81g8arnbe","key":"parked","from":"default","to":"parked","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","ancestors":["default"],"status":"parked","version":3,"attempt":1,"parks":1,"lostLeases":0,"createdAt":1767225601000,"expiresAt":1767916801000,"input":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"endedBy":"park","checkpoint":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"blocked":{"reason":"usage_limit","until":1767229201000}}');
INSERT INTO askuser.askuser_records VALUES ('t_0mjuohsrs00000002s0usc45su19i', 't/default/queued', 3, 'default//queued', NULL, 't/default/default', 't/default/default', NULL, 'default', 'queued', '{"kind":"task","tenant":"default","id":"t_0mjuohsrs00000002s0usc45su19i","key":"queued","from":"default","to":"queued","instruction":"NUL \u0000 emoji 👩🏽‍💻 שלום","user":"default","workflow":"default","ancestors":["default"],"status":"queued","version":1,"attempt":0,"parks":0,"lostLeases":0,"createdAt":1767225601000,"expiresAt":1767916801000,"input":{"text":"NUL \u0000 emoji 👩🏽‍💻 שלום"},"blocked":{"reason":"paused"}}');


--
-- Data for Name: askuser_scopes; Type: TABLE DATA; Schema: askuser; Owner: -
--

INSERT INTO askuser.askuser_scopes VALUES ('t/default/nobody', 6, 1767225601000, 0, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('t/default/completed', 4, 1767225601000, 0, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('t/default/failed', 4, 1767225601000, 0, NULL);
INSERT INTO askuser.askuser_scopes VALUES ('t/default/parked', 4, 1767225601000, 0, 1767229201000);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/default', 23, 1767225601000, 0, 1767225900000);
INSERT INTO askuser.askuser_scopes VALUES ('t/default/running', 5, 1767225601000, 0, 1767225631000);
INSERT INTO askuser.askuser_scopes VALUES ('t/default/queued', 3, 1767225601000, 0, 1767916801000);
INSERT INTO askuser.askuser_scopes VALUES ('q/default/other', 1, 1767225601000, 0, NULL);


--
-- Name: askuser_outbox_position_seq; Type: SEQUENCE SET; Schema: askuser; Owner: -
--

SELECT pg_catalog.setval('askuser.askuser_outbox_position_seq', 3, true);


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
-- Name: askuser_active; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_active ON askuser.askuser_scopes USING btree (name COLLATE "POSIX") WHERE (due_at IS NOT NULL);


--
-- Name: askuser_by_agent; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_agent ON askuser.askuser_records USING btree (agent_label, id COLLATE "POSIX");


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

CREATE INDEX askuser_by_parent ON askuser.askuser_records USING btree (parent, id COLLATE "POSIX") WHERE (parent IS NOT NULL);


--
-- Name: askuser_by_rev; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_rev ON askuser.askuser_records USING btree (scope, rev);


--
-- Name: askuser_by_user; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_user ON askuser.askuser_records USING btree (user_label, id COLLATE "POSIX");


--
-- Name: askuser_by_workflow; Type: INDEX; Schema: askuser; Owner: -
--

CREATE INDEX askuser_by_workflow ON askuser.askuser_records USING btree (user_label, workflow, id COLLATE "POSIX");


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
-- PostgreSQL database dump complete
--



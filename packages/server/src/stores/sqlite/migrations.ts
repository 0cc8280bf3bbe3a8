/** "AskU", in the file's header. It tells our files from other programs'. */
export const applicationId = 0x41736b55;

export const migrations: readonly string[] = [
  `
  create table store.askuser_scopes (
    name text primary key,
    rev integer not null,
    time integer not null,
    purged_rev integer not null default 0,
    due_at integer
  ) without rowid;
  create index store.askuser_due on askuser_scopes (due_at) where due_at is not null;
  create index store.askuser_active on askuser_scopes (name) where due_at is not null;

  create table store.askuser_records (
    id text not null primary key,
    scope text not null,
    rev integer not null,
    key text,
    ended_at integer,
    user_label text,
    agent_label text,
    parent text,
    workflow text,
    status text,
    data text not null
  );
  create unique index store.askuser_by_key on askuser_records (key, scope) where key is not null;
  create index store.askuser_by_rev on askuser_records (scope, rev);
  create index store.askuser_by_end on askuser_records (ended_at) where ended_at is not null;
  create index store.askuser_by_user on askuser_records (user_label, id);
  create index store.askuser_by_workflow on askuser_records (user_label, workflow, id);
  create index store.askuser_by_agent on askuser_records (agent_label, id);
  create index store.askuser_by_parent on askuser_records (parent, id) where parent is not null;
  create index store.askuser_live_by_scope on askuser_records (scope) where ended_at is null;
  create index store.askuser_live_by_user on askuser_records (user_label, id, status) where ended_at is null;
  create index store.askuser_live_by_agent on askuser_records (agent_label, id) where ended_at is null;
  create index store.askuser_live_by_parent on askuser_records (parent, id)
    where ended_at is null and parent is not null;

  create table store.askuser_outbox (
    position integer primary key,
    id text not null unique,
    topic text not null,
    due_at integer not null,
    attempts integer not null default 0,
    body text not null
  );
  create index store.askuser_outbox_due on askuser_outbox (topic, due_at);
  `,
  // A breaker is now an ended row, so that pruning frees it.
  `
  update store.askuser_records set ended_at = max(
    (select time from store.askuser_scopes where name = scope),
    (
      select cast(at as integer) + (at > cast(at as integer))
      from (select min(coalesce(json_extract(data, '$.retryAt'), 0), ${Number.MAX_SAFE_INTEGER}) as at)
    )
  )
  where ended_at is null and user_label is null and substr(id, 1, length(scope) + 9) = scope || '/breaker/';

  create table store.askuser_blobs (
    row_id text not null,
    position integer not null,
    body text not null,
    primary key (row_id, position)
  );
  create trigger store.askuser_delete_blobs after delete on askuser_records begin
    delete from askuser_blobs where row_id = old.id;
  end;

  alter table store.askuser_records add sort_id text;
  create index store.askuser_by_tenant
    on askuser_records (substr(scope, 3, instr(substr(scope, 3), '/') - 1), coalesce(sort_id, id))
    where key is not null and substr(scope, 1, 2) = 'q/';
  `,
  // A server that knows only format 2 would ignore revocations, and show a task's user all of it. It opens no format 3.
  // The table has a row while deleted text may be left in the file, as it is in any file that has been used before.
  `
  create table store.askuser_scrub_due (is_due integer primary key);
  insert into store.askuser_scrub_due select 1 from store.askuser_scopes limit 1;

  alter table store.askuser_outbox add lane text not null default '';
  create index store.askuser_outbox_lanes on askuser_outbox (topic, lane, due_at);

  -- A live row is in the live indexes only.
  drop index store.askuser_by_rev;
  drop index store.askuser_live_by_scope;
  drop index store.askuser_by_user;
  drop index store.askuser_by_workflow;
  drop index store.askuser_by_agent;
  drop index store.askuser_by_parent;
  create index store.askuser_by_rev on askuser_records (scope, rev) where ended_at is not null;
  create index store.askuser_live_by_scope on askuser_records (scope, rev) where ended_at is null;
  create index store.askuser_by_user on askuser_records (user_label, id) where ended_at is not null;
  create index store.askuser_by_workflow on askuser_records (user_label, workflow, id) where ended_at is not null;
  create index store.askuser_by_agent on askuser_records (agent_label, id) where ended_at is not null;
  create index store.askuser_by_parent on askuser_records (parent, id) where ended_at is not null and parent is not null;

  create table store.askuser_subjects (
    subject text not null,
    row_id text not null,
    primary key (subject, row_id)
  ) without rowid;
  create index store.askuser_subjects_by_row on askuser_subjects (row_id);
  create trigger store.askuser_delete_subjects after delete on askuser_records begin
    delete from askuser_subjects where row_id = old.id;
  end;

  -- Erasing finds a webhook's message by the id of its question or task.
  update store.askuser_outbox set id = coalesce(json_extract(body, '$.data.id') || '/', '') || id
  where topic like 'webhook%' and json_valid(body);
  `,
];

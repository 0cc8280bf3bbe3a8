import { purgeOf } from './format-1.ts';
import { plpgsql } from './plpgsql.ts';

export const format3 = (schema: string): string => [shutOutFormat2, purge].map((part) => part(schema)).join('\n');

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

  alter function ${schema}.askuser_commit_many rename to askuser_commit_batch;
  create function ${schema}.askuser_commit_many(
    text, bigint, text[], bigint[], bigint[], bigint[], bigint[], bigint[], text[],
    integer[], text[], text[], text[], bigint[], text[], text[], text[], text[], text[], text[],
    integer[], text[], text[], text[],
    integer[] default null, text[] default null, integer[] default null, text[] default null, text[] default null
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

import type { ListQuery } from '../store.ts';
import { recordColumns } from './records.ts';

export interface ListDialect {
  /** The table, with whatever makes the database use this index. */
  from(index: string): string;
  /** The id, as the list indexes sort it. */
  readonly id: string;
  /** The placeholder of the nth value, from 1. */
  placeholder(position: number): string;
}

const labelColumns = { user: 'user_label', agent: 'agent_label', parent: 'parent' } as const;

/** The text depends only on which conditions are given, so there are few, and each can stay prepared. */
export function listStatement(
  query: ListQuery,
  dialect: ListDialect,
  columns: string = recordColumns,
): { text: string; values: (string | number)[] } {
  const values: (string | number)[] = [];
  const bind = (value: string | number): string => dialect.placeholder(values.push(value));
  const page = (live: boolean | undefined): string => pageOf({ ...query, live }, dialect, columns, bind);
  if (query.live !== undefined || query.key !== undefined) return { text: page(query.live), values };
  // Live rows and ended rows have indexes of their own, so that a commit writes to only one of each pair.
  const both = `select * from (${page(true)}) as live union all select * from (${page(false)}) as ended`;
  return { text: `select * from (${both}) as page order by ${dialect.id} desc limit ${bind(query.limit)}`, values };
}

function pageOf(
  query: ListQuery,
  dialect: ListDialect,
  columns: string,
  bind: (value: string | number) => string,
): string {
  const index = indexFor(query);
  const wanted: [string, string | undefined][] = [
    [labelColumns[query.by], query.value],
    ['user_label', query.user],
    ['workflow', query.workflow],
    ['status', query.status],
    ['scope', query.scope],
    ['key', query.key],
  ];
  const conditions: string[] = [];
  for (const [column, value] of wanted) {
    // Both mean the same here, but PostgreSQL uses no index for the second, which leaves it only ours.
    const equals = index.columns.includes(column) ? '=' : 'is not distinct from';
    if (value !== undefined) conditions.push(`${column} ${equals} ${bind(value)}`);
  }
  if (query.before !== undefined) conditions.push(`${dialect.id} < ${bind(query.before)}`);
  if (query.live !== undefined) conditions.push(query.live ? 'ended_at is null' : 'ended_at is not null');
  return `select ${columns} from ${dialect.from(index.name)}
    where ${conditions.join(' and ')} order by ${dialect.id} desc limit ${bind(query.limit)}`;
}

function indexFor({ by, key, live, user, workflow }: ListQuery): { name: string; columns: string[] } {
  if (key !== undefined) return { name: 'askuser_by_key', columns: ['key'] };
  // One agent often serves every user, so a user's rows are the fewer.
  const label = by === 'agent' && user !== undefined ? 'user' : by;
  const columns = [labelColumns[label]];
  if (live) return { name: `askuser_live_by_${label}`, columns };
  if (label !== 'user' || workflow === undefined) return { name: `askuser_by_${label}`, columns };
  return { name: 'askuser_by_workflow', columns: [...columns, 'workflow'] };
}

// The app's own tables. askuser keeps its questions apart from them.
import { mkdirSync } from 'node:fs';
import Sqlite from 'libsql';
import pg from 'pg';
import { once } from './once';

type Value = string | number;
type Run = (query: string, values: Value[]) => Promise<unknown[]>;

export const dataFolder = process.env.DEMO_DATA || '.data';

const tables = `
  create table if not exists sessions (token text primary key, tenant text not null, name text not null);
  create table if not exists finance (tenant text, name text, is_member integer not null, primary key (tenant, name));
  create table if not exists chats (
    id text primary key, tenant text not null, owner text not null, customer text not null, title text not null, messages text not null,
    version integer not null default 0, busy_until double precision not null default 0, created_at text not null);`;

function openSqlite(): Run {
  mkdirSync(dataFolder, { recursive: true });
  const database = new Sqlite(`${dataFolder}/desk.db`);
  // Otherwise an erased customer's chats would stay readable in the file, or in a log beside it.
  database.exec(`pragma secure_delete = on; pragma journal_mode = truncate; ${tables}`);
  return async (query, values) => database.prepare(query.replace(/\$(\d+)/g, '?$1')).all(values);
}

function openPostgres(connectionString: string): Run {
  const pool = new pg.Pool({ connectionString }).on('error', console.error);
  let hasTables = false;
  return async (query, values) => {
    // The lock is for servers that start together.
    if (!hasTables) await pool.query(`select pg_advisory_xact_lock(hashtext('support-desk')); ${tables}`);
    hasTables = true;
    return (await pool.query(query, values)).rows;
  };
}

const database = once('database', () =>
  process.env.DATABASE_URL ? openPostgres(process.env.DATABASE_URL) : openSqlite(),
);

/** A template tag. Its values are sent as parameters, and never as SQL. */
export function sql<Row>(parts: TemplateStringsArray, ...values: Value[]): Promise<Row[]> {
  const query = parts.reduce((text, part, index) => `${text}$${index}${part}`);
  return database()(query, values) as Promise<Row[]>;
}

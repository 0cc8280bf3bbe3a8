// The little that the store needs of SQLite, from node:sqlite where Node has it and from libsql elsewhere.
import type LibsqlDatabase from 'libsql';

export type Value = string | number | null;

export interface Statement {
  /** Returns how many rows it changed. */
  run(values: readonly Value[]): number;
  get(values: readonly Value[]): unknown[] | undefined;
  all(values: readonly Value[]): unknown[][];
}

export interface DriverDatabase {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}

/** Opens an empty database in memory, to which a file can be attached. */
export type Driver = () => DriverDatabase;

interface NodeStatement {
  run(...values: Value[]): { changes: number };
  get(...values: Value[]): unknown[] | undefined;
  all(...values: Value[]): unknown[][];
  setReturnArrays(isOn: boolean): void;
}

interface NodeSqlite {
  DatabaseSync: new (path: string) => Omit<DriverDatabase, 'prepare'> & { prepare(sql: string): NodeStatement };
  StatementSync: { prototype: Partial<NodeStatement> };
}

/**
 * The file from which the store's thread is to load libsql, or undefined if it needs none. The thread's script is in no
 * folder, so libsql is imported here, where a host's bundler sees that and arranges for it, and then looked up.
 */
export async function findLibsql(): Promise<string | undefined> {
  // Before Node 22.16 it could not give rows as arrays.
  if (loadNodeSqlite()?.StatementSync.prototype.setReturnArrays) return undefined;
  const { default: Libsql } = await import('libsql');
  const { cache, resolve } = nodeRequire();
  const files = Object.keys(cache);
  // A bundler or a test runner may keep the module to itself. But Node loads its native part, and the package is beside that.
  const paths = files.filter((file) => file.includes('@libsql'));
  return files.find((file) => cache[file]?.exports === Libsql) ?? resolve('libsql', { paths });
}

export function driverFor(libsqlPath: string | undefined): Driver {
  return libsqlPath === undefined
    ? nodeDriver(loadNodeSqlite() as NodeSqlite)
    : libsqlDriver(nodeRequire()(libsqlPath));
}

/** Out of the sight of bundlers, which put their own in its place. */
function nodeRequire(): NodeJS.Require {
  return process.getBuiltinModule('node:module').createRequire(process.execPath);
}

/** Not an import: bundlers strip the `node:` from one, and fail on a module that they do not know. */
function loadNodeSqlite(): NodeSqlite | undefined {
  // Some versions of Node call the module experimental as it loads. The choice was ours, so users can do nothing about it.
  const { emitWarning } = process;
  process.emitWarning = (warning: string | Error, ...rest: unknown[]): void => {
    if (!String(warning).startsWith('SQLite is an experimental'))
      Reflect.apply(emitWarning, process, [warning, ...rest]);
  };
  try {
    return process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}

function nodeDriver({ DatabaseSync }: NodeSqlite): Driver {
  return () => {
    const database = new DatabaseSync(':memory:');
    return {
      exec: (sql) => database.exec(sql),
      close: () => database.close(),
      prepare(sql) {
        const statement = database.prepare(sql);
        statement.setReturnArrays(true);
        return {
          run: (values) => statement.run(...values).changes,
          get: (values) => statement.get(...values),
          all: (values) => statement.all(...values),
        };
      },
    };
  };
}

function libsqlDriver(Libsql: typeof LibsqlDatabase): Driver {
  return () => {
    const database = new Libsql(':memory:');
    return {
      exec: (sql) => database.exec(sql),
      close: () => database.close(),
      prepare(sql) {
        const statement = database.prepare(sql);
        if (statement.reader) statement.raw();
        return {
          run: (values) => statement.run(values).changes,
          get: (values) => statement.get(values) as unknown[] | undefined,
          all: (values) => statement.all(values) as unknown[][],
        };
      },
    };
  };
}

// The flags of a server, as they pass from one process to another and are kept in a file.
import { createHash } from 'node:crypto';
import { databaseLocation, type StorageFlags } from '../data/database.ts';

export interface ServerFlags extends StorageFlags {
  port: number;
  host?: string;
  publicUrl?: string;
  timeout?: number;
  extension?: number;
  user?: string;
  trustLocalCallers?: boolean;
  /** False with `--no-channels`. */
  channels?: boolean;
}

// The channels' own flags are not among these: a start saves them with the channels, which then change by themselves.
const lasting = [
  ...(['host', 'publicUrl', 'timeout', 'extension', 'user', 'channels', 'trustLocalCallers'] as const),
  ...(['db', 'dbListen', 'retention', 'webhook'] as const),
];

/** The flags that hold for as long as a server runs, and that `askuser up` remembers. */
export function lastingFlags(flags: Partial<ServerFlags>): Partial<ServerFlags> {
  return Object.fromEntries(lasting.flatMap((name) => (flags[name] === undefined ? [] : [[name, flags[name]]])));
}

/** With these, two processes can compare `--db` and `--webhook`, and neither tells the other a password. */
export function digestsOf({ db, dataDir, webhook = [] }: StorageFlags): { db: string; webhook: string } {
  const digest = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex');
  return {
    db: digest(databaseLocation({ db, dataDir })),
    webhook: digest([...new Set(webhook)].sort()),
  };
}

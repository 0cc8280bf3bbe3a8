// From the settings that are wanted to those that the database's owner has approved.
import { isDeepStrictEqual } from 'node:util';
import { databaseOf, type StorageFlags, whyNotOpened } from '../data/database.ts';
import { messageOf, UsageError } from '../failure.ts';
import type { Settings } from '../settings/settings.ts';
import type { DoorState } from './door-state.ts';
import { type Database, databaseWay, guardPath, isSameDatabase, otherGuardedDatabase } from './guarded-database.ts';
import { type AccessRecord, guardsWays, type Records, recordsIn } from './record.ts';
import { narrowed, type Way } from './ways.ts';

export interface InForce {
  settings: Settings;
  /** The ways that are wanted, and wait for an approval. */
  held: Way[];
}

/** The one place where what is wanted becomes what is in force: at a start, at a reload, and when a chat is paired. */
export async function settingsInForce(wanted: Settings, open?: DoorState): Promise<InForce> {
  const kept = await databaseToKeep(wanted, open);
  return withRecords(kept ?? wanted, open, async (records) => {
    const record = await records.read();
    if (wanted.trustLocalCallers && record.hasServedTokens) {
      throw new UsageError(
        'This database has been served with signed tokens, so it cannot be opened to everyone with --trust-local-callers. Give another --db, or start afresh with "askuser devices reset".',
      );
    }
    const held = kept ? [databaseWay(wanted)] : [];
    const allowed: string[] = [];
    const settings = await narrowed({ ...wanted, ...kept }, (way) => {
      const isAllowed = !guardsWays(record) || record.ways.includes(way.id);
      if (isAllowed) allowed.push(way.id);
      else held.push(way);
      return isAllowed;
    });
    // An approval lasts while its way is in use, so that no program can bring back one that the person has turned off.
    const isResting = (id: string): boolean =>
      id.startsWith('address ')
        ? wanted.areChannelsOff || kept !== undefined
        : id.startsWith('member ') && kept !== undefined;
    const isDropped = (id: string): boolean => record.ways.includes(id) && !allowed.includes(id) && !isResting(id);
    // Another approval may have been stored since the record was read.
    await records.change((now) => {
      const ways = [...new Set([...now.ways, ...allowed])].filter((id) => !isDropped(id));
      return isDeepStrictEqual(ways, now.ways) ? undefined : { ...now, ways };
    });
    return { settings, held };
  });
}

/** The port's own database, if another is wanted and has not been approved. Once it has, the devices go along. */
async function databaseToKeep(wanted: Settings, open: DoorState | undefined): Promise<Database | undefined> {
  const guarded = wanted.port === 0 ? undefined : otherGuardedDatabase(wanted.port, wanted);
  if (!guarded) return undefined;
  const { id } = databaseWay(wanted);
  const record = await withRecords(guarded, open, (records) => records.read()).catch((error: unknown) => {
    throw new Error(
      `Another database needs an approval, which is asked in the one that port ${wanted.port} has had. ${messageOf(error)} If that one is gone for good, delete ${guardPath(wanted.port)}.`,
    );
  });
  if (!guardsWays(record)) return undefined;
  if (!record.ways.includes(id)) return guarded;
  const moved = { ...record, ways: record.ways.filter((way) => way !== id) };
  await withRecords(wanted, open, (records) => records.change((there) => joined(there, moved)));
  await withRecords(guarded, open, (records) => records.change((now) => ({ ...now, ways: moved.ways })));
  return undefined;
}

/** This port's devices are as the database that is being left has them, so that one which was revoked stays so. */
function joined(there: AccessRecord, moved: AccessRecord): AccessRecord {
  const ports = new Set(moved.devices.map(({ port }) => port));
  return {
    ...there,
    devices: [...there.devices.filter(({ port }) => !ports.has(port)), ...moved.devices],
    wasEverOwned: there.wasEverOwned || moved.wasEverOwned,
    ways: moved.ways,
  };
}

/** The running server's own database is read through its door, since nothing else could open it too. */
async function withRecords<Result>(
  database: StorageFlags,
  open: DoorState | undefined,
  use: (records: Records) => Promise<Result>,
): Promise<Result> {
  if (open && isSameDatabase(open.options.settings, database)) return use(open.records);
  const { store, name } = await databaseOf(database);
  try {
    await store.open().catch((error: unknown) => {
      throw new Error(whyNotOpened(error, name));
    });
    return await use(recordsIn(store));
  } finally {
    await store.close();
  }
}

import type { SqliteConnection } from './connection.ts';
import { mayBeFullDisk } from './errors.ts';

/**
 * Takes the text of deleted rows out of the file and its log, if a purge, an erasure or an older format may have left any.
 * `secure_delete` alone misses about one row in 200: where SQLite has moved a row to another page, a copy can stay in
 * the unused middle of the old one. So the file is written anew. On a full disk that is left for the next time,
 * and it returns false.
 */
export function scrubIfDue(connection: SqliteConnection): boolean {
  if (connection.statement('select 1 from askuser_scrub_due').all([]).length === 0) return true;
  try {
    // First too, so that nothing is rewritten in vain while another program reads.
    emptyLog(connection);
    try {
      connection.exec('vacuum store');
    } finally {
      // After a failure, this gives back the room that the log has taken.
      emptyLog(connection);
    }
    connection.exec('delete from askuser_scrub_due');
    return true;
  } catch (error) {
    if (!mayBeFullDisk(error)) throw error;
    return false;
  }
}

function emptyLog(connection: SqliteConnection): void {
  const [[isBusy] = []] = connection.statement('pragma store.wal_checkpoint(truncate)').all([]);
  if (isBusy) throw Object.assign(new Error('another program is reading'), { code: 'EBUSY' });
}

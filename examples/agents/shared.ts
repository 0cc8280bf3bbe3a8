import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const dataFolder: string = process.env.DATA_DIR ?? fileURLToPath(new URL('../../.data/agents', import.meta.url));
export const databasePath: string = join(dataFolder, 'askuser.db');
export const url: string = process.env.ASKUSER_URL ?? '';

export interface Job {
  files: string[];
  /** The usage limit that the reviewer is to meet half-way. */
  limit?: 'short' | 'week';
}

export function say(who: string, what: string): void {
  console.log(`${who.padEnd(8)} │ ${what}`);
}

// If main.ts is killed, its processes must not stay behind.
process.on('disconnect', () => process.exit());

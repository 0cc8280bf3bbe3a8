import { format1 } from './format-1.ts';
import { format2 } from './format-2.ts';
import { format3 } from './format-3.ts';

/**
 * Each takes the schema's quoted name.
 *
 * Reads and commits are functions: one round trip each, with plans that the database keeps, and with no prepared
 * statement for a transaction pooler to lose. A plan made while the tables were empty must still be good when they are
 * not, so each query can use only the index that is meant for it. That is what "POSIX" is for: it sorts as "C" does,
 * by bytes, but the planner takes it for another order, which the indexes in "C" cannot give.
 */
export const migrations: readonly ((schema: string) => string)[] = [format1, format2, format3];

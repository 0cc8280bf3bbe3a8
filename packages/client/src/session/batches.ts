import { DEEPEST, notJson } from '../snapshot.ts';

export interface Batchable {
  readonly size: number;
  /** Lowered when the server has refused a batch that held this command. */
  mostInBatch: number;
}

export const MOST_IN_BATCH = 250;
const mostCharactersInBatch = 500_000;

/** Groups commands, in their order, into batches that a server with the default limits takes. */
export function toBatches<Command extends Batchable>(commands: readonly Command[]): Command[][] {
  const batches: Command[][] = [];
  let batch: Command[] = [];
  let characters = 0;
  let most = 0;
  for (const command of commands) {
    characters += command.size;
    most = Math.min(most, command.mostInBatch);
    if (batch.length >= most || characters > mostCharactersInBatch) {
      [batch, characters, most] = [[], command.size, command.mostInBatch];
      batches.push(batch);
    }
    batch.push(command);
  }
  return batches;
}

/**
 * Near the length of a value's JSON, at a fraction of the cost of making it. Throws `invalid` for a BigInt or a cycle,
 * which would otherwise fail its whole batch at every retry.
 */
export function roughSize(value: unknown, depth = 0): number {
  if (typeof value === 'string') return value.length;
  if (typeof value === 'bigint' || depth > DEEPEST) throw notJson();
  if (typeof value !== 'object' || value === null) return 8;
  let size = 2;
  if (Array.isArray(value)) for (const item of value) size += 4 + roughSize(item, depth + 1);
  else for (const key of Object.keys(value)) size += key.length + 6 + roughSize(Reflect.get(value, key), depth + 1);
  return size;
}

import { AskUserError } from '@askuser/core';

/**
 * Format N is what the first N migrations make, and 0 is an empty database. A migration that has been released never
 * changes: add another, and a stored sample of its format.
 */
export function migrationsAfter<Migration>(format: number, all: readonly Migration[], place: string): Migration[] {
  if (format <= all.length) return all.slice(format);
  throw new AskUserError(
    'internal',
    `${place} has format ${format}, from a newer askuser; this one knows formats up to ${all.length}. ` +
      'Nothing was changed. Upgrade askuser.',
  );
}

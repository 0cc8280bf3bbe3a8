import type { Page } from '@askuser/core';

interface PageOptions {
  /** The `nextCursor` of the page before. */
  cursor?: string | undefined;
  /** 50 by default, and 500 at most. A page of very large items may hold fewer. */
  limit?: number;
}

/** With any of these, one call looks at a bounded number of items. A page may then be short or empty, and have a cursor. */
export interface ListOptions extends PageOptions {
  /** Words that must all be in it, whatever their case or accents. */
  search?: string;
  /** Asked at this instant or later. */
  since?: Date | number;
  /** Asked before this instant. */
  until?: Date | number;
}

export function toListInput<Options extends ListOptions>(
  options: Options = {} as Options,
): Omit<Options, 'since' | 'until'> & { since?: number; until?: number } {
  const { since, until, ...rest } = options;
  return { ...rest, since: since === undefined ? since : +since, until: until === undefined ? until : +until };
}

export function mapPage<Wire, T>(page: Page<Wire>, convert: (wire: Wire) => T): Page<T> {
  return { ...page, items: page.items.map(convert) };
}

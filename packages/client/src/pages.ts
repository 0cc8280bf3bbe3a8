import type { Page } from '@askuser/core';

export interface PageOptions {
  /** The `nextCursor` of the page before. */
  cursor?: string;
  /** 50 by default, and 500 at most. A page of very large items may hold fewer. */
  limit?: number;
}

export function mapPage<Wire, T>(page: Page<Wire>, convert: (wire: Wire) => T): Page<T> {
  return { ...page, items: page.items.map(convert) };
}

import { checkOptions, invalidAt } from '@askuser/core';
import { checkPageOptions } from './check-options.ts';
import { respond } from './files.ts';
import type { PageOptions } from './page/words/options.ts';

export type { InboxLabels } from './page/words/options.ts';

/** The options of `inboxHandler`. */
export interface InboxOptions extends PageOptions {
  /** The path of the server's routes, such as `/askuser`. The inbox is served there too, and finds them beside itself. */
  basePath?: string;
}

/**
 * Serves the inbox, and the page that a link opens. It gives undefined for any other request.
 *
 * @example
 * await server.listen({ fallback: inboxHandler() });
 */
export function inboxHandler(options: InboxOptions = {}): (request: Request) => Promise<Response | undefined> {
  checkOptions(options, { basePath: 1, title: 1, css: 1, labels: 1 });
  const { basePath = '' } = options;
  if (typeof basePath !== 'string' || /[?#]|:\/\//.test(basePath)) {
    throw invalidAt('basePath', 'must be a path, such as "/askuser".');
  }
  // Encoded as a request's path is, which also makes it safe in the page's attributes.
  const base = new URL(`http://inbox/${basePath}`).pathname.replace(/\/+/g, '/').replace(/\/$/, '');
  const own = checkPageOptions(options);
  return (request) => respond(request, base, own);
}

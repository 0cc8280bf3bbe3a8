import type { AccessMode } from '@askuser/core';
import { respond } from './files.ts';

/** The inbox at `/`, as the command serves it. */
export function inboxResponse(request: Request, mode?: AccessMode): Promise<Response | undefined> {
  return respond(request, '', { mode });
}

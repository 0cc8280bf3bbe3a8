// Before the protocol of 2026-07-28, a server may fail a call with the links that the person has to open first.
import { checkOptions, isRecord } from '@askuser/core';
import type { ElicitationHandler, ElicitationParams } from './types.ts';

const urlElicitationRequired = -32042;
const mostRounds = 3;

/**
 * Makes an MCP call. If it fails with the error -32042, the person is asked to open that error's links, and the call is made
 * again, at most three times. Unless they approve every link, the error is thrown as it came.
 *
 * @example
 * import { Client } from '@modelcontextprotocol/client';
 * import { elicitationHandler } from 'askuser/tools/mcp';
 *
 * const client = new Client({ name: 'my-agent', version: '1.0.0' });
 * const handler = elicitationHandler(agent, { serverName: 'Billing' });
 * await withRequiredUrls(handler, () => client.callTool({ name: 'list_invoices' }));
 */
export async function withRequiredUrls<Result>(
  handler: ElicitationHandler,
  call: () => Promise<Result>,
  options: { signal?: AbortSignal } = {},
): Promise<Result> {
  checkOptions(options, { signal: 1 });
  for (let round = 0; ; round++) {
    try {
      return await call();
    } catch (error) {
      const links = linksIn(error);
      if (links.length === 0 || round === mostRounds) throw error;
      for (const { message, url } of links) {
        const { action } = await handler({ params: { mode: 'url', message: String(message ?? ''), url } }, options);
        if (action !== 'accept') throw error;
      }
    }
  }
}

function linksIn(error: unknown): Partial<ElicitationParams>[] {
  const { code, data } = (error ?? {}) as { code?: unknown; data?: { elicitations?: unknown } };
  return code === urlElicitationRequired && Array.isArray(data?.elicitations) ? data.elicitations.filter(isRecord) : [];
}

import type { Asker } from '@askuser/client';
import {
  checkFilledText,
  checkOptions,
  type Issue,
  isAskUserError,
  issueAt,
  LIMITS,
  throwIfInvalid,
} from '@askuser/core';
import { checkSettings, knownAskSettings } from '../settings.ts';
import { elicit } from './elicit.ts';
import type { ElicitationHandler, ElicitationOptions, ElicitationResult } from './types.ts';

export { withRequiredUrls } from './required-urls.ts';
export type { ElicitationHandler, ElicitationOptions };

/** To MCP, `decline` is the person's no, and `cancel` is no decision at all. */
const actions: Record<string, ElicitationResult['action']> = {
  skipped: 'decline',
  denied: 'decline',
  expired: 'cancel',
  cancelled: 'cancel',
  breaker_open: 'cancel',
};

const jsonRpcInvalidParams = -32602;

/**
 * Puts an MCP server's elicitations to a person, for an MCP client. Only the person's answer or approval gives `accept`.
 *
 * @example
 * import { Client } from '@modelcontextprotocol/client';
 *
 * const info = { name: 'my-agent', version: '1.0.0' };
 * const client = new Client(info, { capabilities: { elicitation: { form: {}, url: {} } } });
 * client.setRequestHandler('elicitation/create', elicitationHandler(agent, { serverName: 'Billing' }));
 */
export function elicitationHandler(agent: Asker, options: ElicitationOptions = {}): ElicitationHandler {
  checkSettings(agent, options);
  const { serverName, ...askOptions } = options;
  const issues: Issue[] = [];
  checkFilledText(issues, 'serverName', serverName, LIMITS.name);
  if ('key' in options) issues.push(issueAt('key', 'cannot be set: one answer would then serve every elicitation.'));
  throwIfInvalid(issues);
  const { onAbort: _onAbort, ...known } = knownAskSettings;
  checkOptions(options, { ...known, serverName: 1 });

  const asker = serverName === undefined ? 'An MCP server' : `The MCP server “${serverName}”`;
  return async ({ params }, context) => {
    const signal = context?.mcpReq?.signal ?? context?.signal;
    try {
      const content = await elicit(agent, params, asker, { ...askOptions, signal });
      return { action: 'accept', ...(content && { content }) };
    } catch (error) {
      if (!isAskUserError(error)) throw error;
      const action = actions[error.code];
      if (action) return { action };
      if (error.code !== 'invalid') throw error;
      const message = `This elicitation cannot be put to the person. ${error.message}`;
      throw Object.assign(new Error(message, { cause: error }), { code: jsonRpcInvalidParams });
    }
  };
}

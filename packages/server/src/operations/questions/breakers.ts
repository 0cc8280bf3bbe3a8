import { isBreakerOpen, type OpenBreaker } from '@askuser/core';
import * as z from 'zod';
import { user } from '../fields.ts';
import { runInOwnScope } from '../items.ts';
import { listOwn } from '../lists/lists.ts';
import { type Call, operation } from '../operation.ts';
import { asOpenBreaker, asPage } from '../results/presenters.ts';

const endedLookedAt = 500;

export const breakerOperations = {
  'breakers.list': operation({
    roles: ['user'],
    input: z.strictObject({ user }),
    async run(call) {
      const workflows = await latelyExpiredIn(call);
      return runInOwnScope(call, 'question', (state) => {
        state.needBreakers(workflows);
        const items = workflows.flatMap((workflow): OpenBreaker<number>[] => {
          const breaker = state.breaker(workflow);
          if (!breaker || !isBreakerOpen(breaker, state.now)) return [];
          return [{ workflow, expiries: breaker.expiries, retryAt: breaker.retryAt }];
        });
        return { writes: [], result: { items } };
      });
    },
    isBulky: true,
    presenter: asPage(asOpenBreaker, 'BreakerPage'),
    procedure: 'query',
    routes: [
      {
        request: 'GET /breakers',
        name: 'listBreakers',
        summary: 'List the workflows in which agents cannot ask you now',
      },
    ],
  }),
};

/**
 * A breaker is read by its workflow's name, and only an expiry opens one, so the latest endings say where to look. No
 * index serves the status `expired`: asking the store for it would go through the whole history of someone who has few.
 */
async function latelyExpiredIn(call: Call): Promise<string[]> {
  const { broker, limits } = call;
  const since = broker.clock.now() - broker.breaker.cooldownMs - limits.maxTimeoutMs - limits.maxExtensionMs;
  const { items } = await listOwn(call, 'question', { status: 'ended', since, limit: endedLookedAt });
  return [...new Set(items.filter(({ status }) => status === 'expired').map(({ workflow }) => workflow))];
}

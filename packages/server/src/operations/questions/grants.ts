import { type Grant, grantRules as rules } from '@askuser/core';
import * as z from 'zod';
import { grantingQuestionOf, nameOf } from '../../broker/rows.ts';
import { id, user } from '../fields.ts';
import { type Call, operation } from '../operation.ts';
import { asGrant, asPage } from '../results/presenters.ts';

export const grantOperations = {
  'grants.list': operation({
    roles: ['user'],
    input: z.strictObject({ user }),
    run: (call) =>
      call.broker.run(ownScope(call), {
        lane: call.lane,
        decide: (state) => ({ writes: [], result: { items: rules.live(state, state.now) as Grant<number>[] } }),
      }),
    isBulky: true,
    presenter: asPage(asGrant, 'GrantPage'),
    procedure: 'query',
    routes: [{ request: 'GET /grants', name: 'listGrants', summary: 'List your live grants, newest first' }],
  }),

  'grants.revoke': operation({
    roles: ['user'],
    input: z.strictObject({ id, user }),
    async run(call, { id }): Promise<Grant<number>> {
      const { broker, actor, lane } = call;
      // A trusted caller that gave no name reaches any record by its id.
      const question = actor.isAnyone ? grantingQuestionOf(id) : undefined;
      const scope = (question && (await broker.reads.scopeOf(question, lane))) ?? ownScope(call);
      return broker.run(scope, { lane, decide: (state) => rules.revoke(state, id, state.now) });
    },
    presenter: asGrant,
    procedure: 'mutation',
    routes: [{ request: 'POST /grants/{id}/revoke', name: 'revokeGrant', summary: 'End a grant' }],
  }),
};

function ownScope({ actor }: Call): string {
  return nameOf('question', actor.tenant, actor.name);
}

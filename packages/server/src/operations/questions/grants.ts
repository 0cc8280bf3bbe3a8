import { type Grant, grantRules as rules, unchanged } from '@askuser/core';
import * as z from 'zod';
import { grantingQuestionOf } from '../../broker/rows/ids.ts';
import { nameOf } from '../../broker/rows/names.ts';
import { id, user } from '../fields.ts';
import { runInOwnScope } from '../items.ts';
import { operation } from '../operation.ts';
import { asGrant, asPage } from '../results/presenters.ts';

export const grantOperations = {
  'grants.list': operation({
    roles: ['user'],
    input: z.strictObject({ user }),
    run: (call) =>
      runInOwnScope(call, 'question', (state) => unchanged({ items: rules.live(state, state.now) as Grant<number>[] })),
    isBulky: true,
    presenter: asPage(asGrant, 'GrantPage'),
    procedure: 'query',
    routes: [{ request: 'GET /grants', name: 'listGrants', summary: 'List your live grants, newest first' }],
  }),

  'grants.revoke': operation({
    roles: ['user'],
    input: z.strictObject({ id, user }),
    async run({ broker, actor, lane }, { id }): Promise<Grant<number>> {
      // A trusted caller that gave no name reaches any record by its id.
      const question = actor.isAnyone ? grantingQuestionOf(id) : undefined;
      const scope =
        (question && (await broker.store.scopeOf(question, lane))) ?? nameOf('question', actor.tenant, actor.name);
      return broker.run(scope, { lane, decide: (state) => rules.revoke(state, id, state.now) });
    },
    presenter: asGrant,
    procedure: 'mutation',
    routes: [{ request: 'POST /grants/{id}/revoke', name: 'revokeGrant', summary: 'End a grant' }],
  }),
};

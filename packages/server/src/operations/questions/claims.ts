import {
  type ClaimDecision,
  type Claiming,
  type ClaimView,
  checkJson,
  checkNames,
  type Issue,
  type Json,
  LIMITS,
  notYours,
  type QuestionRecord,
  refuse,
  claimRules as rules,
  throwIfInvalid,
} from '@askuser/core';
import * as z from 'zod';
import { owns } from '../../access/access.ts';
import { agent, id, json, text } from '../fields.ts';
import { findScope } from '../items.ts';
import { type Call, operation } from '../operation.ts';
import { asApprovalClaim } from '../results/presenters.ts';

const key = text(LIMITS.key, 'Names this try, so make a new one each time. All who send the same key hold the claim.');
const onClaim = { roles: ['agent'], isBulky: true, presenter: asApprovalClaim, procedure: 'mutation' } as const;

export const claimOperations = {
  'approvals.claim': operation({
    ...onClaim,
    input: z.strictObject({ id, key, agent }),
    run: (call, input) => runOnClaim(call, input, rules.claim),
    routes: [
      {
        request: 'POST /approvals/{id}/claim',
        name: 'claimApproval',
        summary: 'Become the one caller that carries out an approved action',
      },
    ],
  }),

  'approvals.complete': operation({
    ...onClaim,
    input: z.strictObject({ id, key, result: json('What later claims get.'), agent }),
    run: (call, input) => runOnClaim(call, input, (claiming) => rules.complete(claiming, input.result as Json)),
    routes: [
      { request: 'POST /approvals/{id}/complete', name: 'completeApproval', summary: "Store the action's result" },
    ],
  }),

  'approvals.release': operation({
    ...onClaim,
    input: z.strictObject({ id, key, agent }),
    run: (call, input) => runOnClaim(call, input, rules.release),
    routes: [
      { request: 'POST /approvals/{id}/release', name: 'releaseApproval', summary: 'Let a later caller claim it' },
    ],
  }),
};

async function runOnClaim(
  call: Call,
  { id, key, result }: { id: string; key: string; result?: unknown },
  rule: (claiming: Claiming, now: number) => ClaimDecision,
): Promise<ClaimView<number>> {
  const { broker, actor, lane, limits } = call;
  const issues: Issue[] = [];
  checkNames(issues, { key });
  checkJson(issues, 'result', result, LIMITS.actionBytes, limits.maxNesting);
  throwIfInvalid(issues);
  return broker.run<QuestionRecord, ClaimView<number>>(await findScope(call, 'question', id, false), {
    id,
    lane,
    decide(state) {
      const question = state.get(id);
      if (!question || !owns(actor, question)) return notYours('question');
      if (question.erased) return refuse('not_found', 'This approval has been erased.');
      return rule({ question, existing: state.claimOf(id), key }, state.now);
    },
  });
}

// From a post to the rule that asks it: the defaults, the permissions, and the scope that it belongs in.
import {
  type Ask,
  checkQuestion,
  checkTeam,
  contentOf,
  DEFAULT_NAME,
  type Issue,
  invalidAt,
  LIMITS,
  type Metadata,
  namesIn,
  newKey,
  type QuestionDecision,
  type QuestionInput,
  type QuestionRecord,
  questionRules,
  type Team,
  taskRules,
  teamOf,
  throwIfInvalid,
  traitsOf,
} from '@askuser/core';
import { attachment, questionShape } from '@askuser/core/schemas';
import * as z from 'zod';
import { requireListed } from '../../access/access.ts';
import { keyOf, nameOf, sharedNameOf, toSharedId } from '../../broker/rows.ts';
import type { Transaction } from '../../broker/scope/transaction.ts';
import type { Limits } from '../../limits.ts';
import { list, metadata, postFields, teamFields, toolCallId, topic } from '../fields.ts';
import { parentOf, requireValid } from '../items.ts';
import type { Call } from '../operation.ts';
import { toStorable, withBodies } from './attachments.ts';
import { checkedSealTo } from './secrets.ts';
import { talkFactsOf, talkFields } from './talk-options.ts';

export const postInput = z.strictObject({
  ...questionShape,
  attachments: list(attachment, LIMITS.attachments).optional(),
  metadata,
  toolCallId,
  topic,
  maxExtensionMs: z.number().meta({ description: 'How far the person may put off the deadline.' }).optional(),
  breaker: z.boolean().meta({ description: "With false, a task's question is outside the breaker." }).optional(),
  ...talkFields,
  ...postFields,
  ...teamFields,
});

type Post = z.output<typeof postInput>;

export async function post(
  call: Call,
  input: Post,
  rule: (ask: Ask, state: Transaction<QuestionRecord>) => QuestionDecision,
): Promise<QuestionRecord> {
  const { broker, limits, actor, lane } = call;
  const { countsForBreaker, lastsMs } = traitsOf(input);
  const timeouts = lastsMs ? lasting(lastsMs, limits) : limits;
  requireValid(checkQuestion(input, limits.maxNesting), input.timeoutMs, timeouts, 'maxTimeoutMs');
  const fence = input.parent ?? actor.task;
  const outsideBreaker = input.breaker === false || !countsForBreaker;
  if (input.breaker === false && !fence)
    throw invalidAt('breaker', 'can be false only for a question that a task asks.');
  const parent = fence && (await parentOf(call, fence));
  const { key = newKey(), timeoutMs = timeouts.defaultTimeoutMs, toolCallId, topic } = input;
  const { user = input.users?.[0] ?? parent?.user ?? DEFAULT_NAME } = input;
  const { workflow = parent?.workflow ?? DEFAULT_NAME } = input;
  const team = checkedTeam(input, user, timeoutMs);
  for (const name of team ? namesIn(team) : [user]) requireListed(actor, 'users', name);

  const { tenant } = actor;
  const { notary } = broker;
  const agent = parent ? taskRules.holderOf(parent) : actor.name;
  const [parentId, parentStint] = [parent?.id, parent?.move?.stint];
  const metadata = input.metadata as Metadata | undefined;
  const content =
    input.type === 'form' ? contentOf({ ...input, sealTo: await checkedSealTo(input) }) : plainContentOf(input, team);
  const attachments = toStorable(call, input.attachments);
  // An agent that names its timeout has a deadline of its own to keep.
  const { maxExtensionMs = input.timeoutMs === undefined ? limits.maxExtensionMs : 0 } = input;
  const extensionMs = Math.min(maxExtensionMs, timeouts.maxExtensionMs);
  const facts = talkFactsOf(input, team !== undefined);
  const rowKey = keyOf({ agent, key, workflow, parentId, parentStint });
  const scope = team ? sharedNameOf(tenant, agent) : nameOf('question', tenant, user);
  return broker.run<QuestionRecord, QuestionRecord>(scope, {
    key: rowKey,
    workflow: team ? undefined : workflow,
    lane,
    decide(state) {
      const existing = state.getByKey(rowKey);
      if (existing) state.examine(existing);
      const isNewInTopic = topic !== undefined && !existing;
      const earlier = isNewInTopic
        ? state.getByTopic(keyOf({ agent, key: topic, workflow, parentId, parentStint }))
        : undefined;
      const id = team ? toSharedId(state.newId()) : state.newId();
      const asking = rule(
        {
          id,
          content,
          tenant,
          key,
          agent,
          user,
          team,
          workflow,
          timeoutMs,
          extensionMs,
          grantMs: limits.grantMs,
          attached: attachments?.listed,
          metadata,
          toolCallId,
          traceparent: input.traceparent ?? parent?.traceparent,
          honours: notary && ((grant) => notary.honours(grant, tenant, user)),
          topic,
          parentId,
          parentStint,
          outsideBreaker,
          facts,
          existing,
        },
        state,
      );
      const decision = questionRules.replace(earlier, notary?.onAsk(asking, id) ?? asking, state.now);
      return attachments && !existing ? withBodies(decision, attachments) : decision;
    },
  });
}

/** The limits for a type with a lifetime of its own, which is never extended. */
function lasting(lastsMs: number, limits: Limits): Limits {
  return {
    ...limits,
    defaultTimeoutMs: lastsMs,
    maxTimeoutMs: Math.max(lastsMs, limits.maxTimeoutMs),
    maxExtensionMs: 0,
  };
}

/** A team is checked once more when the defaults are known: it may repeat the user, or outlast the timeout. */
function checkedTeam(input: Post, user: string, timeoutMs: number): Team | undefined {
  const team = teamOf(input, user);
  if (!team) return undefined;
  const issues: Issue[] = [];
  checkTeam(issues, { ...input, user: input.users ? undefined : user, timeoutMs });
  throwIfInvalid(issues);
  return team;
}

/** A shared approval offers no grant, since one person's would stand in for the team. */
function plainContentOf(input: Post, team: Team | undefined): QuestionInput {
  return contentOf(team && input.type === 'approval' ? { ...input, remember: undefined } : input);
}

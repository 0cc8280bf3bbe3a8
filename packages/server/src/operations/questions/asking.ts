// From a post to the rule that asks it: the defaults, the permissions, and the scope that it belongs in.
import {
  type Ask,
  checkQuestion,
  checkReminders,
  contentOf,
  DEFAULT_NAME,
  type Issue,
  invalidAt,
  isShared,
  LIMITS,
  type Metadata,
  newKey,
  type QuestionDecision,
  type QuestionInput,
  type QuestionRecord,
  questionRules,
  reminderRules,
  type Team,
  taskRules,
  throwIfInvalid,
  traitsOf,
} from '@askuser/core';
import { attachment, questionShape } from '@askuser/core/schemas';
import * as z from 'zod';
import { requireListed } from '../../access/access.ts';
import { toSharedId } from '../../broker/rows/ids.ts';
import { keyOf, nameOf, sharedNameOf } from '../../broker/rows/names.ts';
import type { Transaction } from '../../broker/scope/transaction.ts';
import type { Limits } from '../../limits.ts';
import { aboutOf, refuseReuse } from '../about.ts';
import { list, metadata, postFields, teamFields, toolCallId, topic } from '../fields.ts';
import { parentOf, requireValid } from '../items.ts';
import type { Call } from '../operation.ts';
import { toStorable, withBodies } from './attachments.ts';
import { requireRoomForFiles } from './files.ts';
import { checkedSealTo } from './secrets.ts';
import { talkFactsOf, talkFields } from './talk-options.ts';
import { teamFor } from './teams.ts';

export const postInput = z.strictObject({
  ...questionShape,
  attachments: list(attachment, LIMITS.attachments).optional(),
  metadata,
  toolCallId,
  topic,
  maxExtensionMs: z.number().meta({ description: 'How far the person may put off the deadline.' }).optional(),
  breaker: z.boolean().meta({ description: "With false, a task's question is outside the breaker." }).optional(),
  ...talkFields,
  remindAfterMs: list(z.number(), LIMITS.reminders)
    .meta({ description: 'When to remind those who have not responded, counted from the asking.' })
    .optional(),
  ...postFields,
  ...teamFields,
});

type Post = z.output<typeof postInput>;

export async function post(
  call: Call,
  input: Post,
  rule: (ask: Ask, state: Transaction<QuestionRecord>) => QuestionDecision,
  isAsked = true,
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
  const remindAfterMs = input.remindAfterMs && checkedReminders(input.remindAfterMs, timeoutMs);
  if (!isShared(input)) requireListed(actor, 'users', user);
  const { team, failure } = isShared(input) ? await teamFor(call, { ...input, timeoutMs }, user, isAsked) : {};

  const { tenant } = actor;
  const { notary } = broker;
  const agent = parent ? taskRules.holderOf(parent) : actor.name;
  const [parentId, parentStint] = [parent?.id, parent?.move?.stint];
  const metadata = input.metadata as Metadata | undefined;
  const content =
    input.type === 'form' ? contentOf({ ...input, sealTo: await checkedSealTo(input) }) : plainContentOf(input, team);
  requireRoomForFiles(call, content);
  const attachments = toStorable(call, input.attachments);
  // An agent that names its timeout has a deadline of its own to keep.
  const { maxExtensionMs = input.timeoutMs === undefined ? limits.maxExtensionMs : 0 } = input;
  const extensionMs = Math.min(maxExtensionMs, timeouts.maxExtensionMs);
  const about = aboutOf(broker, input.about, parent);
  const talkFacts = talkFactsOf(input, team !== undefined);
  const facts = about ? { ...talkFacts, about } : talkFacts;
  const rowKey = keyOf({ agent, key, workflow, parentId, parentStint });
  const scope = team ? sharedNameOf(tenant, agent) : nameOf('question', tenant, user);
  return broker.run<QuestionRecord, QuestionRecord>(scope, {
    key: rowKey,
    workflow: team ? undefined : workflow,
    lane,
    decide(state) {
      const existing = state.getByKey(rowKey);
      const reused = existing && refuseReuse(existing, key, about);
      if (reused) return reused;
      if (existing) state.examine(existing);
      else if (failure) throw failure;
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
          user: team ? (team.users[0] ?? '') : user,
          team,
          remindAfterMs,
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

function checkedReminders(remindAfterMs: readonly number[], timeoutMs: number): number[] | undefined {
  const issues: Issue[] = [];
  checkReminders(issues, remindAfterMs, timeoutMs);
  throwIfInvalid(issues);
  return reminderRules.toReminders(remindAfterMs);
}

/** A shared approval offers no grant, since one person's would stand in for the team. */
function plainContentOf(input: Post, team: Team | undefined): QuestionInput {
  return contentOf(team && input.type === 'approval' ? { ...input, remember: undefined } : input);
}

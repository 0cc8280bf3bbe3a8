// Whom an agent may ask, and giving a question to other people.
import {
  checkTeam,
  groupsIn,
  type Issue,
  invalidAt,
  namesIn,
  type PostQuestion,
  rosterRules,
  type Team,
  type TeamOptions,
  teamOf,
  throwIfInvalid,
  without,
} from '@askuser/core';
import * as z from 'zod';
import { requireListed } from '../../access/access.ts';
import { agent, assigneeFields, id } from '../fields.ts';
import { runById } from '../items.ts';
import { type Call, operation } from '../operation.ts';
import { asQuestion } from '../results/presenters.ts';

export const teamOperations = {
  'questions.reassign': operation({
    roles: ['agent'],
    input: z.strictObject({ id, ...assigneeFields, agent }),
    async run(call, { id, users, group }) {
      if ((users ?? group) === undefined) throw invalidAt('users', 'or group is required.');
      const to = { ...(users && { users }), ...(group !== undefined && { group }) };
      requireAskable(call, to);
      const members = await membersFor(call, to);
      return runById(call, 'question', id, (question, state) => {
        const decision = rosterRules.reassign(question, to, members, state.now);
        return call.broker.notary?.onChange(decision, question, state) ?? decision;
      });
    },
    presenter: asQuestion,
    procedure: 'mutation',
    routes: [
      {
        request: 'POST /questions/{id}/reassign',
        name: 'reassignQuestion',
        summary: 'Give a shared question to other people',
      },
    ],
  }),
};

/**
 * The team of a shared post. A failed look-up is left for the caller to throw, since a question that its key already names
 * needs none. Nor does one that is only withdrawn.
 */
export async function teamFor(
  call: Call,
  post: PostQuestion,
  user: string,
  isAsked: boolean,
): Promise<{ team?: Team | undefined; failure?: unknown }> {
  const isForUser = (post.users ?? post.group) === undefined;
  // It is checked once more now that the defaults are known: it may repeat the user, or outlast the timeout.
  requireAskable(call, { ...post, user: undefined, users: isForUser ? [user] : post.users });
  try {
    return { team: teamOf(post, user, isAsked ? await membersFor(call, post) : []) };
  } catch (failure) {
    return { team: teamOf(post, user), failure };
  }
}

function requireAskable({ actor, broker }: Call, team: TeamOptions & Partial<PostQuestion>): void {
  const issues: Issue[] = [];
  checkTeam(issues, team);
  throwIfInvalid(issues);
  const watchers = team.escalate?.flatMap((step) => step.watchers ?? []) ?? [];
  for (const name of [...without(team.except, namesIn(team)), ...watchers]) requireListed(actor, 'users', name);
  for (const group of groupsIn(team)) {
    requireListed(actor, 'groups', group);
    broker.groups.requireLookUp();
  }
}

function membersFor({ actor, broker }: Call, team: TeamOptions): Promise<readonly string[]> {
  return broker.groups.membersToAsk(actor.tenant, team.group, groupsIn(team));
}

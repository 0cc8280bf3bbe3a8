// A task's ending sends its person a notice, and their reply posts a follow-up. Each crosses scopes, so it goes through the outbox.
import {
  type Actor,
  AskUserError,
  cutToFit,
  DEFAULT_NAME,
  endingNoticeOf,
  isAskUserError,
  LIMITS,
  type NoticeQuestionInput,
  type QuestionRecord,
  questionRules,
  sendsNotice,
  type TaskRecord,
  taskRules,
} from '@askuser/core';
import { laneOf } from '../access/access.ts';
import type { Broker } from '../broker/broker.ts';
import { type Topic, withinStore } from '../broker/outbox/outbox.ts';
import type { Limits } from '../limits.ts';
import { asItIs, runById } from '../operations/items.ts';
import type { Call } from '../operations/operation.ts';
import { post } from '../operations/questions/asking.ts';
import { taskOperations } from '../operations/tasks/tasks.ts';

interface Host {
  readonly broker: Broker;
  readonly limits: Limits;
  /** Whether no person of the default tenant has a principal, so that each may delegate to any agent. */
  trustsEveryone(): Promise<boolean>;
  onError(error: unknown): void;
}

/** A message's body, so it is stored: a task that has ended or has gained a follow-up, or a notice that has a reply. */
type Job = { taskId: string; isContinued?: true } | { noticeId: string; tenant: string; user: string; agent: string };

/** The errors after which a job is dropped, since trying again would not help, or not soon. */
const refusals = ['not_found', 'invalid', 'key_conflict', 'quota_exceeded'] as const;

export function taskEndingsTopic(host: Host): Topic {
  return {
    name: 'task-endings',
    ...withinStore,

    bodyFor({ before, after }) {
      // A new item has no `before`. Nor has a later write of one that has ended, as when it is erased.
      if (!before) {
        const isNewFollowUp = after.kind === 'task' && after.settledAt === undefined && (after.byUser || after.notify);
        const taskId = isNewFollowUp ? after.continues : undefined;
        return taskId && JSON.stringify({ taskId, isContinued: true } satisfies Job);
      }
      const { id, tenant, user } = after;
      if (after.kind === 'task') return sendsNotice(after) ? JSON.stringify({ taskId: id } satisfies Job) : undefined;
      if (after.taskId === undefined || after.status !== 'answered') return undefined;
      return JSON.stringify({ noticeId: id, tenant, user, agent: after.agent } satisfies Job);
    },

    async deliver({ body, lane }) {
      const job = JSON.parse(body) as Job;
      await ('taskId' in job ? tellOfEnding(host, job, lane) : continueTask(host, job)).catch((error: unknown) => {
        throwUnlessRefusal(error);
        if (!isAskUserError(error, 'quota_exceeded')) return;
        host.onError(new AskUserError(error.code, `A task's notice was not sent. ${error.message}`));
      });
    },
  };
}

/** With `isContinued`, a follow-up will send a notice of its own, so this one is withdrawn, even before it has been posted. */
async function tellOfEnding(
  host: Host,
  { taskId, isContinued }: Extract<Job, { taskId: string }>,
  lane: string | undefined,
): Promise<void> {
  const task = await host.broker.taskWithId(taskId, `task-endings ${lane}`);
  if (!task || task.erased || !sendsNotice(task)) return;
  const facts = { taskId, ...((await mayContinue(host, task)) && { mayContinue: true as const }) };
  await notify(
    host,
    { ...task, agent: taskRules.holderOf(task) },
    `ended:${taskId}`,
    endingNoticeOf(task),
    facts,
    isContinued,
  );
}

/** Whoever posted a task themselves could delegate then, and is taken to be able to until they are revoked. */
async function mayContinue(host: Host, { byUser, tenant, user, createdAt }: TaskRecord): Promise<boolean> {
  if (tenant === DEFAULT_NAME && (await host.trustsEveryone())) return true;
  return byUser === true && !(await host.broker.revocations.isRevoked({ tenant, user, issuedAt: createdAt }));
}

/** The right to delegate was checked when the reply was taken. */
async function continueTask(
  host: Host,
  { noticeId, tenant, user, agent }: Exclude<Job, { taskId: string }>,
): Promise<void> {
  const callFor = (agents: readonly string[]): Call =>
    callBy(host, { role: 'user', name: user, tenant, users: [], agents });
  const notice = await runById(callFor([]), 'question', noticeId, asItIs);
  const { taskId: continues, workflow, answer: { text: instruction } = {} } = notice;
  if (instruction === undefined) return;
  // An agent may have named others, to which this person may not delegate.
  const task = notice.mayContinue && continues ? await host.broker.taskWithId(continues, callFor([]).lane) : undefined;
  const fallback = task?.fallback && [...new Set([task.to, ...task.fallback])].filter((name) => name !== agent);
  const followUp = {
    ...{ to: agent, instruction, continues, workflow, key: `reply:${noticeId}` },
    ...(fallback && { fallback, fallbackAfterMs: task?.fallbackAfterMs }),
  };
  const call = callFor([agent, ...(fallback ?? [])]);
  await taskOperations['tasks.postAsUser'].run(call, followUp).catch(async (error: unknown) => {
    throwUnlessRefusal(error);
    const question = `Your reply did not reach ${agent}: ${(error as Error).message}`;
    const content = { type: 'notice', question: cutToFit(question, LIMITS.question) } as const;
    await notify(host, notice, `refused:${noticeId}`, content);
  });
}

function notify(
  host: Host,
  { tenant, agent, user, workflow, about }: Pick<QuestionRecord, 'tenant' | 'agent' | 'user' | 'workflow' | 'about'>,
  key: string,
  content: NoticeQuestionInput,
  facts?: Pick<QuestionRecord, 'taskId' | 'mayContinue'>,
  isWithdrawn = false,
): Promise<unknown> {
  const call = callBy(host, { role: 'agent', name: agent, tenant, users: [user], agents: [] });
  return post(call, { ...content, key, user, workflow }, (given, state) => {
    const ask = { ...given, facts: { ...facts, ...(about && { about }) } };
    if (isWithdrawn) return questionRules.withdraw(ask, state.now);
    return questionRules.ask(state, ask, state.now, host.limits.maxPendingPerUser);
  });
}

function callBy({ broker, limits }: Host, who: Omit<Actor, 'isAnyone'>): Call {
  const actor = { ...who, isAnyone: false };
  return { broker, limits, actor, lane: laneOf(actor) };
}

function throwUnlessRefusal(error: unknown): void {
  if (!refusals.some((code) => isAskUserError(error, code))) throw error;
}

// A task never leaves the scope of its `to`. While another agent has it, that agent's scope holds a ticket, which keeps
// its place in line and wakes that agent's workers. A ticket may be out of date, so only the task itself is ever trusted.
import { type TaskDecision, type TaskRecord, taskRules, unchanged, write } from '@askuser/core';
import { ticketId } from '../rows/ids.ts';
import { encodeName, prefixIn, scopeOf } from '../rows/names.ts';
import type { TicketRecord } from '../rows/records.ts';
import type { RunInScope } from '../scope/decide.ts';

/** Names one stint of a task with an agent. It is a message's body, so it is stored. */
export type TicketAddress = Pick<TicketRecord, 'taskId' | 'taskScope' | 'agent' | 'stint'>;

/** Undefined unless the task is with another agent than its `to`. */
export function ticketOf(task: TaskRecord): TicketRecord | undefined {
  if (!task.move || !taskRules.isAway(task)) return undefined;
  const { id, status, attempt, version, createdAt, settledAt, lease, move } = task;
  return {
    ...{ kind: 'ticket', taskId: id, taskScope: scopeOf(task), agent: taskRules.holderOf(task), stint: move.stint },
    ...{ status, attempt, createdAt, settledAt },
    // A task's version has a fraction that counts the pauses of its `to`, which are of no concern to another agent.
    version: Math.floor(version),
    isTakable: taskRules.isTakable(task),
    claimKey: lease?.claimKey,
    pauseChanges: move.pause.changes,
    fallback: taskRules.fallbackOf(task),
  };
}

/** The scope of an agent in the same tenant as this scope. */
export function scopeBeside(scope: string, agent: string): string {
  return prefixIn(scope) + encodeName(agent);
}

/** Brings a ticket up to date with its task, which is undefined if it has been pruned. Order and repeats do not matter. */
export function updateTicket(
  run: RunInScope,
  { taskId, taskScope, agent, stint }: TicketAddress,
  task: TaskRecord | undefined,
  lane: string,
): Promise<unknown> {
  const address = { taskId, taskScope, agent, stint };
  const id = ticketId(address);
  const current = task?.move?.stint === stint ? ticketOf(task) : undefined;
  return run(scopeBeside(taskScope, agent), {
    id,
    lane,
    decide(transaction) {
      const stored = transaction.ticket(id);
      if (stored?.settledAt !== undefined) return unchanged(stored);
      if (current) return stored && stored.version >= current.version ? unchanged(stored) : write(current);
      // It is written even if there was none, or an earlier update that is still on its way would leave one for good.
      const { now } = transaction;
      // Workers stop this attempt and earlier ones. The task's latest may be this agent's again, in a later stint.
      const attempt = task?.move?.attempt ?? 0;
      const ending = { status: 'queued', attempt, createdAt: now, settledAt: now } as const;
      return write({ kind: 'ticket', ...address, ...ending, version: 0, isTakable: false, pauseChanges: 0 } as const);
    },
  });
}

/** Runs a rule on a ticket's task, and leaves the ticket up to date. Undefined if the task has been pruned. */
export async function runOnTicket(
  run: RunInScope,
  ticket: TicketAddress,
  lane: string,
  rule: TaskRule,
): Promise<TaskRecord | undefined> {
  const task = await runOnTask(run, ticket.taskScope, ticket.taskId, lane, rule);
  await updateTicket(run, ticket, task, lane);
  return task;
}

export type TaskRule = (task: TaskRecord, now: number) => TaskDecision;

export function runOnTask(
  run: RunInScope,
  scope: string,
  id: string,
  lane: string,
  rule: TaskRule,
): Promise<TaskRecord | undefined> {
  return run(scope, {
    id,
    lane,
    decide(transaction) {
      const task = transaction.get(id);
      return task?.kind === 'task' ? rule(task, transaction.now) : unchanged(undefined);
    },
  }) as Promise<TaskRecord | undefined>;
}

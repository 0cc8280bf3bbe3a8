// A worker's claims, parks and renewals. Each takes two scopes if the task has moved to its agent.
import { type Decision, taskRules as rules, type TaskRecord } from '@askuser/core';
import { runOnTicket } from '../../broker/moves/tickets.ts';
import { nameOf } from '../../broker/rows/names.ts';
import type { StoredRecord, TicketRecord } from '../../broker/rows/records.ts';
import type { RunInScope, ScopeCommand } from '../../broker/scope/decide.ts';
import type { Transaction } from '../../broker/scope/transaction.ts';
import { type AttemptWrite, asItIs, runAsAttempt, runInOwnScope } from '../items.ts';
import type { Call } from '../operation.ts';

type TakeOwn = (state: Transaction<TaskRecord>, max: number) => Decision<StoredRecord, TaskRecord[]>;

interface Claimed {
  readonly tasks: TaskRecord[];
  readonly ticket?: TicketRecord | undefined;
}

/** Takes the agent's own tasks up to its first ticket, or else that ticket's task alone. */
export async function claim(call: Call, key: string, max: number, takeOwn: TakeOwn): Promise<TaskRecord[]> {
  const { broker, limits, lane } = call;
  const run: RunInScope = (scope, command) => broker.run(scope, command);
  for (;;) {
    const { tasks, ticket } = await runInOwnScope<'task', Claimed>(call, 'task', (state) => {
      const repeated = ticketTakenWith(state, key);
      const own = takeOwn(state, repeated ? 0 : max);
      if (own.refusal) return own;
      const next = own.result.length > 0 || state.pause?.blocked ? undefined : state.firstTicket();
      return { writes: own.writes, result: { tasks: own.result, ticket: repeated ?? next } };
    });
    if (!ticket) return tasks;
    const take = { key, leaseMs: limits.leaseMs };
    const task = await runOnTicket(run, ticket, lane, (task, now) => rules.takeMoved(task, ticket, take, now));
    if (task?.lease?.claimKey === key && task.move?.stint === ticket.stint) return [task];
    // The ticket was out of date. `runOnTicket` has put it right, so the next round comes to another.
  }
}

function ticketTakenWith(state: Transaction<TaskRecord>, key: string): TicketRecord | undefined {
  const { taken } = state.state.moves;
  return taken.size > 0 ? state.where(taken, ({ ticket }) => ticket?.claimKey === key)[0]?.ticket : undefined;
}

export async function park(call: Call, write: AttemptWrite, command: rules.Park): Promise<TaskRecord> {
  const task = await runAsAttempt(call, write, (task, state) => {
    const decision = rules.park(state, task, command, state.now);
    return rules.isAway(task) && !decision.refusal ? asItIs(task) : decision;
  });
  if (task.status !== 'running') return task;

  // The pause comes first, or the agent's workers could take the task again at once.
  const pause = await runForHolder(call, task, (state) => {
    const pause = rules.pauseForLimit(state, task, command, state.now);
    return { writes: [pause], result: pause };
  });
  const { id, attempt } = write;
  return runAsAttempt(call, { id, attempt }, (task, { now }) => rules.parkAway(task, command, pause, now));
}

/** Notes that the agent that has this task has a worker, since it has just renewed the lease. */
export function noteHolder(call: Call, task: TaskRecord): Promise<void> {
  return runForHolder(call, task, (state) => ({
    writes: rules.noteWorker(state, rules.holderOf(task), state.now),
    result: undefined,
  }));
}

function runForHolder<Result>(
  { broker, lane }: Call,
  task: TaskRecord,
  decide: ScopeCommand<TaskRecord, Result>['decide'],
): Promise<Result> {
  return broker.run(nameOf('task', task.tenant, rules.holderOf(task)), { lane, decide });
}

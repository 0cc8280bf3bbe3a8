import { type Actor, AskUserError, type TaskRecord, taskRules } from '@askuser/core';

/** An operation is closed to a task's token until it is listed here. */
const allowed: ReadonlySet<string | undefined> = new Set([
  ...['post', 'withdraw', 'get', 'list', 'cancel', 'reassign', 'sendMessage', 'attachment', 'file'].map(
    (verb) => `questions.${verb}`,
  ),
  ...['post', 'withdraw', 'get', 'list', 'cancel', 'move', 'workers'].map((verb) => `tasks.${verb}`),
  ...['claim', 'complete', 'release'].map((verb) => `approvals.${verb}`),
]);

/**
 * Whoever holds a task's token: the program that its worker runs for one attempt. It is a class so that nothing that a
 * host's `authenticate` returns can be taken for one.
 */
export class TaskPrincipal {
  readonly role = 'agent';
  readonly name: string;
  readonly tenant: string;
  /** Has the worker's name, whatever name the program gives: its settings may hold another, for use outside tasks. */
  readonly actor: Actor;

  constructor(record: TaskRecord, { users, groups, agents }: Pick<Actor, 'users' | 'groups' | 'agents'>) {
    const { id, attempt, tenant, move } = record;
    this.name = taskRules.holderOf(record);
    this.tenant = tenant;
    const task = { id, attempt, stint: move?.stint };
    this.actor = { role: 'agent', name: this.name, tenant, users, groups, agents, isAnyone: false, task };
  }

  requireAllowed(operation: string | undefined): void {
    if (!allowed.has(operation)) throw beyondTask();
  }
}

export function beyondTask(): AskUserError {
  return new AskUserError(
    'forbidden',
    'The token that "askuser work" gives a program can only ask and delegate for its task, and read what it asked. For anything else, give the program a token of its own, from "askuser token agent".',
  );
}

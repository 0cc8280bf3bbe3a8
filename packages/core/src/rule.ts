import type { ErrorCode, Refusal } from './errors.ts';

/** An auditor has no client, and gives no command to a rule. */
export type Role = 'agent' | 'user' | 'auditor';

/** Who gives a command: a caller, in the role and under the name that it uses for this one. */
export interface Actor {
  readonly role: Role;
  readonly name: string;
  readonly tenant: string;
  /** The people whom it may ask, and the agents to which it may delegate. */
  readonly users: readonly string[] | '*';
  readonly agents: readonly string[] | '*';
  /** The groups that it may ask. None if absent. */
  readonly groups?: readonly string[] | '*' | undefined;
  /** A trusted caller that gave no name, such as curl on a laptop, reaches any record by its id. */
  readonly isAnyone: boolean;
  /** It holds the local token. So it is no person, even where it reads as one, and the server's own agent is closed to it. */
  readonly isProgram?: boolean;
  /** The id of the signed-in device that it uses. */
  readonly device?: string;
  /** It holds this attempt's token. All that it asks is the task's child, and it reaches nothing else. */
  readonly task?: { readonly id: string; readonly attempt: number; readonly stint?: number | undefined };
}

/**
 * What a rule decides. Rules are pure: `(state, command, now) -> decision`. They assume that the scope's overdue
 * deadlines have been applied. A command whose outcome depends on who gives it says so in `by`.
 */
export type Decision<Write, Result> =
  { readonly writes: readonly Write[]; readonly result: Result; readonly refusal?: undefined } | Refused;

export interface Refused {
  readonly refusal: Refusal;
}

export function refuse(code: ErrorCode, message: string, fields?: Partial<Refusal>): Refused {
  return { refusal: { code, message, ...fields } };
}

/** Another's question or task is as unknown as one that does not exist. */
export function notYours(kind: 'question' | 'task', by: 'id' | 'key' = 'id'): Refused {
  return refuse('not_found', `There is no ${kind} of yours with this ${by}.`);
}

/** Writes one record, which is also the result. */
export function write<R>(record: R): { writes: R[]; result: R } {
  return { writes: [record], result: record };
}

export function unchanged<R>(result: R): { writes: never[]; result: R } {
  return { writes: [], result };
}

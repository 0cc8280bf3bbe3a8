import type { AskUserError, QuestionRecord, Role } from '@askuser/core';
import type * as z from 'zod';
import type { Actor } from '../access/access.ts';
import type { Broker } from '../broker/broker.ts';
import type { Interest } from '../broker/changes/tracker.ts';
import type { Bearer } from '../broker/revocations.ts';
import type { Summary } from '../broker/scope/summary.ts';
import type { Limits } from '../limits.ts';
import type { Profiles } from '../profiles/profiles.ts';
import type { Presenter } from './results/presenters.ts';

/** What a handler works with. The caller's role, names and rate have been checked. */
export interface Call {
  /** How the call arrived, such as `rest` or `link`. Absent for a client's. */
  readonly via?: string;
  readonly broker: Broker;
  readonly limits: Limits;
  readonly actor: Actor;
  /** Set if the actor is a person with a credential. */
  readonly bearer?: Bearer | undefined;
  /** The question's other names that may be the same person. Absent on a server with no channels. */
  readonly aliasesOf?: ((user: string, question: QuestionRecord) => Promise<string[]>) | undefined;
  readonly profiles?: Profiles | undefined;
  /** The lane of its work. See `laneOf`. */
  readonly lane: string;
  /** Called before an item is loaded. Gives an error if the reply has no room for another item. */
  refusal?(): AskUserError | undefined;
}

export interface RestRoute<Field = string> {
  /** Below `/v1`, as OpenAPI writes it. */
  readonly request: `${'GET' | 'POST'} /${string}`;
  /** Its `operationId`, which names the method in a generated client. */
  readonly name: string;
  readonly summary: string;
  /** Fields of the input that are optional elsewhere, and needed here. */
  readonly requires?: readonly Field[];
  /** Fields of the input that the query holds as JSON text. */
  readonly inJson?: readonly Field[];
  /** Fields of the input that mean nothing here. */
  readonly omits?: readonly Field[];
}

/** What a long poll waits for. */
export interface Wanted {
  readonly interest: Interest;
  concerns(changed: Summary): boolean;
}

/** All that there is to say about one operation. The batch, the tRPC procedure, REST and OpenAPI are derived from it. */
export interface Operation<
  Schema extends z.ZodObject = z.ZodObject,
  Result = unknown,
  Wire = unknown,
  Dated = unknown,
> {
  /** Its key in the table, such as `questions.post`. The table sets it. */
  readonly name?: string;
  /** What it does, for one with no route to say so. */
  readonly summary?: string;
  readonly roles: readonly Role[];
  /** Whether a link may call it, with its own question's `id`. */
  readonly allowsLink?: boolean;
  readonly input: Schema;
  /** The fields that are instants. The batch takes epoch milliseconds there, a procedure a Date, and REST an ISO date. */
  readonly dates?: readonly (keyof Schema['shape'] & string)[];
  run(call: Call, input: z.output<Schema>): Promise<Result>;
  readonly presenter: Presenter<Result, Wire, Dated>;
  /** Its result can be many large items, so it runs only once the reply has room. */
  readonly isBulky?: boolean;
  /** It lets a procedure or route take `waitMs`, and gives undefined once the result is worth returning. */
  awaits?(result: Result, actor: Actor, input: z.output<Schema>): Wanted | undefined;
  /** `none` is for an operation that only askuser's own clients need. */
  readonly procedure: 'query' | 'mutation' | 'none';
  readonly routes: readonly RestRoute<keyof Schema['shape'] & string>[];
}

/** What the types of procedures are derived from. `Given` names the members that an entry has. */
type Particulars<Procedure, InstantField, Given extends string> = Record<Given, unknown> & {
  procedure: Procedure;
  dates?: readonly InstantField[];
};

/** Types the handler's input from the schema, and keeps the entry's particulars. */
export function operation<
  Schema extends z.ZodObject,
  Result,
  Wire,
  Dated,
  Procedure extends Operation['procedure'],
  InstantField extends keyof Schema['shape'] & string = never,
  Given extends keyof Operation = never,
>(
  entry: Operation<Schema, Result, Wire, Dated> & Particulars<Procedure, InstantField, Given>,
): Operation<Schema, Result, Wire, Dated> & Particulars<Procedure, InstantField, Given> {
  return entry;
}

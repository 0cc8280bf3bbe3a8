// The table of operations.
import type * as z from 'zod';
import type { Operation } from './operation.ts';
import { auditOperations } from './questions/audit.ts';
import { breakerOperations } from './questions/breakers.ts';
import { claimOperations } from './questions/claims.ts';
import { displayNameOperations } from './questions/display-names.ts';
import { fileOperations } from './questions/files.ts';
import { grantOperations } from './questions/grants.ts';
import { messageOperations } from './questions/messages.ts';
import { questionOperations } from './questions/questions.ts';
import { teamOperations } from './questions/teams.ts';
import { askedOfOthersOperations } from './tasks/asked-of-others.ts';
import { moveOperations } from './tasks/move.ts';
import { taskOperations } from './tasks/tasks.ts';
import { workOperations } from './tasks/work.ts';

const table = {
  ...questionOperations,
  ...messageOperations,
  ...teamOperations,
  ...fileOperations,
  ...claimOperations,
  ...displayNameOperations,
  ...grantOperations,
  ...breakerOperations,
  ...taskOperations,
  ...moveOperations,
  ...askedOfOthersOperations,
  ...workOperations,
  ...auditOperations,
};

export type Operations = typeof table;
export type OperationName = keyof Operations;
export type Input<Name extends OperationName> = z.output<Operations[Name]['input']>;
export type Output<Name extends OperationName> = ReturnType<Operations[Name]['presenter']['toWire']>;

/** A Map, because callers choose the names that are looked up in it. */
export const operations: ReadonlyMap<string, Operation> = new Map(
  Object.entries<Operation>(table).map(([name, entry]) => [name, { ...entry, name }]),
);

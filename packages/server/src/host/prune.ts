import { checkOptions, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import type { Broker } from '../broker/broker.ts';
import { requireErasing } from '../operations/about.ts';
import { checkName } from './erase.ts';

/** The options of `server.prune`. */
export interface PruneOptions {
  /** A number is epoch milliseconds. */
  before: Date | number;
  /** Only this tenant's. Every tenant's if it is left out. */
  tenant?: string;
}

/** `server.prune`. */
export async function prune(broker: Broker, options: PruneOptions): Promise<{ deleted: number }> {
  checkOptions(options, { before: 1, tenant: 1 });
  const { before, tenant } = options ?? {};
  const instant = before instanceof Date ? before.getTime() : before;
  const issues: Issue[] = [];
  if (!Number.isFinite(instant)) issues.push(issueAt('before', 'must be a Date, or epoch milliseconds.'));
  // A tenant that came out undefined must not have everyone's history deleted.
  if ('tenant' in (options ?? {})) checkName(issues, 'tenant', tenant);
  throwIfInvalid(issues);
  if (tenant !== undefined) requireErasing(broker, 'tenant');
  return { deleted: await broker.prune(Math.ceil(instant), tenant) };
}

import {
  checkFilledText,
  checkOptions,
  DEFAULT_NAME,
  type Issue,
  issueAt,
  LIMITS,
  throwIfInvalid,
} from '@askuser/core';
import type { Broker } from '../broker/broker.ts';
import { hashOf, subjectOf } from '../broker/rows/erased.ts';
import type { Eraser } from '../erasing/eraser.ts';
import type { ErasedCounts } from '../erasing/walk.ts';
import { requireErasing } from '../operations/about.ts';

/** The options of `server.erase`. */
export type EraseOptions = {
  /** `default` if absent. */
  tenant?: string;
} & (
  | {
      /** One of the subjects that were given in the option `about`, spelled exactly as it was there. */
      about: string;
      user?: undefined;
    }
  | {
      /** A person who was asked, or for whom tasks were done. */
      user: string;
      about?: undefined;
    }
);

/** `server.erase`. A slip must not pass for an erasure, or erase in another tenant. */
export async function erase(broker: Broker, eraser: Eraser, options: EraseOptions): Promise<ErasedCounts> {
  checkOptions(options, { tenant: 1, about: 1, user: 1 });
  const { tenant = DEFAULT_NAME, about, user } = options ?? {};
  const issues: Issue[] = [];
  if ((about === undefined) === (user === undefined))
    issues.push(issueAt('about', 'or user is required, and not both.'));
  checkName(issues, 'tenant', 'tenant' in (options ?? {}) ? options.tenant : tenant);
  if (about !== undefined) checkName(issues, 'about', about);
  if (user !== undefined) checkName(issues, 'user', user);
  throwIfInvalid(issues);
  requireErasing(broker, about === undefined ? 'user' : 'about');
  return eraser.erase(about === undefined ? { tenant, user } : { tenant, subject: subjectOf(tenant, hashOf(about)) });
}

export function checkName(issues: Issue[], field: string, name: unknown): void {
  if (typeof name === 'string') checkFilledText(issues, field, name, LIMITS.name);
  else issues.push(issueAt(field, 'must be one name, as text.'));
}

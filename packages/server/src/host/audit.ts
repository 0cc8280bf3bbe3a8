// `server.audit`: the audit operation for the host's own code, which may read any tenant.
import { DEFAULT_NAME, type Page, type Question, type StoredStatus } from '@askuser/core';
import { parse } from '@askuser/core/schemas';
import { singleInputOf } from '../api/single-calls.ts';
import type { Broker } from '../broker/broker.ts';
import { auditOperations, auditPage } from '../operations/questions/audit.ts';

/** Every condition that is given must hold. */
export interface AuditQuery {
  /** `default` if absent. */
  tenant?: string;
  /** Asked at this instant or later. A number is epoch milliseconds. */
  since?: Date | number;
  /** Asked before this instant. */
  until?: Date | number;
  /** Ended at this instant or later. */
  settledSince?: Date | number;
  /** Ended before this instant. */
  settledUntil?: Date | number;
  /** An approval that was given is `answered`. `ended` is any but `pending`. */
  status?: StoredStatus | 'ended';
  /** Someone who was asked, whether or not they responded. */
  user?: string;
  /** Someone whose word ended it: who answered, approved, denied or skipped. */
  by?: string;
  /** The agent that asked. */
  agent?: string;
  /** Only this workflow's. */
  workflow?: string;
  /** The name of an approval's action. */
  action?: string;
  /** Each of these values must equal the question's own under that key. */
  metadata?: object;
  /** The `nextCursor` of the page before, which had the same conditions. */
  cursor?: string | undefined;
  /** 50 by default, and 500 at most. */
  limit?: number;
}

const operation = auditOperations['audit.list'];
const schema = singleInputOf(operation) as typeof operation.input;

export async function auditForHost(broker: Broker, query: AuditQuery = {}): Promise<Page<Question>> {
  const { tenant = DEFAULT_NAME, ...rest } = parse(schema, query);
  return operation.presenter.toDated(await auditPage(broker, { ...rest, tenant }, `audit ${tenant}`));
}

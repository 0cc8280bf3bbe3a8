import { checkOptions, DEFAULT_NAME } from '@askuser/core';
import type { Broker } from '../broker/broker.ts';
import { requireNamed } from './names.ts';

/** `server.revoke`. No name has a default but the tenant's: a slip must not pass for having revoked someone. */
export async function revoke(broker: Broker, person: { user: string; tenant?: string }): Promise<void> {
  checkOptions(person, { user: 1, tenant: 1 });
  const { user = '', tenant = DEFAULT_NAME } = person ?? {};
  requireNamed({ user, tenant });
  await broker.revocations.revoke({ tenant, user });
}

import { checkOptions, DEFAULT_NAME, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import type { Broker } from '../broker/broker.ts';

/** `server.revoke`. No name has a default but the tenant's: a slip must not pass for having revoked someone. */
export async function revoke(broker: Broker, person: { user: string; tenant?: string }): Promise<void> {
  checkOptions(person, { user: 1, tenant: 1 });
  const { user = '', tenant = DEFAULT_NAME } = person ?? {};
  const issues: Issue[] = [];
  for (const [field, name] of Object.entries({ user, tenant })) {
    if (typeof name !== 'string' || name === '') issues.push(issueAt(field, 'must be a name.'));
  }
  throwIfInvalid(issues);
  await broker.revocations.revoke({ tenant, user });
}

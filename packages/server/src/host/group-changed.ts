import { checkOptions, DEFAULT_NAME, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import type { Broker } from '../broker/broker.ts';

/** `server.groupChanged`. */
export async function groupChanged(broker: Broker, name: { group: string; tenant?: string }): Promise<void> {
  checkOptions(name, { group: 1, tenant: 1 });
  const { group = '', tenant = DEFAULT_NAME } = name ?? {};
  const issues: Issue[] = [];
  for (const [field, value] of Object.entries({ group, tenant })) {
    if (typeof value !== 'string' || value === '') issues.push(issueAt(field, 'must be a name.'));
  }
  throwIfInvalid(issues);
  broker.groups.requireLookUp();
  await broker.open();
  await broker.groups.changed({ tenant, group });
}

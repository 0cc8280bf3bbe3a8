import { checkOptions, DEFAULT_NAME } from '@askuser/core';
import type { Broker } from '../broker/broker.ts';
import { requireNamed } from './names.ts';

/** `server.groupChanged`. */
export async function groupChanged(broker: Broker, name: { group: string; tenant?: string }): Promise<void> {
  checkOptions(name, { group: 1, tenant: 1 });
  const { group = '', tenant = DEFAULT_NAME } = name ?? {};
  requireNamed({ group, tenant });
  broker.groups.requireLookUp();
  await broker.open();
  await broker.groups.changed({ tenant, group });
}

import { systemClock } from '@askuser/core';
import { ChannelRecords } from '../channels/records.ts';
import type { Store } from '../stores/store.ts';

/** Values that the command keeps in the database. They are stored as a channel's are, under a name that no channel can have. */
export function ownRecords(store: Store): Pick<ChannelRecords, 'get' | 'update'> {
  return new ChannelRecords('@askuser', store, systemClock);
}

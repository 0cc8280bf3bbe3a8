// Who may answer, as the database keeps it. It is there, and not in the data folder, so that it holds whichever command
// serves that database. A change here is a change of the stored format.
import { DAY_MS, type DeviceInfo } from '@askuser/core';
import { isRunning } from '@askuser/core/local';
import type { Store, UserPrincipal } from '@askuser/server';
import { ownRecords } from '@askuser/server/local';

export interface StoredDevice extends DeviceInfo {
  readonly publicKey: string;
  readonly serverSecret: string;
  /** Where it signed in. A server on another port refuses it, so that nothing on this port can relay it there. */
  readonly port: number;
  /** Of an `askuser answer`, which is a device for as long as that process runs. */
  readonly pid?: number;
  /** From the signed token that it came with. Absent is the default tenant. */
  readonly tenant?: string;
  /** Whom that token could delegate to. */
  readonly agents?: UserPrincipal['agents'];
}

export interface AccessRecord {
  readonly devices: readonly StoredDevice[];
  /** A browser has signed in, or a device was revoked. Only a reset clears it, so ending all devices lets no new one in. */
  readonly wasEverOwned: boolean;
  /** It has been served with signed tokens, and so is an operator's. */
  readonly hasServedTokens: boolean;
  /** The ids of the ways to answer that are approved, besides devices. */
  readonly ways: readonly string[];
}

export const freshRecord: AccessRecord = { devices: [], wasEverOwned: false, hasServedTokens: false, ways: [] };

const browserLifeMs: number = 30 * DAY_MS;

/** Both give the record with its live devices alone. */
export interface Records {
  read(): Promise<AccessRecord>;
  /** Atomic among servers. `change` may run again, and gives undefined to leave the record as it is. */
  change(change: (record: AccessRecord) => AccessRecord | undefined): Promise<AccessRecord>;
}

/** The store must be open. `afterChange` gets the record after each `change`, even one that left it as it was. */
export function recordsIn(store: Store, afterChange?: (record: AccessRecord) => void): Records {
  const values = ownRecords(store);
  const isLive = ({ pid, lastUsedAt }: StoredDevice): boolean =>
    pid === undefined ? Date.now() < lastUsedAt + browserLifeMs : isRunning(pid);
  const current = (stored: AccessRecord = freshRecord): AccessRecord => ({
    ...stored,
    devices: stored.devices.filter(isLive),
  });
  return {
    read: () => values.get<AccessRecord>('access').then(current),
    async change(change) {
      const updated = await values.update<AccessRecord>('access', (stored) => {
        const value = change(current(stored));
        return value && { value, endsAt: null };
      });
      const record = current(updated);
      afterChange?.(record);
      return record;
    },
  };
}

/** Whether a new way to answer needs an approval. */
export function hasOwner({ wasEverOwned, devices }: AccessRecord): boolean {
  return wasEverOwned || devices.length > 0;
}

/** Whether that holds for more than devices. An operator decides the rest by flags. */
export function guardsWays(record: AccessRecord): boolean {
  return hasOwner(record) && !record.hasServedTokens;
}

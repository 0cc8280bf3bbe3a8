import type { AccessMode } from '@askuser/core';
import type { AskUserServer, Store } from '@askuser/server';
import type { Settings } from '../settings/settings.ts';
import type { Records } from './record.ts';

export interface DoorOptions {
  readonly settings: Settings;
  readonly store: Store;
  readonly longestTimeoutMs: number;
  /** The settings in force now, whose addresses may have changed since. */
  currentSettings(): Settings;
  /** Puts in force what has been approved since. It may close this door. */
  reload(): Promise<void>;
}

/** What the parts of a door read from it. The server and the port are set after those parts are made. */
export interface DoorState {
  readonly options: DoorOptions;
  readonly mode: AccessMode;
  readonly records: Records;
  readonly server: AskUserServer;
  readonly port: number;
}

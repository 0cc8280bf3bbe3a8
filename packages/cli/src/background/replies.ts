// What the running server tells the commands that call it.
import type { AccessMode, DeviceInfo } from '@askuser/core';
import type { Limits, Stats } from '@askuser/server';
import type { StartedBy } from './files.ts';

type LimitName = 'defaultTimeoutMs' | 'maxTimeoutMs' | 'maxExtensionMs';
export type ChosenLimits = Pick<Limits, LimitName> & { callsPerSecond?: number };

/** What a server says of itself. It holds no secret, and no address of a channel. */
export interface ServerStatus {
  url: string;
  publicUrl?: string;
  pid: number;
  version: string;
  startedBy: StartedBy;
  startedAt: string;
  dataDir: string;
  database: string;
  hasTokens: boolean;
  webhooks: number;
  /** `deaf` is set while one cannot take answers. */
  channels: { name: string; users: string[]; deaf?: { since: string; reason: string } }[];
  linkUrl?: string;
  limits: ChosenLimits & { retentionMs?: number };
  /** Absent while the database is out of reach. */
  open?: Pick<Stats, 'questions' | 'tasks'>;
  access: AccessMode;
  devices: DeviceInfo[];
  /** The ways to answer that the server runs without, for want of an approval. */
  heldBack: string[];
  /** Whether that approval is waiting now. Otherwise it was denied, or has expired. */
  isAsking: boolean;
  detached: DetachedStatus[];
  digests: { db: string; webhook: string };
}

/** A worker that the server runs. One that is `failing` has ended, and is tried again. */
export interface DetachedStatus {
  name: string;
  runs: string;
  state: 'starting' | 'running' | 'failing';
  problem?: string;
  pid?: number;
  log: string;
}

export interface ReloadOutcome {
  failure?: { message: string; code?: string };
}

import type { AccessMode, DeviceInfo } from '@askuser/core';
import type { Stats } from '@askuser/server';
import manifest from '../../../../package.json' with { type: 'json' };
import { toInfo } from '../access/devices.ts';
import type { StartedBy } from '../background/files.ts';
import { dataFolderPath } from './data-folder.ts';
import type { RunningServer } from './running.ts';
import { digestsOf } from './server-flags.ts';
import { type ChosenLimits, limitsOf } from './start.ts';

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
  channels: { name: string; users: string[] }[];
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
  digests: { db: string; webhook: string };
}

export async function statusOfOwn(running: RunningServer): Promise<ServerStatus> {
  const { settings, started, startedBy, startedAt } = running;
  const { door } = started;
  const stats = await started.server.stats().catch(() => undefined);
  return {
    url: started.url,
    publicUrl: settings.publicUrl,
    pid: process.pid,
    version: manifest.version,
    startedBy,
    startedAt: startedAt.toISOString(),
    dataDir: dataFolderPath(settings.dataDir),
    database: started.database,
    hasTokens: settings.hasTokens,
    webhooks: settings.webhook?.length ?? 0,
    channels: started.channels.map(({ channel: { name }, people }) => ({ name, users: Object.keys(people) })),
    linkUrl: started.linkUrl,
    limits: { ...limitsOf(settings), retentionMs: settings.retention },
    open: stats && { questions: stats.questions, tasks: stats.tasks },
    access: door.mode,
    devices: (await door.devices.list().catch(() => [])).map(toInfo),
    heldBack: running.held.map(({ words }) => words),
    isAsking: door.isAsking,
    digests: digestsOf(settings),
  };
}

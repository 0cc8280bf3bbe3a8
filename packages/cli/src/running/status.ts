import manifest from '../../../../package.json' with { type: 'json' };
import { toInfo } from '../access/devices.ts';
import type { Way } from '../access/ways.ts';
import type { StartedBy } from '../background/files.ts';
import type { ServerStatus } from '../background/replies.ts';
import { dataFolderPath } from '../data/data-folder.ts';
import { digestsOf } from '../settings/server-flags.ts';
import type { Settings } from '../settings/settings.ts';
import { limitsOf, type Started } from './start.ts';

export interface ServerState {
  readonly settings: Settings;
  readonly started: Started;
  readonly startedBy: StartedBy;
  readonly startedAt: Date;
  readonly held: readonly Way[];
}

export async function statusOfOwn(running: ServerState): Promise<ServerStatus> {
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

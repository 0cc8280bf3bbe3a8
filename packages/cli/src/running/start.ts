import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type AskUserServer, isAskUserError, type ServerEvent, type ServerOptions } from '@askuser/server';
import { createServerWith, type LocalAccess, type LocalRoute } from '@askuser/server/local';
import { inboxResponse } from '@askuser/ui/inbox';
import type { SignInCodes } from '../access/codes.ts';
import { Door } from '../access/door.ts';
import type { DoorOptions } from '../access/door-state.ts';
import { erasingRoutes } from '../access/erasing-routes.ts';
import { accessRoutes } from '../access/routes.ts';
import type { ChosenLimits } from '../background/replies.ts';
import { dataFolderPath, secretFor } from '../data/data-folder.ts';
import { databaseOf, whyNotOpened } from '../data/database.ts';
import { proofKeysIn } from '../data/proof-key.ts';
import { codeOf, messageOf, UsageError } from '../failure.ts';
import { tell } from '../output.ts';
import { createChannels, type LiveChannel, type OnPaired } from '../settings/channels/live.ts';
import type { Directory } from '../settings/channels/people-file.ts';
import type { Settings } from '../settings/settings.ts';
import { linksFor } from './links.ts';
import { peopleOf, tellOfGroups, watchPeople } from './people.ts';

/** One spell of listening, with one set of settings. */
export interface Started {
  server: AskUserServer;
  url: string;
  door: Door;
  /** Where the data and the webhook secret are. Safe to print. */
  database: string;
  webhookSecret: string | undefined;
  channels: readonly LiveChannel[];
  /** Where the channels' links lead, if they have any. */
  linkUrl: string | undefined;
  /** Puts other groups and display names in force. */
  takeDirectory(directory: Directory): void;
  close(): Promise<void>;
}

/** What stays the same through a reload. */
export interface Wiring extends Pick<DoorOptions, 'currentSettings' | 'reload'> {
  localToken: string;
  codes: SignInCodes;
  routes: readonly LocalRoute[];
  onPaired: OnPaired;
  onPeopleSaved(): Promise<void>;
  onEvent?(event: ServerEvent): void;
}

// For each principal. Far above what an agent or a page needs, and low enough that one cannot starve the rest.
const callsPerSecond = 200;

const [usualTimeoutMs, yearMs] = [5 * 60_000, 365 * 86_400_000];

export function limitsOf({ timeout, extension, hasTokens }: Settings): ChosenLimits {
  return {
    defaultTimeoutMs: timeout ?? usualTimeoutMs,
    maxTimeoutMs: timeout ?? yearMs,
    maxExtensionMs: extension,
    callsPerSecond: hasTokens ? callsPerSecond : undefined,
  };
}

/** Starts the server and its inbox. If it fails, nothing is left open. */
export async function startServer(settings: Settings, wiring: Wiring): Promise<Started> {
  const { host, publicUrl, webhook = [], retention, dataDir } = settings;
  const secret = webhook.length > 0 ? secretFor('webhook', dataDir) : undefined;
  const proofKeys = proofKeysIn(dataDir);
  const channels = await createChannels(settings.channels, settings.user, wiring.onPaired);
  const { links, port } = await linksFor(channels, settings);
  const { store, name: database } = await databaseOf(settings);
  const limits = limitsOf(settings);
  const door = new Door({ ...wiring, settings, store, longestTimeoutMs: limits.maxTimeoutMs });
  const folder = dataFolderPath(dataDir);
  let { directory } = settings;
  const { requireGroup, ...people } = peopleOf(settings, () => directory);
  const local: LocalAccess = {
    requireGroup,
    token: wiring.localToken,
    dataDir: existsSync(folder) ? folder : undefined,
    isFileOptional: door.mode !== 'devices',
    routes: [...wiring.routes, ...accessRoutes(door, wiring.codes), ...erasingRoutes(door)],
    hasPrincipals: async () => (await door.records.read()).hasServedTokens,
    identifyBy: ({ token }) => door.identifyBy(token),
  };
  let isStarted = false;
  const early: ServerEvent[] = [];
  const server = createServer(secret?.source, local, {
    authenticate: door.authenticate,
    trustLocalCallers: settings.trustLocalCallers,
    limits,
    store,
    links,
    ...people,
    channels: channels.map(({ channel }) => channel),
    allowedOrigins: [publicUrl, links?.url].flatMap((url) => (url === undefined ? [] : new URL(url).origin)),
    webhooks: secret && webhook.map((url) => ({ url, secret: secret.value.split(/[\s,]+/) })),
    proofs: proofKeys && { privateKey: proofKeys.keys },
    metricsToken: process.env.ASKUSER_METRICS_TOKEN,
    onEvent(event) {
      // A failure to start is reported once, by the caller.
      if (isStarted) logTrouble(event);
      else early.push(event);
      wiring.onEvent?.(event);
    },
  });

  try {
    await door.prepare(server).catch((error: unknown) => {
      throw new Error(whyNotOpened(error, database));
    });
    const { url } = await server.listen({ host, port, fallback: (request) => inboxResponse(request, door.mode) });
    await door.onListening(Number(new URL(url).port || 80));
    isStarted = true;
    for (const event of early.splice(0)) logTrouble(event);
    const stopPruning = retention === undefined ? undefined : await keepPruning(server, retention);
    function takeDirectory(next: Directory): void {
      const before = directory;
      directory = next;
      tellOfGroups(server, before, next);
    }
    // The file may have changed while no server ran.
    tellOfGroups(server, directory);
    const stopWatching = watchPeople(settings, wiring.onPeopleSaved);
    async function close(): Promise<void> {
      stopWatching();
      stopPruning?.();
      await door.close();
      // A message whose question has just been answered must still lose its buttons.
      if (channels.length > 0) await Promise.race([server.flush().catch(() => {}), sleep(3_000, null, { ref: false })]);
      return server.close();
    }
    return {
      server,
      url,
      door,
      database,
      webhookSecret: secret?.source,
      channels,
      linkUrl: links?.url,
      takeDirectory,
      close,
    };
  } catch (error) {
    await server.close().catch(() => {});
    throw new Error(whyNotStarted(error, settings));
  }
}

/** The server names its own options, and the person knows them by other names. */
function createServer(webhookSecret: string | undefined, local: LocalAccess, options: ServerOptions): AskUserServer {
  try {
    return createServerWith(options, local);
  } catch (error) {
    if (!isAskUserError(error, 'invalid')) throw error;
    throw new UsageError(
      (error.issues?.[0]?.message ?? error.message)
        .replace(/^webhooks\[\d+\]\.url/, '--webhook')
        .replace(/^webhooks\[\d+\]\.secret/, () => webhookSecret ?? '')
        .replace(/^links\.secret/, 'The link secret, in ASKUSER_LINK_SECRET or the data folder,')
        .replace(/^proofs\.privateKey/, 'The proof key, in ASKUSER_PROOF_KEY or the data folder,')
        .replace(/^metricsToken/, 'ASKUSER_METRICS_TOKEN'),
    );
  }
}

function whyNotStarted(error: unknown, { host, port }: Settings): string {
  const { syscall, hostname } = error as { syscall?: string; hostname?: string };
  if (syscall !== 'listen' && hostname !== host) return messageOf(error);
  if (codeOf(error) === 'EADDRINUSE') {
    return `Port ${port} is in use by another program or account. Stop that, or give another --port.`;
  }
  if (codeOf(error) === 'EACCES') return `This user may not listen on port ${port}. Give another --port.`;
  return `Cannot listen on --host ${host}. Is it an address of this machine? (${messageOf(error)})`;
}

function logTrouble(event: ServerEvent): void {
  if (event.type === 'error') tell(messageOf(event.error));
}

async function keepPruning(server: AskUserServer, retentionMs: number): Promise<() => void> {
  const prune = (): Promise<unknown> =>
    server
      .prune({ before: Date.now() - retentionMs })
      .catch((error: unknown) => tell(`Could not delete old questions and tasks: ${messageOf(error)}`));
  await prune();
  // So that nothing outstays its retention by more than a tenth, or an hour.
  const timer = setInterval(prune, Math.min(Math.max(retentionMs / 10, 1_000), 3_600_000));
  return () => clearInterval(timer);
}

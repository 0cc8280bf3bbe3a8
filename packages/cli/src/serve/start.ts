import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AskUserServer,
  createAskUserServer,
  isAskUserError,
  type ServerEvent,
  type ServerOptions,
  type SignedTokens,
} from '@askuser/server';
import { inboxResponse } from '@askuser/ui/inbox';
import { codeOf, messageOf, UsageError } from '../failure.ts';
import { tell } from '../output.ts';
import { isLoopback } from './addresses.ts';
import { linksFor } from './channels/links.ts';
import { type ChannelFlags, type PlannedChannel, planChannels } from './channels/plan.ts';
import { secretFor } from './data-folder.ts';
import type { StorageFlags } from './database.ts';
import { databaseOf } from './database.ts';
import { openTokens } from './token.ts';

export interface Started {
  server: AskUserServer;
  url: string;
  /** Given or remembered. */
  publicUrl: string | undefined;
  /** Undefined if the server takes names on trust. */
  tokens: SignedTokens | undefined;
  /** Where the data and the webhook secret are. Safe to print. */
  database: string;
  webhookSecret: string | undefined;
  channels: readonly PlannedChannel[];
  /** Where the channels' links lead, if they have any. */
  linkUrl: string | undefined;
  close(): Promise<void>;
}

type StartFlags = StorageFlags & ChannelFlags & { host: string; port: number };

// For each principal. Far above what an agent or a page needs, and low enough that one cannot starve the rest.
const callsPerSecond = 200;

/** Starts the server and its inbox, for `serve` and for `mcp`. If it fails, nothing is left open. */
export async function startServer(
  settings: StartFlags,
  options: Pick<ServerOptions, 'limits' | 'onEvent'>,
): Promise<Started> {
  const { host, webhook = [], retention, dataDir } = settings;
  const secret = webhook.length > 0 ? secretFor('webhook', dataDir) : undefined;
  const plan = await planChannels(settings);
  const { publicUrl } = plan;
  // A proxy can make an outsider's request look just like a local one. So where one is known of, nobody is trusted.
  const tokens = isLoopback(host) && publicUrl === undefined ? undefined : openTokens(dataDir);
  const { links, port } = await linksFor(plan, settings);
  const database = await databaseOf(settings);
  let isStarted = false;
  const early: ServerEvent[] = [];
  const server = createServer(secret?.source, {
    ...options,
    authenticate: tokens?.authenticate,
    trustLocalCallers: true,
    limits: { ...options.limits, callsPerSecond: tokens && callsPerSecond },
    store: database.store,
    links,
    channels: plan.channels.map(({ channel }) => channel),
    allowedOrigins: [publicUrl, links?.url].flatMap((url) => (url === undefined ? [] : new URL(url).origin)),
    webhooks: secret && webhook.map((url) => ({ url, secret: secret.value })),
    metricsToken: process.env.ASKUSER_METRICS_TOKEN,
    onEvent(event) {
      // A failure to start is reported once, by the caller.
      if (isStarted) logTrouble(event);
      else early.push(event);
      options.onEvent?.(event);
    },
  });

  try {
    const { url } = await server.listen({ host, port, fallback: inboxResponse });
    isStarted = true;
    for (const event of early.splice(0)) logTrouble(event);
    plan.save();
    const stopPruning = retention === undefined ? undefined : await keepPruning(server, retention);
    async function close(): Promise<void> {
      stopPruning?.();
      if (plan.channels.length > 0) await flushBriefly(server);
      return server.close();
    }
    return {
      server,
      url,
      publicUrl,
      tokens,
      database: database.name,
      webhookSecret: secret?.source,
      channels: plan.channels,
      linkUrl: links?.url,
      close,
    };
  } catch (error) {
    await server.close().catch(() => {});
    throw new Error(whyNotStarted(error, settings, database.name));
  }
}

/** The server names its own options, and the person knows them by other names. */
function createServer(webhookSecret: string | undefined, options: ServerOptions): AskUserServer {
  try {
    return createAskUserServer(options);
  } catch (error) {
    if (!isAskUserError(error, 'invalid')) throw error;
    throw new UsageError(
      (error.issues?.[0]?.message ?? error.message)
        .replace(/^webhooks\[\d+\]\.url/, '--webhook')
        .replace(/^webhooks\[\d+\]\.secret/, () => webhookSecret ?? '')
        .replace(/^links\.secret/, 'The link secret, in ASKUSER_LINK_SECRET or the data folder,')
        .replace(/^metricsToken/, 'ASKUSER_METRICS_TOKEN'),
    );
  }
}

/** A hook's server stops as soon as it has its answer, and the message must still lose its buttons. */
async function flushBriefly(server: AskUserServer): Promise<void> {
  await Promise.race([server.flush().catch(() => {}), sleep(3_000, undefined, { ref: false })]);
}

function whyNotStarted(error: unknown, { host, port }: StartFlags, database: string): string {
  const { syscall, hostname } = error as { syscall?: string; hostname?: string };
  if (syscall !== 'listen' && hostname !== host) {
    const reason = messageOf(error);
    return `Cannot open the database${reason.includes(database) ? '' : ` (${database})`}: ${reason}`;
  }
  if (codeOf(error) === 'EADDRINUSE') {
    return `Port ${port} is in use, perhaps by "askuser serve" or "askuser mcp". Stop that, or give another --port.`;
  }
  if (codeOf(error) === 'EACCES') return `This user may not listen on port ${port}. Give another --port.`;
  return `Cannot listen on --host ${host}. Is it an address of this machine? (${messageOf(error)})`;
}

function logTrouble(event: ServerEvent): void {
  if (event.type === 'error') tell(messageOf(event.error));
  if (event.type === 'webhook.failed' || event.type === 'webhook.abandoned') {
    const outcome = event.type === 'webhook.failed' ? 'will be tried again' : 'is given up';
    tell(`A webhook to ${event.receiver} failed on attempt ${event.attempt}, and ${outcome}: ${event.reason}`);
  }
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

// The server of this process, in the foreground or the background. It outlasts a change of its settings.
import { isDeepStrictEqual } from 'node:util';
import { createAgentClient } from '@askuser/client';
import { newLocalToken } from '@askuser/core/local';
import { type ChannelAddress, localTransport, type ServerEvent } from '@askuser/server';
import manifest from '../../../../package.json' with { type: 'json' };
import { SignInCodes } from '../access/codes.ts';
import { toInfo } from '../access/devices.ts';
import { type InForce, settingsInForce } from '../access/settings-in-force.ts';
import type { Way } from '../access/ways.ts';
import { cancelAbandoned } from '../awaited-notices.ts';
import type { StartedBy } from '../background/files.ts';
import type { ServerStatus } from '../background/replies.ts';
import { withStartLock } from '../background/start-lock.ts';
import { dataFolderPath } from '../data/data-folder.ts';
import { Supervisor } from '../detached/supervisor.ts';
import { messageOf } from '../failure.ts';
import { tell } from '../output.ts';
import { createChannels } from '../settings/channels/live.ts';
import type { ChannelFlags } from '../settings/channels/plan.ts';
import { changeIfOnlyInMemory } from '../settings/channels/remembered.ts';
import { digestsOf, lastingFlags, type ServerFlags } from '../settings/server-flags.ts';
import { type Settings, wantedSettings } from '../settings/settings.ts';
import { controlRoutes } from './control-routes.ts';
import { limitsOf, type Started, startServer, type Wiring } from './start.ts';

interface RunOptions {
  startedBy: StartedBy;
  onEvent?(event: ServerEvent): void;
  /** At the start, and after each reload for which the server closed and listened again. */
  onListening?(started: Started): void;
  /** When settings that were held back have come into force. */
  onApproved?(): void;
}

export class RunningServer {
  /** In force. */
  settings!: Settings;
  /** The ways to answer that are wanted, and are not in force for want of an approval. */
  held: readonly Way[] = [];
  /** A reload may replace it, so it must not be kept. */
  started!: Started;
  workers!: Supervisor;
  readonly #startedAt = new Date();
  readonly #stopping = new AbortController();
  /** Aborts when the server is to stop. Its owner then calls `close()`. */
  readonly stopping: AbortSignal = this.#stopping.signal;
  readonly #options: RunOptions;
  readonly #wiring: Wiring;
  #flags: ServerFlags;
  #lastInLine: Promise<unknown> = Promise.resolve();

  private constructor(flags: ServerFlags, options: RunOptions) {
    this.#flags = flags;
    this.#options = options;
    this.#wiring = {
      localToken: newLocalToken(),
      routes: controlRoutes(this),
      codes: new SignInCodes(),
      currentSettings: () => this.settings,
      reload: () => this.reload().then(options.onApproved),
      onPaired: (channel, user, address) => this.#pair(channel, user, address),
      onPeopleSaved: () => this.reload(),
      onEvent: options.onEvent,
    };
  }

  /** Resolves once it listens. Hold the start lock, or have the process that started this one hold it. */
  static async start(flags: ServerFlags & ChannelFlags, options: RunOptions): Promise<RunningServer> {
    const running = new RunningServer(flags, options);
    const { wanted, news } = await wantedSettings(flags);
    const { settings, held } = await settingsInForce(wanted);
    await running.#listen(settings);
    running.workers = new Supervisor({ port: running.settings.port, dataDir: flags.dataDir });
    if (news) {
      changeIfOnlyInMemory(flags.dataDir, news);
      running.#sendPending([]);
    }
    // From here on the channels are the remembered ones, so that one which is forgotten stays so.
    running.#flags = { ...lastingFlags(flags), port: running.settings.port, dataDir: flags.dataDir };
    running.#hold(held);
    await cancelAbandoned(running.settings, (notice) => running.#cancel(notice));
    await running.workers.sync();
    return running;
  }

  stop(): void {
    this.#stopping.abort();
  }

  /**
   * Works out the settings anew, and puts them in force. For anything but people it closes every connection for a moment,
   * and clients come back by themselves. If the new settings fail, it rejects, and runs on with the old.
   */
  reload(): Promise<void> {
    const reloaded = this.#lastInLine.then(() => this.#reload());
    this.#lastInLine = reloaded.catch(() => {});
    return reloaded;
  }

  async status(): Promise<ServerStatus> {
    const { settings, started } = this;
    const { door } = started;
    const stats = await started.server.stats().catch(() => undefined);
    return {
      url: started.url,
      publicUrl: settings.publicUrl,
      pid: process.pid,
      version: manifest.version,
      startedBy: this.#options.startedBy,
      startedAt: this.#startedAt.toISOString(),
      dataDir: dataFolderPath(settings.dataDir),
      database: started.database,
      hasTokens: settings.hasTokens,
      webhooks: settings.webhook?.length ?? 0,
      channels: started.channels.map(({ channel: { name }, people }) => {
        const deaf = stats?.channels?.find((channel) => channel.name === name)?.deaf;
        return { name, users: Object.keys(people), deaf: deaf && { ...deaf, since: deaf.since.toISOString() } };
      }),
      linkUrl: started.linkUrl,
      limits: { ...limitsOf(settings), retentionMs: settings.retention },
      open: stats && { questions: stats.questions, tasks: stats.tasks },
      access: door.mode,
      devices: (await door.devices.list().catch(() => [])).map(toInfo),
      heldBack: this.held.map(({ words }) => words),
      isAsking: door.isAsking,
      detached: this.workers.status,
      digests: digestsOf(settings),
    };
  }

  /** Rejects if a reload left it unable to listen. */
  async close(): Promise<void> {
    this.stop();
    await this.#lastInLine;
    // First, so that they can hand their tasks back.
    await this.workers.close();
    await this.started.close();
    if (this.stopping.reason instanceof ReloadFailed) throw this.stopping.reason;
  }

  async #nextSettings(): Promise<InForce> {
    const { wanted } = await wantedSettings(this.#flags);
    return settingsInForce(wanted, this.started.door);
  }

  #cancel({ id, agent: name }: { id: string; agent: string }): Promise<unknown> {
    const transport = localTransport(this.started.server, { role: 'agent', name, users: '*' });
    const agent = createAgentClient({ transport });
    return agent.questions.cancel(id).finally(agent.close);
  }

  #hold(held: readonly Way[]): void {
    this.held = held;
    if (!this.stopping.aborted) this.started.door.askFor(held);
  }

  async #listen(settings: Settings): Promise<void> {
    this.started = await startServer(settings, this.#wiring);
    this.settings = { ...settings, port: this.started.door.port };
    this.#options.onListening?.(this.started);
  }

  async #reload(): Promise<void> {
    const { settings: next, held } = await this.#nextSettings();
    const isStopping = async (): Promise<boolean> => this.stopping.aborted;
    if (isDeepStrictEqual(withoutAddresses(next), withoutAddresses(this.settings))) await this.#takeAddresses(next);
    // While the port is free, a waiting command would take the server for lost, and start another.
    else await withStartLock(this.settings, async () => (await isStopping()) || this.#restart(next), isStopping);
    this.#hold(held);
  }

  async #restart(next: Settings): Promise<void> {
    const before = this.settings;
    await this.started.close();
    try {
      await this.#listen(next);
      this.#sendPending(before.channels);
    } catch (error) {
      await this.#listen(before).catch((again: unknown) => this.#stopping.abort(new ReloadFailed(messageOf(again))));
      throw error;
    }
  }

  async #takeAddresses({ channels, user, directory }: Settings): Promise<void> {
    // A channel's set-up drops the addresses that it refuses.
    const checked = await createChannels(channels, user);
    for (const { channel, people } of this.started.channels) {
      for (const name of Object.keys(people)) delete people[name];
      Object.assign(people, checked.find((each) => each.channel.name === channel.name)?.people);
    }
    const before = this.settings.channels;
    const updated = before.map((planned) => ({
      ...planned,
      people: channels.find(({ name }) => name === planned.name)?.people ?? {},
    }));
    this.settings = { ...this.settings, channels: updated, directory };
    this.started.takeDirectory(directory);
    this.#sendPending(before);
  }

  /** To everyone who has an address that they lacked `before`. */
  #sendPending(before: Settings['channels']): void {
    const users = this.settings.channels.flatMap(({ name, people }) => {
      const earlier = before.find((channel) => channel.name === name)?.people;
      return Object.keys(people).filter((user) => earlier?.[user] !== people[user]);
    });
    const { server } = this.started;
    (async () => {
      for (const user of new Set(users)) await server.sendPending(user);
    })().catch((error: unknown) => {
      if (!this.stopping.aborted) tell(`Could not send the questions that were waiting: ${messageOf(error)}`);
    });
  }

  /** Not a reload, which might close the channel that is waiting to reply. */
  async #pair(name: string, user: string, address: ChannelAddress): Promise<void> {
    changeIfOnlyInMemory(this.#flags.dataDir, ({ channels }) => {
      const channel = channels[name];
      if (channel) channel.people = { ...channel.people, [user]: address };
    });
    const { settings, held } = await this.#nextSettings();
    await this.#takeAddresses(settings);
    this.#hold(held);
  }
}

class ReloadFailed extends Error {}

/** Through JSON, so that what a flag left undefined equals what a file left out. */
function withoutAddresses(settings: Settings): unknown {
  return JSON.parse(
    JSON.stringify({
      ...settings,
      directory: undefined,
      channels: settings.channels.map(({ people, ...rest }) => rest),
    }),
  );
}

import { type AgentClient, createAgentClient, createUserClient, type UserClient } from '@askuser/client';
import type { Question } from '@askuser/core';
import {
  type AskUserServer,
  type Channel,
  type ChannelAddress,
  createAskUserServer,
  localTransport,
  memoryStore,
} from '@askuser/server';
import { onTestFinished } from 'vitest';
import { type ManualClock, manualClock } from '../manual-clock.ts';

/** A channel's platform, or a stand-in for it, as one test sees it. Close it with vitest's `onTestFinished`. */
export interface ChannelPlatform<Address extends ChannelAddress = ChannelAddress> {
  /** Two that work, and have no messages yet. */
  readonly addresses: readonly [Address, Address];
  /** A new instance of the channel, for these people. */
  channel(people: Record<string, Address>): Channel<Address>;
  /** The messages at an address as they now stand, oldest first: all that each shows, its buttons and links too. */
  read(address: Address): string[] | Promise<string[]>;
  /** While it is down, every call to it fails at once. */
  setDown(isDown: boolean): unknown;
  /**
   * For a channel that takes answers: has `sender` press the button with this label on the last message at `address`.
   * It waits until the channel listens, and resolves once the platform has delivered the press.
   */
  press?(address: Address, label: string, sender: Address): Promise<unknown>;
  /**
   * For a channel that takes answers and talks: has the person at `address` do whatever it takes, on their last message, to
   * send this text as the `reply` to a notice, or as a `message` to a question's agent.
   */
  write?(address: Address, kind: 'reply' | 'message', text: string): Promise<unknown>;
}

export type OpenPlatform = (context: { clock: ManualClock }) => ChannelPlatform | Promise<ChannelPlatform>;

interface Running {
  readonly channel: Channel;
  readonly server: AskUserServer;
  readonly agent: AgentClient;
  readonly worker: AgentClient;
  readonly user: UserClient;
  close(): Promise<void>;
}

export interface ChannelApp extends Running {
  readonly platform: ChannelPlatform;
  /** The addresses of the users `alice`, who is asked, and `bob`. */
  readonly alice: ChannelAddress;
  readonly bob: ChannelAddress;
  readonly errors: unknown[];
  /** Resolves once the channel has been tried. */
  post(question: Parameters<AgentClient['questions']['post']>[0], user?: string): Promise<Question>;
  /** Moves the clock, tries all that is due, and gives all that this address then shows. */
  shownAfter(ms: number, address?: ChannelAddress): Promise<string[]>;
  /** Another server on the same store, with a new instance of the channel. */
  restart(): Promise<void>;
}

/** Declares a test, which is given an app of its own. */
export type ChannelTest = (title: string, test: (app: ChannelApp) => Promise<void>) => void;

export const LINK_URL = 'https://ask.example.com/';

export async function startChannelApp(open: OpenPlatform): Promise<ChannelApp> {
  const clock = manualClock();
  const platform = await open({ clock });
  const [alice, bob] = platform.addresses;
  const store = memoryStore({ clock });
  const errors: unknown[] = [];

  function run(): Running {
    const channel = platform.channel({ alice, bob });
    // The suite's clock stands still, so a limit that was reached would never have room again.
    if (channel.rateLimits) Object.assign(channel, { rateLimits: undefined });
    const server = createAskUserServer({
      ...{ clock, store, channels: [channel] },
      links: { url: LINK_URL, secret: 'a secret that is only for this suite' },
      limits: { pollMs: 20 },
      onEvent: (event) => event.type === 'error' && errors.push(event.error),
    });
    const transport = localTransport(server);
    const agent = createAgentClient({ transport, name: 'deployer', user: 'alice' });
    const worker = createAgentClient({ transport, name: 'worker' });
    const user = createUserClient({ transport, user: 'alice' });
    const close = (): Promise<void> =>
      Promise.all([agent.close(), worker.close(), user.close()]).then(() => server.close());
    return { channel, server, agent, worker, user, close };
  }

  const app: ChannelApp = {
    ...run(),
    ...{ platform, alice, bob, errors },

    async post(question, user) {
      const posted = await app.agent.questions.post(question, { user });
      await app.server.flush();
      return posted;
    },

    async shownAfter(ms, address = alice) {
      await app.server.flush();
      await clock.advance(ms);
      await app.server.flush();
      return platform.read(address);
    },

    async restart() {
      await app.close();
      Object.assign(app, run());
    },
  };
  onTestFinished(() => app.close());
  return app;
}

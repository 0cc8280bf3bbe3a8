import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Broker } from '../broker/broker.ts';
import { bounded } from '../look-ups/bounded.ts';
import type { ChannelHealth } from '../observe/monitor.ts';
import type { Store } from '../stores/store.ts';
import type { Channel, ChannelHost } from './channel.ts';
import type { ChannelContext } from './context.ts';
import { enqueue } from './enqueue.ts';
import { toReportable } from './failures.ts';
import { Hearing } from './hearing.ts';
import { findMessage } from './incoming.ts';
import { listen, listenInTurn } from './listening.ts';
import { Pacer } from './pacer.ts';
import { addressOf, type Person } from './people.ts';
import { ChannelRecords } from './records.ts';
import { routedAmong, routerTopic } from './router.ts';
import { sendPending } from './send-pending.ts';
import { Sendings } from './sendings.ts';
import { checkChannels } from './settings.ts';
import { channelState } from './state.ts';
import { withTimeLimit } from './time-limit.ts';
import { channelTopic } from './topic.ts';

interface EngineOptions
  extends Pick<ChannelContext, 'broker' | 'limits' | 'linkTo' | 'aliasesOf' | 'profiles' | 'slowTenants'> {
  readonly store: Store;
  onError(error: unknown): void;
}

const longestPacedFlushMs = 10_000;

export interface RunningChannels {
  sendPending(person: Person): Promise<void>;
  health(): ChannelHealth[];
  /** Follows a flush of the outbox that began at `since`, with what that has routed or put off for a moment. */
  finishFlush(since: number, canWait: boolean): Promise<void>;
  stop(): Promise<void>;
}

/** Runs the channels, until they are stopped. Undefined if there are none. Throws `invalid`. */
export function startChannels(channels: readonly Channel[] = [], options: EngineOptions): RunningChannels | undefined {
  checkChannels(channels, options.linkTo !== undefined);
  if (channels.length === 0) return undefined;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const opened = untilOpen(options, closing.signal);
  const contexts = channels.map((channel) => contextOf(channel, options, closing.signal));
  const routed = routedAmong(contexts);
  if (routed.length > 0) options.broker.addTopic(routerTopic(routed));
  const running = contexts.map((context) => run(context, routed.includes(context), opened, closing.signal));
  return {
    async sendPending(person) {
      await options.broker.open();
      for (const context of contexts) await sendPending(context, person);
    },
    health: () => contexts.map(({ channel: { name }, hearing: { deaf } }) => ({ name, ...(deaf && { deaf }) })),
    async finishFlush(since, canWait) {
      if (routed.length > 0) await options.broker.flush();
      if (canWait) await flushPaced(options.broker, contexts, since, closing.signal);
    },
    async stop() {
      closing.abort();
      await Promise.all(running);
    },
  };
}

/** Or a process that exits after a flush would leave a question with its attachment sent, and not its buttons. */
async function flushPaced(
  broker: Broker,
  contexts: readonly ChannelContext[],
  startedAt: number,
  closing: AbortSignal,
): Promise<void> {
  const { clock } = broker;
  for (let since = startedAt; ; ) {
    const opensAt = Math.min(...contexts.map(({ pacer }) => pacer.nextOpening(since)));
    if (opensAt > startedAt + longestPacedFlushMs) return;
    await sleep(Math.max(0, opensAt - clock.now()), undefined, { signal: closing }).catch(() => {});
    since = clock.now();
    await broker.flush();
  }
}

function contextOf(
  channel: Channel,
  { broker, limits, linkTo, aliasesOf, profiles, slowTenants, store, onError }: EngineOptions,
  closing: AbortSignal,
): ChannelContext {
  const records = new ChannelRecords(channel.name, store, broker.clock);
  const report = (what: string, error: unknown): void => onError(toReportable(channel, what, error));
  const lookUp = slowTenants.timed(bounded({ timeoutMs: limits.channelTimeoutMs, closing }));
  return {
    channel,
    broker,
    limits,
    linkTo,
    aliasesOf,
    profiles,
    lookUp,
    slowTenants,
    addressOf: (person) => lookUp(person.tenant, () => addressOf(channel.people, person)),
    records,
    hearing: new Hearing(broker.clock),
    pacer: new Pacer(channel, broker.clock),
    report,
  };
}

/** After a restart, a press may be waiting on the platform before any client has called. So the store is opened now. */
async function untilOpen({ broker, limits, onError }: EngineOptions, closing: AbortSignal): Promise<boolean> {
  for (let failures = 0; ; failures++) {
    await sleep(failures === 0 ? 0 : limits.pollMs, undefined, { signal: closing }).catch(() => {});
    if (closing.aborted) return false;
    try {
      await broker.open();
      return !closing.aborted;
    } catch (error) {
      if (failures === 0 && !closing.aborted) onError(error);
    }
  }
}

async function run(
  context: ChannelContext,
  isRouted: boolean,
  opened: Promise<boolean>,
  closing: AbortSignal,
): Promise<void> {
  const { channel, broker, limits, records, hearing, pacer, report } = context;
  const sendings = new Sendings(context);
  const host: ChannelHost = {
    find: (handle, sender, onSlow) => findMessage(context, sendings, handle, sender, onSlow),
    state: channelState(records, broker.clock),
    clock: broker.clock,
    report: (error) => report('had a failure', error),
    noteCall: (names, address, tenant) => pacer.count(names, address, tenant),
    lookUp: context.lookUp,
    noteHearing: () => hearing.clear(),
    noteGap: (until) => enqueue(context, [{ kind: 'gap', until }]),
  };
  broker.addTopic(channelTopic(context, { sendings, host, isRouted }));
  if (!(await opened)) return;

  const checked = withTimeLimit(limits.channelTimeoutMs, closing, (signal) => channel.check(signal)).catch(
    (error: unknown) => closing.aborted || report('does not work', error),
  );
  // A lone server that was killed must not wait for its own old lease to run out.
  const keepListening = channel.listensOnEveryServer || broker.store.isExclusive ? listen : listenInTurn;
  await Promise.all([checked, channel.listen && keepListening(context, host, closing)]);
}

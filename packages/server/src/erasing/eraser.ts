// An erasure is a record that says how far it has come, and a message in the outbox. Its caller's server does the work. If that
// server stops, the message has any server go on.
import { newKey } from '@askuser/core';
import type { Broker } from '../broker/broker.ts';
import { outboxLane } from '../broker/outbox/lanes.ts';
import type { Topic } from '../broker/outbox/outbox.ts';
import { sourceOf } from '../broker/rows/erased.ts';
import { itemIn } from '../broker/rows/layout.ts';
import type { Change } from '../broker/scope/state.ts';
import type { Channel } from '../channels/channel.ts';
import { ChannelRecords } from '../channels/records.ts';
import type { NewMessage } from '../stores/store.ts';
import { type ErasedCounts, type Target, Walk } from './walk.ts';

/** It is stored until the erasure is done. */
interface Progress {
  readonly target: Target;
  readonly cursor?: string | undefined;
  /** When its last step began. */
  readonly at: number;
}

/**
 * A message's body, so it is stored. With `sourceId`, something new may hold words of that task, which an erasure may have passed
 * meanwhile: the item `id`, or with none the task's children.
 */
type Job = { readonly erasureId: string } | { readonly sourceId: string; readonly id?: string };

const topicName = 'erasures';
/** An erasure that has begun no step for this long has lost its server. */
const abandonedAfterMs = 10_000;

export class Eraser {
  readonly #broker: Broker;
  readonly #channels: readonly Channel[];
  readonly #records: ChannelRecords;

  /** It must be made before the store is opened. */
  constructor(broker: Broker, channels: readonly Channel[], onError: (error: unknown) => void) {
    this.#broker = broker;
    this.#channels = channels;
    this.#records = new ChannelRecords('@erasures', broker.store, broker.clock);
    const topic: Topic = {
      name: topicName,
      holdMs: abandonedAfterMs,
      backoff: { firstMs: 1_000, maxMs: 60_000 },
      // An erasure waits for the topics that are part of a sweep, so a sweep must not wait for it.
      isPartOfSweep: false,
      bodyFor: copyIn,
      deliver: ({ body }, closing) =>
        this.#deliver(JSON.parse(body)).catch((error: unknown) => {
          if (!closing.aborted) onError(error);
          throw error;
        }),
    };
    broker.addTopic(topic);
  }

  async erase(target: Target): Promise<ErasedCounts> {
    const { clock, store } = this.#broker;
    await this.#broker.open();
    const erasureId = newKey();
    const message = toMessage(target.tenant, { erasureId });
    const progress: Progress = { target, at: clock.now() };
    await this.#records.update(erasureId, () => ({ value: progress, endsAt: null, messages: [message] }));
    const counts = await this.#carryOut(erasureId, progress);
    await store.settleMessages([{ id: message.id, retryAt: null }]);
    return counts;
  }

  /** This task has been erased, and may have gained a child since. */
  async eraseLateChildren({ id, tenant }: { id: string; tenant: string }): Promise<void> {
    await this.#records.post([toMessage(tenant, { sourceId: id })]);
    this.#broker.wakeOutbox(topicName);
  }

  async #deliver(job: Job): Promise<{ againAt: number } | undefined> {
    if ('sourceId' in job) return this.#eraseCopies(job);
    const progress = await this.#records.get<Progress>(job.erasureId);
    if (!progress) return undefined;
    // By the difference either way, since the clock may have been put back.
    if (Math.abs(this.#broker.clock.now() - progress.at) < abandonedAfterMs)
      return { againAt: progress.at + abandonedAfterMs };
    await this.#carryOut(job.erasureId, progress);
    return undefined;
  }

  async #carryOut(erasureId: string, { target, cursor: from }: Progress): Promise<ErasedCounts> {
    const broker = this.#broker;
    const walk = new Walk(broker, this.#channels, erasureId, target.tenant);
    // Pointers, and the notices of tasks that have just ended, must be there to be found.
    await broker.flushWithinStore();
    for (let cursor = from; ; ) {
      const found = await walk.find(target, cursor);
      // After the search: once another server has finished the erasure, what is asked about its subject must stay.
      if (!(await this.#noteProgress(erasureId, cursor))) return walk.counts;
      if (found.length === 0) break;
      await walk.erase(found);
      cursor = found.at(-1)?.cursor;
    }
    if ('user' in target) await walk.eraseGrantsOf(target.tenant, target.user);
    await this.#scrub();
    await this.#records.update(erasureId, () => ({ value: undefined, endsAt: null }));
    return walk.counts;
  }

  /** Says whether the erasure is still to be finished. */
  async #noteProgress(erasureId: string, cursor: string | undefined): Promise<boolean> {
    const noted = await this.#records.update<Progress>(
      erasureId,
      (progress) => progress && { value: { ...progress, cursor, at: this.#broker.clock.now() }, endsAt: null },
    );
    return noted !== undefined;
  }

  async #eraseCopies({ sourceId, id }: { sourceId: string; id?: string }): Promise<{ againAt: number } | undefined> {
    const { store, clock } = this.#broker;
    const source = itemIn(await store.get(sourceId));
    if (!source?.erasure) return undefined;
    // The erasure that is under way may yet find the copies, and its caller should have the whole count.
    if (await this.#records.get(source.erasure.id)) return { againAt: clock.now() + 1_000 };
    const walk = new Walk(this.#broker, this.#channels, source.erasure.id, source.tenant);
    const scope = id && (await store.scopeOf(id));
    if (id === undefined) await walk.eraseChildren(sourceId);
    else if (scope) await walk.erase([{ id, scope, cursor: id }]);
    await this.#scrub();
    return undefined;
  }

  async #scrub(): Promise<void> {
    // The messages that keep pointers up to date name a workflow.
    await this.#broker.flushWithinStore();
    await this.#broker.discards.purge();
    await this.#broker.store.scrub();
  }
}

/** A follow-up, and the notice of a task's ending, copy from a task that was read before their commit. */
function copyIn({ before, after }: Change): string | undefined {
  const sourceId = sourceOf(after);
  return before || sourceId === undefined ? undefined : JSON.stringify({ sourceId, id: after.id } satisfies Job);
}

function toMessage(tenant: string, job: Job): NewMessage {
  return { id: `msg_${newKey()}`, topic: topicName, body: JSON.stringify(job), lane: outboxLane(tenant, 'erasures') };
}

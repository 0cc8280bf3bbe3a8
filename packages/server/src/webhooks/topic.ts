import { type Backoff, backoffMs, messageOf, toQuestion, toTask, toWireQuestion, toWireTask } from '@askuser/core';
import type { Topic } from '../broker/outbox/outbox.ts';
import type { Change } from '../broker/scope/state.ts';
import { SMALLEST_STEP_MS } from '../broker/time/server-clock.ts';
import { eventFor, type ServerErrorEvent, type WebhookEvent } from '../observe/events.ts';
import { stacklessError } from '../stackless-error.ts';
import type { Message } from '../stores/store.ts';
import type { WebhookBody } from './body.ts';
import { withLinks } from './links.ts';
import type { Receiver } from './receivers.ts';
import { send } from './send.ts';

export const webhookTypes = [
  'question.asked',
  'question.escalated',
  'question.message',
  'question.reassigned',
  'question.regrouped',
  'question.edited',
  'question.reminded',
  'question.settled',
  'notice.posted',
  'notice.ended',
  'task.parked',
  'task.moved',
  'task.ended',
] as const satisfies WebhookBody['type'][];

const backoff: Backoff = { firstMs: 1_000, maxMs: 60 * 60_000 };
/** With that backoff, a little over 24 hours. A count and not an age, so that a stopped server uses none of it up. */
export const mostAttempts = 36;
/** Time to record the outcome, before another server may take the message. */
export const settleMs = 20_000;

const GONE = 'It answered with the status 410, so it is sent nothing more until the server restarts.';

export interface WebhookHost {
  /** Set for a receiver that a function gave for this tenant. It may be put right at any time, so a 410 is not remembered. */
  readonly tenant?: string;
  readonly timeoutMs: number;
  now(): number;
  report(event: WebhookEvent | ServerErrorEvent): void;
}

export const carriesWebhooks = { backoff, isPartOfSweep: false, holdsText: true, bodyFor } as const;

/** One receiver's part of the outbox. */
export function webhookTopic(receiver: Receiver, { tenant, timeoutMs, now, report }: WebhookHost): Topic {
  let isGone = false;
  /** The wait that the receiver last asked for. It holds for all its messages. */
  let quiet = { from: 0, until: 0 };
  // One that begins after now was dated by a clock that has since been put back.
  const quietUntil = (): number => (quiet.from <= now() + SMALLEST_STEP_MS ? quiet.until : 0);

  /** Rejects with the reason, unless the receiver has taken the message. */
  async function post(message: Message, signal: AbortSignal): Promise<void> {
    // Later messages fail without being sent, and so are still there for a restart within the day.
    if (isGone) throw new Error(GONE);
    const body = receiver.links ? await withLinks(message.body, receiver.links) : message.body;
    const { status, retryAfterMs } = await send(receiver, { ...message, body }, timeoutMs, signal);
    if (status >= 200 && status < 300) return;
    if (status === 410) {
      isGone = true;
      throw new Refused(tenant === undefined ? GONE : 'It answered with the status 410.');
    }
    if (retryAfterMs) quiet = { from: now(), until: now() + Math.min(retryAfterMs, backoff.maxMs) };
    throw new Error(`It answered with the status ${status}.`);
  }

  return {
    name: receiver.topic,
    holdMs: timeoutMs + settleMs,
    ...carriesWebhooks,
    // Each take counts as an attempt, and doubles the next wait.
    opensAt: quietUntil,

    async deliver(message, signal) {
      const { id, attempts: attempt } = message;
      const facts = { id, receiver: receiver.url.origin, attempt, ...(tenant !== undefined && { tenant }) };
      const later = () => ({ againAt: Math.max(quietUntil(), now() + backoffMs(backoff, attempt - 1)) });
      if (now() < quietUntil()) return later();
      try {
        await post(message, signal);
        report({ type: 'webhook.delivered', at: new Date(now()), ...facts });
        return undefined;
      } catch (error) {
        // This server is closing, which is not the receiver's fault.
        if (signal.aborted) throw error;
        const [at, reason] = [new Date(now()), messageOf(error)];
        const isLast = error instanceof Refused || attempt >= mostAttempts;
        report({ type: isLast ? 'webhook.abandoned' : 'webhook.failed', at, ...facts, reason });
        report({ type: 'error', at, error: toError(facts, isLast, reason) });
        return isLast ? undefined : later();
      }
    },
  };
}

/** The receiver will never take this message. */
class Refused extends Error {}

/** It names no attempt, so that a log can tell a repeat from a new trouble. */
function toError({ receiver, tenant }: { receiver: string; tenant?: string }, isLast: boolean, reason: string): Error {
  const whose = tenant === undefined ? '' : ` for the tenant ${JSON.stringify(tenant)}`;
  return stacklessError(
    `A webhook to ${receiver}${whose} failed, and ${isLast ? 'is given up' : 'will be tried again'}: ${reason}`,
  );
}

function bodyFor(step: Change, now: number): string | undefined {
  const event = eventFor(step, now);
  const type = event?.type;
  if (!webhookTypes.some((sent) => sent === type)) return undefined;
  const item = step.after;
  const data = item.kind === 'question' ? toQuestion(toWireQuestion(item)) : toTask(toWireTask(item));
  const escalatedAt = event && 'escalation' in event ? event.escalation?.at : undefined;
  return JSON.stringify({ type, timestamp: escalatedAt ?? new Date(item.settledAt ?? now), tenant: item.tenant, data });
}

import { type Backoff, messageOf, toQuestion, toTask, toWireQuestion, toWireTask } from '@askuser/core';
import type { Topic } from '../broker/outbox/outbox.ts';
import type { Change } from '../broker/scope/state.ts';
import { eventFor, type WebhookEvent } from '../observe/events.ts';
import type { WebhookBody } from './body.ts';
import { withLinks } from './links.ts';
import type { Receiver } from './receivers.ts';
import { send } from './send.ts';

export const webhookTypes = [
  'question.asked',
  'question.escalated',
  'question.settled',
  'task.parked',
  'task.ended',
] as const satisfies WebhookBody['type'][];

const backoff: Backoff = { firstMs: 1_000, maxMs: 60 * 60_000 };
/** With that backoff, a little over 24 hours. A count and not an age, so that a stopped server uses none of it up. */
const mostAttempts = 36;
/** Time to record the outcome, before another server may take the message. */
const settleMs = 20_000;

/** One receiver's part of the outbox. */
export function webhookTopic(
  receiver: Receiver,
  timeoutMs: number,
  report: (event: Omit<WebhookEvent, 'at'>) => void,
): Topic {
  return {
    name: receiver.topic,
    holdMs: timeoutMs + settleMs,
    backoff,
    isPartOfSweep: false,
    bodyFor,

    async deliver(message, signal) {
      const facts = { id: message.id, receiver: receiver.url.origin, attempt: message.attempts };
      try {
        const body = receiver.links ? await withLinks(message.body, receiver.links) : message.body;
        await send(receiver, { ...message, body }, timeoutMs, signal);
        report({ type: 'webhook.delivered', ...facts });
      } catch (error) {
        // This server is closing, which is not the receiver's fault.
        if (signal.aborted) throw error;
        const isLast = message.attempts >= mostAttempts;
        report({ type: isLast ? 'webhook.abandoned' : 'webhook.failed', ...facts, reason: messageOf(error) });
        if (!isLast) throw error;
      }
    },
  };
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

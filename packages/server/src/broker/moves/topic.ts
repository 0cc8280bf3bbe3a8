import type { TaskRecord } from '@askuser/core';
import { type Topic, withinStore } from '../outbox/outbox.ts';
import type { Finder } from '../reads/finder.ts';
import { itemIn } from '../rows/layout.ts';
import type { TicketRecord } from '../rows/records.ts';
import type { RunInScope } from '../scope/decide.ts';
import type { Review } from '../scope/reviews.ts';
import { review } from './review.ts';
import { type TicketAddress, ticketOf, updateTicket } from './tickets.ts';

/** Updates tickets, and runs the reviews that commits call for. They share a topic, because each topic costs a poll. */
export function movesTopic(finder: Finder, run: RunInScope): Topic {
  return {
    name: 'moves',
    ...withinStore,

    bodyFor({ before, after }) {
      if (after.kind !== 'task' || !after.move) return undefined;
      const [earlier, later] = [before && ticketOf(before as TaskRecord), ticketOf(after)];
      if (gistOf(earlier) === gistOf(later)) return undefined;
      const tickets = earlier?.stint === later?.stint ? [later] : [earlier, later];
      return tickets.flatMap((ticket) => (ticket ? JSON.stringify(addressOf(ticket)) : []));
    },

    async deliver(message) {
      const lane = `moves ${message.lane}`;
      const job = JSON.parse(message.body) as Review | TicketAddress;
      if ('scope' in job) return review(run, job, lane);
      const task = itemIn(await finder.get(job.taskId, lane)) as TaskRecord | undefined;
      await updateTicket(run, job, task, lane);
    },
  };
}

/** The lane is that of the scope's agent, whose name is there already as `outboxLane` spells it. */
export function reviewMessage(review: Review): { body: string; lane: string } {
  return { body: JSON.stringify(review), lane: review.scope.slice(review.scope.indexOf('/') + 1) };
}

/** A line of progress raises the version, and is of no concern to a ticket. */
function gistOf(ticket: TicketRecord | undefined): string {
  return JSON.stringify({ ...ticket, version: 0 });
}

function addressOf({ taskId, taskScope, agent, stint }: TicketRecord): TicketAddress {
  return { taskId, taskScope, agent, stint };
}

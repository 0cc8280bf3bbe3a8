import { tool } from 'ai';
import { askUserTool, formTool, proofOf, withApproval } from 'askuser/tools/ai-sdk';
import * as z from 'zod';
import { agentOf } from './askuser';
import type { Chat } from './chats';
import { payBack } from './payments';
import { pickUpSchema } from './pick-up';
import { approvalsFor, type Customer, euros } from './shop';

export function toolsFor({ id, tenant, owner }: Chat, customer: Customer) {
  const agent = agentOf(tenant);
  const totalOf = (order: string): number => customer.orders.find(({ id }) => id === order)?.total ?? 0;
  const refund = tool({
    description: 'Refund an order, in euros. Finance must approve it first, and may change the amount.',
    // An approver's edit must pass this too.
    inputSchema: z
      .object({
        order: z.enum(customer.orders.map(({ id }) => id)),
        amount: z.number().positive().multipleOf(0.01),
        reason: z.string(),
      })
      .refine(({ order, amount }) => amount <= totalOf(order), "The amount is over the order's total."),
    execute: (input, call) => payBack(tenant, input, proofOf(call)),
  });

  // With `suspend`, a call posts its question and ends the run. The metadata tells the webhook which chat to resume.
  const inChat = { suspend: id, workflow: 'Refunds', metadata: { chat: id }, about: [`customer:${customer.id}`] };
  return {
    ask_user: askUserTool(agent, { ...inChat, user: owner, rich: true }),
    refund: withApproval(agent, refund, {
      ...inChat,
      name: 'refund',
      group: 'finance',
      except: [owner],
      quorum: ({ amount }) => approvalsFor(amount),
      question: ({ order }) => `Refund order ${order}?`,
      context: ({ order }) => `${owner} asks. ${customer.name} paid ${euros(totalOf(order))}.`,
      editable: ({ order }) => [
        {
          id: 'amount',
          type: 'number',
          label: 'Amount in euros',
          description: 'With two decimals at most',
          min: 1,
          max: totalOf(order),
        },
      ],
    }),
    pick_up: formTool(agent, {
      ...inChat,
      description: 'Ask the customer where to collect what they send back.',
      user: customer.id,
      question: 'Where can we collect your return?',
      schema: pickUpSchema,
    }),
  };
}

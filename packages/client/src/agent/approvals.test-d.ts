import { expectTypeOf, it } from 'vitest';
import type { AgentClient, Json, RunningTask } from '../index.ts';

declare const agent: AgentClient;
declare const task: RunningTask;
const question = 'Refund?';

it("keeps an input's type, and widens the keys that can be edited", async () => {
  const { input, by, id } = await agent.askApproval({
    question,
    action: { name: 'refund', input: { orderId: '42', amount: 120, note: 'Torn', isUrgent: false, lines: [1] } },
    editable: ['amount', { id: 'note', type: 'text', label: 'Note' }, 'isUrgent'],
    attachments: [{ type: 'diff', text: '' }],
    remember: Math.random() < 1 ? 'Refunds' : undefined,
  });
  expectTypeOf(input).toEqualTypeOf<{ orderId: '42'; amount: number; note: string; isUrgent: boolean; lines: [1] }>();
  expectTypeOf([by, id] as const).toEqualTypeOf<readonly [string[], string]>();
});

it('promises of an edit only what the server checks', async () => {
  interface Order {
    speed: 'std' | 'express';
    size: 's' | 'm';
    tags: string[];
    address: { zip: string };
    extras?: Json;
  }
  const action = { name: 'ship', input: {} as Order };
  expectTypeOf((await task.askApproval({ question, action })).input).toEqualTypeOf<Order>();
  const { input } = await task.askApproval({
    question,
    action,
    editable: [
      'speed',
      'tags',
      'address',
      { id: 'size', type: 'select', label: 'Size', options: [{ id: 'l', label: 'L' }] },
    ],
  });
  expectTypeOf(input).toEqualTypeOf<{
    speed: string;
    size: 's' | 'm' | 'l';
    tags: Json[];
    address: { [key: string]: Json };
    extras?: Json;
  }>();
});

it('takes an input of unknown keys', async () => {
  const action = { name: 'run', input: {} as Record<string, unknown> };
  const { input } = await agent.askApproval({ question, action, editable: [] as string[] });
  expectTypeOf(input).toEqualTypeOf<{ [key: string]: unknown }>();
});

it("types a posted approval's answer", async () => {
  const answer = await agent.askUser({
    type: 'approval',
    question,
    action: { name: 'refund', input: { orderId: '42', amount: 120 } },
    fields: [{ id: 'amount', type: 'number', label: 'Amount' }],
  });
  expectTypeOf(answer.input).toEqualTypeOf<{ orderId: '42'; amount: number }>();
  expectTypeOf(answer.approved).toEqualTypeOf<true>();
});

it('refuses what cannot be edited or attached', () => {
  const action = { name: 'refund', input: { note: '' } };
  // @ts-expect-error: it is not a key of the input
  agent.askApproval({ question, action, editable: ['amount'] });
  // @ts-expect-error: an edit cannot remove its key
  agent.askApproval({ question, action, editable: [{ id: 'note', type: 'text', label: 'Note', optional: true }] });
  // @ts-expect-error: no approval takes a secret
  agent.askApproval({ question, action, editable: [{ id: 'note', type: 'secret', label: 'Note' }] });
  // @ts-expect-error: an image needs its bytes
  agent.askApproval({ question, action, attachments: [{ type: 'image', title: 'Chart', text: '' }] });
});

it("narrows an answered question's answer by its type", async () => {
  const found = await agent.questions.get('id');
  if (found.status !== 'answered') return;
  if (found.type === 'approval') {
    expectTypeOf(found.answer.approved).toEqualTypeOf<true>();
    expectTypeOf(found.answer.input.amount).toEqualTypeOf<Json | undefined>();
  }
  if (found.type === 'form') expectTypeOf(found.answer.values).not.toBeNullable();
});

it('takes an interface as metadata', () => {
  interface Trace {
    traceId: string;
  }
  agent.askUser({ type: 'text', question }, { metadata: {} as Trace });
  // @ts-expect-error It is an object.
  agent.askUser({ type: 'text', question }, { metadata: 'trace' });
});

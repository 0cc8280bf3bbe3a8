import { createTRPCClient } from '@trpc/client';
import type { Question, Task } from 'askuser/client';
import type { AskUserRouter } from 'askuser/server';
import { expectTypeOf, it } from 'vitest';

const trpc = createTRPCClient<AskUserRouter>({ links: [] });

it('types the results of a stock client, with Dates', async () => {
  expectTypeOf(await trpc.questions.post.mutate({ type: 'text', question: 'Why?' })).toEqualTypeOf<Question>();
  expectTypeOf((await trpc.tasks.get.query({ id: 'x', waitMs: 1 })).expiresAt).toEqualTypeOf<Date>();
  expectTypeOf((await trpc.tasks.list.query({})).items).toEqualTypeOf<Task[]>();
  trpc.questions.pending.subscribe(
    {},
    { onData: ({ questions }) => expectTypeOf(questions).toEqualTypeOf<Question[]>() },
  );
});

it('types its inputs', () => {
  trpc.tasks.park.mutate({ id: 'x', attempt: 1, retryAt: new Date() });
  // @ts-expect-error there is no such type
  trpc.questions.post.mutate({ type: 'poll', question: 'Why?' });
  // @ts-expect-error an answer needs its question's id
  trpc.questions.respond.mutate({ text: 'Because' });
});

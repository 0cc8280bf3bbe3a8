import type { AgentClient, UserClient, WorkerInfo } from 'askuser/client';
import * as v from 'valibot';
import { expectTypeOf, it } from 'vitest';
import * as z from 'zod';

declare const agent: AgentClient;
declare const user: UserClient;

it("types a task's result and input by their schemas' outputs", () => {
  const task = { to: 'a', instruction: 'b', folder: '/shop', continues: 't' };
  const review = z.object({ verdict: z.enum(['ok', 'no']), lines: z.string().transform(Number) });
  type Review = { verdict: 'ok' | 'no'; lines: number };
  expectTypeOf(agent.askAgent(task, { result: review })).resolves.toEqualTypeOf<Review>();
  expectTypeOf(agent.tasks.wait('t', { result: v.array(v.string()) })).resolves.toEqualTypeOf<string[]>();
  expectTypeOf(agent.askAgent<number>(task)).resolves.toBeNumber();
  agent.serve(
    async (running) => {
      expectTypeOf(running.input).toEqualTypeOf<Review>();
      expectTypeOf(await running.askAgent(task, { result: z.boolean() })).toBeBoolean();
      expectTypeOf(await running.whileWaiting(Promise.resolve(1))).toBeNumber();
    },
    { input: review, description: 'Reviews' },
  );
  agent.serve((running) => expectTypeOf(running.input).toBeUnknown(), { maxWaiting: 1 });
  agent.serve<unknown, string>(({ previous }) =>
    expectTypeOf(previous?.checkpoint).toEqualTypeOf<string | undefined>(),
  );
  // @ts-expect-error the schema gives no number
  agent.askAgent<number>(task, { result: z.string() });
  // @ts-expect-error a JSON Schema checks nothing
  agent.askAgent(task, { result: { type: 'string' } });
  // @ts-expect-error the handler needs another input
  agent.serve<{ diff: string }>(() => {}, { input: review });
  expectTypeOf(user.workers()).resolves.toEqualTypeOf<WorkerInfo[]>();
  expectTypeOf<WorkerInfo['pausedUntil']>().toEqualTypeOf<Date | undefined>();
});

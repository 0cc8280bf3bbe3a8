import {
  createTRPCClient,
  createWSClient,
  httpBatchLink,
  httpBatchStreamLink,
  httpLink,
  httpSubscriptionLink,
  splitLink,
  wsLink,
} from '@trpc/client';
import { type inferProcedureErrorShape, initTRPC } from '@trpc/server';
import { type ErrorCode, linkTransport, type Question, type Transport } from 'askuser/client';
import { askUserProcedures, createAskUserServer, memoryStore, type Principal } from 'askuser/server';
import superjson from 'superjson';
import { expectTypeOf, it } from 'vitest';
import * as z from 'zod';

const server = createAskUserServer({ store: memoryStore() });
const principal = (ctx: { session?: Principal }) => ctx.session;
const rich = initTRPC.context<{ session?: Principal }>().create({ transformer: superjson });
const plain = initTRPC.context<{ session?: Principal }>().create();
const richRouter = rich.router({ askuser: askUserProcedures(server, rich.procedure, { principal }) });
const plainRouter = plain.router({ askuser: askUserProcedures(server, plain.procedure, { principal }) });

it("takes @trpc/client's own links", () => {
  type Router = typeof plainRouter;
  const url = '/api';
  for (const link of [
    httpLink<Router>({ url }),
    httpBatchLink<Router>({ url }),
    httpBatchStreamLink<Router>({ url }),
    wsLink<typeof richRouter>({ client: createWSClient({ url }), transformer: superjson }),
    splitLink<Router>({ condition: () => true, true: httpSubscriptionLink({ url }), false: httpLink({ url }) }),
  ]) {
    expectTypeOf(linkTransport(link, { path: 'askuser' })).toEqualTypeOf<Transport>();
  }
  // @ts-expect-error a client is no link
  linkTransport(createTRPCClient<Router>({ links: [] }));
});

it("gives `principal` the host's context, as its middleware has made it", () => {
  const signedIn = plain.procedure.use(({ next }) => next({ ctx: { userId: 'alice' } }));
  askUserProcedures(server, signedIn, { principal: (ctx) => ({ role: 'user', name: ctx.userId }) });
  // @ts-expect-error only the middleware adds it
  askUserProcedures(server, plain.procedure, { principal: (ctx) => ({ role: 'user', name: ctx.userId }) });
  // @ts-expect-error askuser's inputs have no room for another's fields
  askUserProcedures(server, plain.procedure.input(z.object({ org: z.string() })), { principal });
});

it("types a stock client by the host's transformer", async () => {
  const withDates = createTRPCClient<typeof richRouter>({ links: [] }).askuser;
  expectTypeOf(await withDates.questions.get.query({ id: 'x', waitMs: 1 })).toEqualTypeOf<Question>();
  const withText = createTRPCClient<typeof plainRouter>({ links: [] }).askuser;
  expectTypeOf((await withText.tasks.get.query({ id: 'x' })).expiresAt).toEqualTypeOf<string>();
  // @ts-expect-error only a get or a claim waits
  withText.questions.skip.mutate({ id: 'x', waitMs: 1 });
  // @ts-expect-error it is in the batch alone
  withText.questions.withdraw;
});

it("types askuser's error beside the host's", () => {
  type Shape = inferProcedureErrorShape<typeof plainRouter, typeof plainRouter.askuser.questions.post>;
  expectTypeOf<NonNullable<Shape['data']['askuser']>['code']>().toEqualTypeOf<ErrorCode>();
  expectTypeOf<Shape['data']['httpStatus']>().toEqualTypeOf<number>();
});

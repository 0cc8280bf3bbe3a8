// Questions for fifty people, and the outbox that they fill.
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { type AddressInfo, connect, createServer, type Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { UserClient } from 'askuser/client';
import { figure } from '../report.ts';
import { type Case, endingOf, everyStore, inGroups, plainQuestion, range, type Stage } from './stage.ts';
import type { WatchedServer } from './watched-server.ts';

const teamOf = (first = 0): string[] => range(50).map((index) => `person${first + index}`);

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function drained(stage: Stage, server: WatchedServer): Promise<void> {
  while (!stage.isClosed && (await server.outbox()) > 0) await sleep(50);
}

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return (server.address() as AddressInfo).port;
}

function nextQuestion(person: UserClient): Promise<void> {
  return new Promise((resolve) => {
    const known = person.getState().pending.length;
    const stop = person.subscribe(({ pending }) => pending.length > known && resolve(stop()));
  });
}

async function behindBacklog(stage: Stage, nodes: number): ReturnType<Case['run']> {
  const place = stage.lab.place(stage.kind);
  const server = await stage.serve(place, { hasTenants: true });
  const other = nodes > 1 ? await stage.serve(place, { hasTenants: true }) : server;
  const big = stage.agent({ ...server, tenant: 'big' }, 'survey');
  const small = stage.agent({ ...server, tenant: 'small' }, 'deployer');
  const fay = stage.user({ ...other, tenant: 'small' }, 'fay');
  const carl = stage.user({ ...server, tenant: 'third' }, 'carl');
  const probe = (): Promise<number[]> =>
    Promise.all([
      timed(() => Promise.all([nextQuestion(fay), small.questions.post(plainQuestion, { users: ['fay', 'fred'] })])),
      timed(() => carl.history({ status: 'ended' })),
    ]);
  await probe();
  const [quietMs = 0] = await probe();

  const start = performance.now();
  await Promise.all(range(stage.scaled(1_000)).map(() => big.questions.post(plainQuestion, { users: teamOf() })));
  const probes: number[][] = [];
  do {
    probes.push(await probe());
    await sleep(stage.scaled(200));
  } while (!stage.isClosed && (await server.outbox()) > 0);
  const [shownMs = 0, listedMs = 0] = [0, 1].map((column) => Math.max(...probes.map((each) => each[column] ?? 0)));
  const slowest = `at worst of ${probes.length}, another tenant's came in ${figure(shownMs)} ms (${figure(quietMs)} when quiet)`;
  return {
    holds: Math.max(shownMs, listedMs) <= Math.max(250, 10 * quietMs),
    detail: `${slowest} and a history in ${figure(listedMs)}; all in ${figure(performance.now() - start)} ms`,
  };
}

export const pointerBacklog: Case = {
  title: '1,000 questions for 50 people',
  stores: everyStore,
  run: (stage) => behindBacklog(stage, 1),
};

export const pointerBacklogOnTwo: Case = {
  title: '1,000 questions for 50 people, with two servers',
  stores: ['postgres'],
  run: (stage) => behindBacklog(stage, 2),
};

export const sharedEndings: Case = {
  title: '1,000 questions for 50 people end at once',
  stores: everyStore,
  async run(stage) {
    const server = await stage.serve();
    const { questions } = stage.agent(server, 'survey');
    const asked = await Promise.all(
      range(stage.scaled(1_000)).map(() => questions.post(plainQuestion, { users: teamOf() })),
    );
    await drained(stage, server);
    const ms = await timed(async () => {
      await Promise.all(asked.map(({ id }) => questions.cancel(id)));
      await drained(stage, server);
    });
    const { items } = await stage.user(server, 'person0').history({ status: 'pending' });
    return { holds: items.length === 0, detail: `everyone had been told after ${figure(ms)} ms` };
  },
};

export const manyPointers: Case = {
  title: 'an agent asks 10,000 questions of 50 people each',
  stores: everyStore,
  async run(stage) {
    const server = await stage.serve();
    const { questions } = stage.agent(server, 'survey');
    const post = (index: number): Promise<string> =>
      endingOf(questions.post(plainQuestion, { users: teamOf(50 * (index % 10)) }));
    const accepted = (await inGroups(stage.scaled(10_000), 500, post)).filter((ending) => ending === 'ok').length;
    await drained(stage, server);
    const liveMb = (await server.liveBytes()) / 2 ** 20;
    return {
      holds: liveMb <= 128,
      detail: `${figure(accepted)} were accepted, and the heap holds ${figure(liveMb)} MB`,
    };
  },
};

export const largeQuorum: Case = {
  title: 'a 250 KB approval by 25 of 50',
  stores: everyStore,
  async run(stage) {
    const server = await stage.serve();
    let bytes = 0;
    const counter = createServer((near) => {
      const far = connect(server.port, '127.0.0.1').on('data', ({ length }) => {
        bytes += length;
      });
      near.on('error', () => far.destroy()).pipe(far);
      far.on('error', () => near.destroy()).pipe(near);
    });
    const url = `http://127.0.0.1:${await portOf(counter)}`;
    const people = teamOf().map((name) => stage.user({ url }, name));
    const action = { name: 'deploy', input: { text: 'x'.repeat(stage.scaled(250_000)) } };
    const quorum = stage.scaled(25, 2);
    const [{ id }] = await Promise.all([
      stage
        .agent(server, 'deployer')
        .questions.post({ type: 'approval', question: 'Deploy?', action }, { users: teamOf(), quorum }),
      ...people.map(nextQuestion),
    ]);
    const responsesSeenBy = (person: UserClient): number => {
      const { pending, responded = [] } = person.getState();
      return [...pending, ...responded][0]?.responses.length ?? quorum;
    };
    const cpuBefore = await server.cpuMs();
    for (const [index, person] of people.slice(0, quorum).entries()) {
      await person.respond(id, { approved: true });
      await stage.until(() => people.every((each) => responsesSeenBy(each) > index));
    }
    const cpuMs = (await server.cpuMs()) - cpuBefore;
    counter.close();
    return {
      holds: bytes <= 20e6,
      detail: `the people were sent ${figure(bytes / 1e6, 1)} MB, with ${figure(cpuMs)} ms of CPU`,
    };
  },
};

export const webhookBacklog: Case = {
  title: '1,000 webhooks for a slow receiver',
  stores: everyStore,
  async run(stage) {
    const tenants: string[] = [];
    const receiver = createHttpServer(async (request, response) => {
      const body = await request.toArray().catch(() => []);
      if (body.length > 0) tenants.push(JSON.parse(Buffer.concat(body).toString()).tenant);
      setTimeout(() => response.end(), stage.scaled(300));
    });
    const webhook = { url: `http://127.0.0.1:${await portOf(receiver)}`, secret: `whsec_${'A'.repeat(32)}` };
    const server = await stage.serve(undefined, { hasTenants: true, webhooks: [webhook] });
    const [big, small] = ['big', 'small'].map((tenant) => stage.agent({ ...server, tenant }, 'asker'));
    await Promise.all(range(stage.scaled(1_000)).map(() => big?.questions.post(plainQuestion)));
    await small?.questions.post(plainQuestion);
    const sentBefore = tenants.length;
    const hasCome = await stage.until(() => tenants.includes('small'));
    const ahead = Math.max(0, tenants.indexOf('small') - sentBefore);
    receiver.close();
    return { holds: hasCome && ahead <= 32, detail: `${ahead} more went before another tenant's` };
  },
};

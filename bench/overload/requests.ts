// Single requests, within the limits, that cost far more than their size.
import type { Place } from '../askuser.ts';
import { figure } from '../report.ts';
import { bothStores, type Case, inGroups, range, type Stage, type StoreKind } from './stage.ts';

/** Sends one `batch` as the agent `planner`, and reads the reply without keeping more than its start. */
async function sendBatch(url: string, commands: unknown[]): Promise<{ status: number; start: string; detail: string }> {
  const body = JSON.stringify({ json: { role: 'agent', name: 'planner', commands } });
  const sentAt = performance.now();
  const response = await fetch(`${url}/trpc/batch`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  let [start, bytes] = ['', 0];
  for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
    if (bytes < 1_000) start += Buffer.from(chunk.subarray(0, 1_000));
    bytes += chunk.length;
  }
  const detail = `status ${response.status}, with ${figure(bytes / 1024)} KB in ${figure(performance.now() - sentAt)} ms`;
  return { status: response.status, start, detail };
}

export const badArray: Case = {
  title: '1.9 million numbers as options',
  stores: bothStores,
  async run(stage) {
    const { url } = await stage.serve();
    const question = { type: 'choice', question: 'Which?', options: new Array(stage.scaled(1_900_000)).fill(0) };
    const { start, detail } = await sendBatch(url, [['questions.post', question]]);
    const isRefused = start.includes('"code":"invalid"');
    return { holds: isRefused, detail: `${isRefused ? 'invalid' : 'not refused as invalid'}: ${detail}` };
  },
};

// Three cases only read it, so each store is filled once.
const largeTaskStores = new Map<StoreKind, { place: Place; ids: string[] }>();

/** 500 completed tasks, each with an input and a result near the limit. */
async function largeTasks(stage: Stage): Promise<{ place: Place; ids: string[] }> {
  const filled = largeTaskStores.get(stage.kind);
  if (filled) return filled;
  const large = 'x'.repeat(255 * 1024);
  let ids: string[] = [];
  const place = await stage.fill(async (server) => {
    const planner = stage.agent(server, 'planner');
    stage.agent(server, 'worker').serve(() => large, { concurrency: 8 });
    ids = await inGroups(stage.scaled(500), 8, async () => {
      const { id } = await planner.tasks.post({ to: 'worker', instruction: 'Review', input: large });
      await planner.tasks.wait(id);
      return id;
    });
  });
  largeTaskStores.set(stage.kind, { place, ids });
  return { place, ids };
}

export const largePage: Case = {
  title: 'a page of 500 large tasks',
  stores: bothStores,
  async run(stage) {
    const server = await stage.serve((await largeTasks(stage)).place);
    const start = performance.now();
    const { items } = await stage.agent(server, 'planner').tasks.list({ limit: 500 });
    return { holds: items.length > 0, detail: `${items.length} tasks in ${figure(performance.now() - start)} ms` };
  },
};

/** The server may refuse some of the batch, or all of it, so long as it says so and serves the next call. */
function batchOf(what: string, commandFor: (id: string) => unknown): Case {
  return {
    title: `a batch of 1,000 ${what} of large tasks`,
    stores: bothStores,
    async run(stage) {
      const { place, ids } = await largeTasks(stage);
      const server = await stage.serve(place);
      const commands = range(stage.scaled(1_000)).map((index) => commandFor(ids[index % ids.length] ?? ''));
      const { status, detail } = await sendBatch(server.url, commands);
      await stage.agent(server, 'planner').tasks.list({ limit: 1 });
      return { holds: status !== 500, detail };
    },
  };
}

export const manyGets: Case = batchOf('gets', (id) => ['tasks.get', { id }]);
export const manyLists: Case = batchOf('lists', () => ['tasks.list', { limit: 500 }]);

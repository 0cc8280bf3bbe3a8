import { createAgentClient, webSocketTransport } from 'askuser/client';
import type { Place } from '../askuser.ts';
import { type Lab, storeKinds } from '../lab.ts';
import { median, quantile } from '../measure.ts';
import { figure, printTable, storeNames } from '../report.ts';
import { startSubject } from '../subject.ts';
import { startTenantsSlack } from '../tenants-slack.ts';

const inFlight = 64;
const approval = { question: 'Refund order 42?', action: { name: 'refund', input: { amount: 120 } } };

/** Each tenant has an agent, a Slack and a webhook of its own. A round trip ends when its agent and its receiver both know. */
export async function tenants(lab: Lab): Promise<void> {
  const rows: string[][] = [];
  for (const kind of lab.chosen(storeKinds))
    for (const count of [100 * lab.scale, 1_000 * lab.scale])
      rows.push([storeNames[kind], figure(count), ...(await measure(lab, lab.place(kind), count))]);
  const head = [
    '',
    'tenants',
    'a second',
    'median ms',
    'p99 ms',
    "server's CPU, ms each",
    'heap MB',
    'idle, of a core',
  ];
  printTable('Tenants with their own Slack and webhook', head, rows);
}

async function measure(lab: Lab, place: Place, count: number): Promise<string[]> {
  const [slack, server] = [await startTenantsSlack(), startSubject()];
  const url = await server.serve(place, { hasTenants: true, tenantsUrl: slack.url });
  await slack.isConnected;
  const all = Array.from({ length: count }, (_, index) => {
    const tenant = `T${index}`;
    return {
      tenant,
      agent: createAgentClient({ transport: webSocketTransport({ url, token: `${tenant}/agent/desk` }) }),
    };
  });
  async function askEach(): Promise<number[]> {
    const [times, queue] = [[] as number[], all.values()];
    async function lane(): Promise<void> {
      for (const { tenant, agent } of queue) {
        const start = performance.now();
        await Promise.all([slack.whenTold(tenant), agent.askApproval(approval, { user: 'alice' })]);
        times.push(performance.now() - start);
      }
    }
    await Promise.all(Array.from({ length: inFlight }, lane));
    return times;
  }

  // The first turn warms up, and the pause after it lets each Slack take its next message at once.
  await askEach();
  await server.idleCpu(3_000 * lab.scale);
  const [cpuBefore, start] = [await server.cpuMs(), performance.now()];
  const times = await askEach();
  const [seconds, cpuMs] = [(performance.now() - start) / 1000, (await server.cpuMs()) - cpuBefore];
  await server.idleCpu(3_000 * lab.scale);
  const [idle, { live }] = [await server.idleCpu(5_000 * lab.scale), await server.memory()];
  await Promise.all(all.map(({ agent }) => agent.close()));
  await server.end();
  slack.close();
  const speed = [count / seconds, median(times), quantile(times, 0.99)].map((value) => figure(value));
  return [...speed, figure(cpuMs / count, 1), figure(live / 2 ** 20), `${figure(idle * 100, 1)}%`];
}

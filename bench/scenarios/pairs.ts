import { writeFileSync } from 'node:fs';
import { type ContenderId, compete, contenderNames, distanceMs, ratioOf } from '../contenders.ts';
import type { Lab } from '../lab.ts';
import { chartOf, figure, printTable, printTargets } from '../report.ts';

const count = 64;

/**
 * Agents that each ask their own user, one question at a time. Every client is on a socket of its own, and the server
 * in a process of its own.
 */
export async function pairs(lab: Lab): Promise<void> {
  const ours = ['memory', 'sqlite', 'postgres', 'postgres-far'] as const;
  const ids = lab.chosen([...ours, 'ws', 'trpc', 'trpc-postgres', 'trpc-postgres-far', 'dbos']);
  const [run] = await compete(lab, ids, { pairs: count, isApart: true }, [count]);
  const results = [...(run ?? [])].map(([id, round]) => ({
    ...round,
    name: contenderNames[id],
    isOurs: ours.some((own) => own === id),
  }));
  printTable(
    `${count} separate pairs`,
    ['', 'a second', 'median ms', 'p99 ms', "server's CPU, µs each", "clients' CPU, µs each"],
    results.map(({ name, perSecond, medianMs, p99Ms, serverCpuMs, cpuMs }) => [
      name,
      figure(perSecond),
      figure(medianMs, 1),
      figure(p99Ms, 1),
      Number.isNaN(serverCpuMs) ? '' : figure(serverCpuMs * 1000),
      figure(cpuMs * 1000),
    ]),
  );
  const cpuRatio = (own: ContenderId, relay: ContenderId): number => ratioOf(run, own, relay, 'serverCpuMs');
  printTargets("The server's CPU for a round trip, against the targets", [
    { name: 'memory store to the plain tRPC relay', most: 1, measured: cpuRatio('memory', 'trpc') },
    { name: 'SQLite to the plain tRPC relay', most: 1.8, measured: cpuRatio('sqlite', 'trpc') },
    { name: 'PostgreSQL to the relay that stores', most: 0.8, measured: cpuRatio('postgres', 'trpc-postgres') },
  ]);
  printTargets('Round trips a second, against the targets', [
    { name: 'memory store to the plain tRPC relay', least: 1.2, measured: ratioOf(run, 'memory', 'trpc') },
    { name: 'SQLite to the plain tRPC relay', least: 0.9, measured: ratioOf(run, 'sqlite', 'trpc') },
    { name: 'PostgreSQL to the relay that stores', least: 1, measured: ratioOf(run, 'postgres', 'trpc-postgres') },
    {
      name: `the same, with the database ${distanceMs} ms away`,
      least: 2,
      measured: ratioOf(run, 'postgres-far', 'trpc-postgres-far'),
    },
    { name: 'PostgreSQL to DBOS', least: 5, measured: ratioOf(run, 'postgres', 'dbos') },
  ]);
  if (lab.chartPath)
    writeFileSync(lab.chartPath, chartOf(`Round trips a second, with ${count} separate agent and user pairs`, results));
}

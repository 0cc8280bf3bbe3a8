import { interleave, type Lab, profiled } from './lab.ts';
import type { Round } from './measure.ts';
import { type Subject, startSubject } from './subject.ts';

export const distanceMs = 20;

/** By the ids that `--only` and `--profile` take. */
export const contenderNames = {
  memory: 'askuser, memory store',
  sqlite: 'askuser, SQLite',
  postgres: 'askuser, PostgreSQL',
  'postgres-far': `askuser, PostgreSQL ${distanceMs} ms away`,
  ws: 'bare ws relay',
  trpc: 'plain tRPC relay',
  'trpc-postgres': 'tRPC relay, PostgreSQL',
  'trpc-postgres-far': `tRPC relay, PostgreSQL ${distanceMs} ms away`,
  dbos: 'DBOS on PostgreSQL',
  mcp: 'MCP elicitation',
  langgraph: 'LangGraph on PostgreSQL',
};

export type ContenderId = keyof typeof contenderNames;

export interface Layout {
  pairs: number;
  /** Whether a server has a process of its own. Otherwise it shares its clients'. */
  isApart: boolean;
}

/** A contender's processes, which may be one and the same. */
interface Entrant extends Pick<Subject, 'round'> {
  server: Subject;
  clients: Subject;
}

async function start(lab: Lab, id: ContenderId, { pairs, isApart }: Layout): Promise<Entrant> {
  const databaseUrl = id.endsWith('-far') ? await lab.distantDatabaseUrl(distanceMs) : lab.databaseUrl;
  const clients = startSubject();
  if (id === 'dbos' || id === 'mcp' || id === 'langgraph') {
    await clients.startPeer(id, databaseUrl);
    return entrant(clients, clients);
  }
  const server = isApart ? startSubject() : clients;
  if (id === 'ws' || id === 'trpc') await clients.connectToRelay(id, await server.serveRelay(id), pairs);
  else if (id === 'trpc-postgres' || id === 'trpc-postgres-far')
    await clients.connectToRelay('trpc', await server.serveRelay('trpc', databaseUrl), pairs);
  else
    await clients.connect(await server.serve(lab.place(id === 'postgres-far' ? 'postgres' : id, databaseUrl)), pairs);
  return entrant(server, clients);
}

function entrant(server: Subject, clients: Subject): Entrant {
  const round: Subject['round'] = async (settings) => {
    const before = await server.cpuMs();
    const result = await clients.round(settings);
    return { ...result, serverCpuMs: ((await server.cpuMs()) - before) / result.count };
  };
  return { server, clients, round: server === clients ? clients.round : round };
}

/** Runs the contenders side by side, once for each number in flight. Gives each run's results by contender. */
export async function compete(
  lab: Lab,
  ids: readonly ContenderId[],
  layout: Layout,
  inFlights: readonly [number, ...number[]],
): Promise<Map<ContenderId, Round>[]> {
  const entrants: Entrant[] = [];
  for (const id of ids) entrants.push(await start(lab, id, layout));
  const runs: Map<ContenderId, Round>[] = [];
  for (const inFlight of inFlights) {
    const rounds = await interleave(lab, entrants, inFlight);
    runs.push(new Map(ids.map((id, index) => [id, rounds[index] as Round])));
  }
  // Apart from the rounds, because profiling slows its subject down.
  const watched = entrants.find((_, index) => ids[index] === lab.profile);
  if (watched && lab.profile) {
    const { server, clients } = watched;
    const work = (): Promise<Round> => clients.round({ inFlight: inFlights[0], ms: 5 * lab.roundMs });
    await profiled(lab.profile, server, work);
    if (clients !== server) await profiled(`${lab.profile}-clients`, clients, work);
  }
  for (const subject of new Set(entrants.flatMap(({ clients, server }) => [clients, server]))) await subject.end();
  return runs;
}

/** Not a number, if either was left out of the run. */
export function ratioOf(
  run: Map<ContenderId, Round> | undefined,
  ours: ContenderId,
  theirs: ContenderId,
  field: keyof Round = 'perSecond',
): number {
  return (run?.get(ours)?.[field] ?? Number.NaN) / (run?.get(theirs)?.[field] ?? Number.NaN);
}

import { compete, contenderNames, ratioOf } from '../contenders.ts';
import type { Lab } from '../lab.ts';
import { figure, printTable, printTargets } from '../report.ts';

/** The round trip between one agent and one user, side by side with the peers. */
export async function peers(lab: Lab): Promise<void> {
  const ids = lab.chosen(['memory', 'sqlite', 'postgres', 'ws', 'trpc', 'mcp', 'langgraph']);
  const [busy, alone] = await compete(lab, ids, { pairs: 1, isApart: false }, [64, 1]);
  printTable(
    'One pair',
    ['', '64 in flight, a second', 'alone, median ms'],
    ids.map((id) => [contenderNames[id], figure(busy?.get(id)?.perSecond), figure(alone?.get(id)?.medianMs, 2)]),
  );
  printTargets('One pair, against the targets', [
    { name: 'memory store to the plain tRPC relay', least: 2, measured: ratioOf(busy, 'memory', 'trpc') },
    { name: 'SQLite to the plain tRPC relay', least: 1.3, measured: ratioOf(busy, 'sqlite', 'trpc') },
    { name: 'SQLite to MCP', least: 4, measured: ratioOf(busy, 'sqlite', 'mcp') },
    { name: 'PostgreSQL to LangGraph', least: 15, measured: ratioOf(busy, 'postgres', 'langgraph') },
    {
      name: "latency alone: memory store to the plain tRPC relay's",
      most: 0.5,
      measured: ratioOf(alone, 'memory', 'trpc', 'medianMs'),
    },
  ]);
}

import { writeFileSync } from 'node:fs';
import { interleave, type Lab, type Subject, startAskUser, startSubject } from '../lab.ts';
import { chartOf, figure, printTable, storeNames } from '../report.ts';

const peerNames = {
  ws: 'bare ws relay',
  trpc: 'plain tRPC relay',
  mcp: 'MCP elicitation',
  langgraph: 'LangGraph on PostgreSQL',
};

/** The round trip, side by side with the peers. */
export async function peers(lab: Lab, chartPath: string | undefined): Promise<void> {
  const entrants: { id: string; name: string; isOurs: boolean; subject: Subject }[] = [];
  for (const id of ['memory', 'sqlite', 'postgres'] as const) {
    entrants.push({ id, name: `askuser, ${storeNames[id]}`, isOurs: true, subject: await startAskUser(lab.place(id)) });
  }
  for (const id of ['ws', 'trpc', 'mcp', 'langgraph'] as const) {
    const subject = startSubject();
    await subject.startPeer(id, lab.databaseUrl);
    entrants.push({ id, name: peerNames[id], isOurs: false, subject });
  }
  const subjects = entrants.map(({ subject }) => subject);
  const busy = await interleave(lab, subjects, 64);
  const alone = await interleave(lab, subjects, 1);
  for (const subject of subjects) await subject.end();

  const results = entrants.map((entrant, index) => ({
    ...entrant,
    perSecond: busy[index]?.perSecond ?? 0,
    aloneMs: alone[index]?.medianMs ?? 0,
  }));
  printTable(
    'The round trip',
    ['', '64 in flight, a second', 'alone, median ms'],
    results.map(({ name, perSecond, aloneMs }) => [name, figure(perSecond), figure(aloneMs, 2)]),
  );
  const ratio = (field: 'perSecond' | 'aloneMs', ours: string, theirs: string): string => {
    const of = (wanted: string): number => results.find(({ id }) => id === wanted)?.[field] ?? Number.NaN;
    return figure(of(ours) / of(theirs), 2);
  };
  printTable(
    'Against the targets',
    ['ratio', 'target', 'measured'],
    [
      ['memory store to the plain tRPC relay', '2 or more', ratio('perSecond', 'memory', 'trpc')],
      ['SQLite to the plain tRPC relay', '1.3 or more', ratio('perSecond', 'sqlite', 'trpc')],
      ['SQLite to MCP', '4 or more', ratio('perSecond', 'sqlite', 'mcp')],
      ['PostgreSQL to LangGraph', '15 or more', ratio('perSecond', 'postgres', 'langgraph')],
      ["latency alone: memory store to the plain tRPC relay's", '0.5 or less', ratio('aloneMs', 'memory', 'trpc')],
    ],
  );
  if (chartPath) writeFileSync(chartPath, chartOf('Round trips a second, with 64 in flight', results));
}

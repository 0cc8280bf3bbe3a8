import { interleave, type Lab, startAskUser, startSubject } from '../lab.ts';
import { figure, printTable, storeNames } from '../report.ts';

/** Loads that have no target: where batches do not help, a server apart from its clients, and tasks. */
export async function shapes(lab: Lab): Promise<void> {
  const rows: string[][] = [];
  for (const kind of ['memory', 'sqlite', 'postgres'] as const) {
    const [server, clients] = [startSubject(), startSubject()];
    await clients.connect(await server.serve(lab.place(kind)), 1);
    const subjects = [await startAskUser(lab.place(kind), 64), clients, await startAskUser(lab.place(kind), 'tasks')];
    const rounds = await interleave(lab, subjects, 64);
    for (const subject of [...subjects, server]) await subject.end();
    rows.push([storeNames[kind], ...rounds.map(({ perSecond }) => figure(perSecond))]);
  }
  printTable(
    'Other loads, a second, with 64 in flight',
    ['', '64 separate pairs', 'server in its own process', 'tasks'],
    rows,
  );
}

import { interleave, type Lab, storeKinds } from '../lab.ts';
import { figure, printTable, storeNames } from '../report.ts';
import { startSubject } from '../subject.ts';

const teams = [
  { name: '50 by name', size: 50, isGroup: false },
  { name: 'a group of 20', size: 20, isGroup: true },
  { name: 'a group of 200', size: 200, isGroup: true },
];

/** A shared question, from the asking until every one of its people has seen it and been told how it ended. */
export async function team(lab: Lab): Promise<void> {
  const rows: string[][] = [];
  for (const kind of lab.chosen(storeKinds)) {
    for (const { name, size, isGroup } of teams) {
      const [server, clients] = [startSubject(), startSubject()];
      await clients.connectTeam(await server.serve(lab.place(kind)), size, isGroup);
      const [alone] = await interleave(lab, [clients], 1);
      const [busy] = await interleave(lab, [clients], 16);
      for (const subject of [clients, server]) await subject.end();
      rows.push([storeNames[kind], name, figure(alone?.medianMs, 1), figure(alone?.p99Ms, 1), figure(busy?.perSecond)]);
    }
  }
  printTable('A shared question', ['', 'asks', 'alone, median ms', 'alone, p99 ms', '16 in flight, a second'], rows);
}

import type { Place } from '../askuser.ts';
import { interleave, type Lab, storeKinds } from '../lab.ts';
import { median } from '../measure.ts';
import { figure, printTable, storeNames } from '../report.ts';
import { startSubject } from '../subject.ts';

/** What 100,000 pending questions cost a server that has nothing to do. */
export async function pending(lab: Lab): Promise<void> {
  const count = 100_000 * lab.scale;
  const rows: string[][] = [];
  for (const kind of lab.chosen(storeKinds)) {
    const server = startSubject();
    await server.serve(lab.place(kind));
    const before = await server.memory();
    const textBytes = await server.fill(count, 1_000 * lab.scale, 'pending');
    const after = await server.memory();
    const cpu = await server.idleCpu(10_000 * lab.scale);
    if ((await server.stats()).questions.pending !== count) throw new Error('Not all the questions are pending.');
    await server.end();
    rows.push([storeNames[kind], figure((after.live - before.live - textBytes) / count), `${figure(cpu * 100, 2)}%`]);
  }
  printTable(
    `${figure(count)} pending over ${figure(1_000 * lab.scale)} users`,
    ['', 'bytes each, beyond their text', 'idle, of a core'],
    rows,
  );
}

/** Whether ten times as much in the store makes anything slower. */
export async function growth(lab: Lab): Promise<void> {
  const rows: string[][] = [];
  for (const kind of lab.chosen(storeKinds)) {
    rows.push(await compare(lab, kind, 'pending', 10_000 * lab.scale, 1_000 * lab.scale));
    // The memory store forgets past 100,000, and has nothing to restart from.
    if (kind !== 'memory') rows.push(await compare(lab, kind, 'answered', 100_000 * lab.scale, 100 * lab.scale));
  }
  printTable(
    'Ten times as much in the store',
    ['', '64 in flight, a second', 'alone, median ms', 'restart, ms', 'erasing 100, ms'],
    rows,
  );
}

async function compare(
  lab: Lab,
  kind: Place['kind'],
  state: 'pending' | 'answered',
  fewer: number,
  users: number,
): Promise<string[]> {
  const sides = [fewer, fewer * 10].map((count) => ({
    count,
    place: lab.place(kind),
    subject: startSubject(),
    restarts: [] as number[],
    erasures: [] as number[],
  }));
  await Promise.all(
    sides.map(async ({ count, place, subject }) => {
      const url = await subject.serve(place);
      await subject.fill(count, users, state);
      await subject.connect(url, 1);
    }),
  );
  const subjects = sides.map(({ subject }) => subject);
  const busy = (await interleave(lab, subjects, 64)).map(({ perSecond }) => perSecond);
  const alone = (await interleave(lab, subjects, 1)).map(({ medianMs }) => medianMs);
  for (let turn = 0; turn < 15 && kind !== 'memory'; turn++) {
    for (const { subject, place, restarts } of sides) restarts.push(await subject.restart(place));
  }
  for (let turn = 0; turn < 5; turn++)
    for (const { subject, erasures } of sides) erasures.push(await subject.erase(100));
  for (const subject of subjects) await subject.end();

  const pair = (values: number[], decimals: number): string =>
    `${values.map((value) => figure(value, decimals)).join(' and ')} (${figure(Math.max(...values) / Math.min(...values), 2)}×)`;
  return [
    `${storeNames[kind]}, ${figure(fewer)} and ${figure(fewer * 10)} ${state}`,
    pair(busy, 0),
    pair(alone, 2),
    kind === 'memory'
      ? ''
      : pair(
          sides.map(({ restarts }) => median(restarts)),
          1,
        ),
    pair(
      sides.map(({ erasures }) => median(erasures)),
      0,
    ),
  ];
}

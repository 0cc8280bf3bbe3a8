import { startServer } from '../askuser.ts';
import { fill } from '../everyday/history.ts';
import { runsOf, Timings } from '../everyday/timings.ts';
import { type Lab, storeKinds } from '../lab.ts';
import { figure, storeNames } from '../report.ts';

/** `server.erase` of one subject, among 2,000 questions about others. */
export async function erasure(lab: Lab): Promise<void> {
  const timings = new Timings();
  for (const kind of lab.chosen(storeKinds)) {
    const { server } = await startServer(lab.place(kind));
    await fill(server, { answered: 2_000 * lab.scale });
    for (let turn = 0; turn < runsOf(lab); turn++) {
      for (const answered of [100 * lab.scale, 1_000 * lab.scale]) {
        const [about, tasks] = [`leaver:${turn}:${answered}`, Math.ceil(answered / 10)];
        await fill(server, { answered, tasks, about });
        const column = `${figure(answered)} questions and ${figure(tasks)} tasks`;
        const erased = await timings.time(storeNames[kind], column, () => server.erase({ about }));
        if (erased.questions !== answered || erased.tasks !== tasks) throw new Error('Not all of it was erased.');
      }
    }
    await server.close();
  }
  timings.print('Erasing a subject');
}

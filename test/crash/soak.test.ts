import { expect, it } from 'vitest';
import { startFallbackLoad } from './fallback-load.ts';
import { startQuestionLoad, startTaskLoad } from './loads.ts';
import { onEachStore } from './processes.ts';

// For each of the three set-ups. `npm run soak` makes it 300 kills in all.
const kills = Number(process.env.KILLS ?? (import.meta.env.MODE === 'soak' ? 100 : 2));
const users = ['alice', 'bob', 'carol', 'dave'];
const workers = ['reviewer', 'tester'];
const patiently = { timeout: 60_000 };

async function underLoad(servers, times, crash) {
  const loads = [
    ...users.map((name, index) => startQuestionLoad(servers, name, index)),
    ...workers.map((name, index) => startTaskLoad(servers, name, index)),
    startFallbackLoad(servers),
  ];
  /** Until each load has had new results, a crash would hit nothing. The counts vary, and with them the moment. */
  async function progress(round) {
    const targets = loads.map(({ done, inFlight }) => done + 2 * inFlight + (round % 7));
    await expect
      .poll(() => loads.every(({ done, faults }, index) => faults.length > 0 || done >= targets[index]), patiently)
      .toBe(true);
    expect(loads.flatMap(({ faults }) => faults)).toEqual([]);
  }
  for (let round = 0; round < times; round++) {
    await progress(round);
    await crash(round);
  }
  await progress(times);
  await Promise.all(loads.map((load) => load.finish()));
}

// A question may wait for 5 minutes, so a long run is made of several short ones.
function* runsOf(total) {
  for (let done = 0; done < total; done += 10) yield [Math.min(10, total - done), done / 10 + 1];
}

onEachStore((startServers, postgres) => {
  const timeout = 280_000;

  it.each([...runsOf(kills)])(
    'gives each askUser its own answer and each askAgent its own result, once, through %i kills (run %i)',
    { timeout },
    async (times) => {
      const servers = await startServers();
      await underLoad(servers, times, (round) => servers[round % servers.length].killAndRestart());
    },
  );

  if (postgres) {
    it('does the same through crashes of PostgreSQL itself, which the servers outlive', { timeout }, async () => {
      await underLoad(await startServers(), Math.ceil(kills / 10), () => postgres.restart());
    });
  }
});

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Actions } from './actions.ts';
import type { Place } from './askuser.ts';
import { median, type Round } from './measure.ts';

/** A measured process. Each contender has its own, so that none inherits another's heap or compiled code. */
export type Subject = Actions & { end(): Promise<void> };

export interface Lab {
  readonly databaseUrl: string;
  /** Sizes and durations are multiplied by this. Below 1, a run only shows that the benchmark works. */
  readonly scale: number;
  /** A new, empty store. */
  place(kind: Place['kind']): Place;
}

export function createLab(folder: string, databaseUrl: string, scale: number): Lab {
  let count = 0;
  const place = (kind: Place['kind']): Place => {
    if (kind === 'memory') return { kind };
    return kind === 'sqlite'
      ? { kind, path: join(folder, `${++count}.db`) }
      : { kind, url: databaseUrl, schema: `bench${++count}` };
  };
  return { databaseUrl, scale, place };
}

// Under load, the MCP SDK makes Node warn of listeners on every call.
const execArgv = ['--expose-gc', '--disable-warning=MaxListenersExceededWarning', ...process.execArgv];

export function startSubject(): Subject {
  const child = fork(new URL('child.js', import.meta.url), { execArgv });
  const exited = once(child, 'exit');
  const call = async (action: string, ...args: unknown[]): Promise<unknown> => {
    child.send({ action, args });
    const crashed = exited.then(() => Promise.reject(new Error(`A measured process ended during ${action}.`)));
    const [{ result }] = await Promise.race([once(child, 'message'), crashed]);
    return result;
  };
  const end = async (): Promise<void> => {
    await call('stop');
    child.disconnect();
    await exited;
  };
  return new Proxy({} as Subject, {
    get: (_, name: string) => (name === 'then' ? undefined : name === 'end' ? end : call.bind(undefined, name)),
  });
}

/** askuser's server and clients together in one process, as each peer is. */
export async function startAskUser(place: Place, pairs: number | 'tasks' = 1): Promise<Subject> {
  const subject = startSubject();
  await subject.connect(await subject.serve(place), pairs);
  return subject;
}

/** After a warm-up, the subjects take turns at rounds, so that a slow spell of the machine falls on all of them. */
export async function interleave(lab: Lab, subjects: readonly Subject[], inFlight: number): Promise<Round[]> {
  const rounds = subjects.map((): Round[] => []);
  for (const subject of subjects) await subject.round({ inFlight, ms: 2_000 * lab.scale });
  for (let turn = 0; turn < (lab.scale < 1 ? 1 : 9); turn++) {
    for (const [index, subject] of subjects.entries())
      rounds[index]?.push(await subject.round({ inFlight, ms: 1_000 * lab.scale }));
  }
  return rounds.map((own) => {
    const medianOf = (field: keyof Round): number => median(own.map((round) => round[field]));
    return { perSecond: medianOf('perSecond'), medianMs: medianOf('medianMs'), p99Ms: medianOf('p99Ms') };
  });
}

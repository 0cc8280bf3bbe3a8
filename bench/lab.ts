import { join } from 'node:path';
import type { Place } from './askuser.ts';
import { median, type Round } from './measure.ts';
import { printProfile } from './profile.ts';
import { type Subject, startSubject } from './subject.ts';

export interface Settings {
  /** Sizes and durations are multiplied by this. Below 1, a run only shows that the benchmark works. */
  readonly scale: number;
  readonly rounds: number;
  readonly roundMs: number;
  /** The contenders, stores or cases to run. All, if it is empty. */
  readonly only: readonly string[];
  /** The contender or store to take a CPU profile of. */
  readonly profile: string | undefined;
  readonly chartPath: string | undefined;
}

export interface Lab extends Settings {
  readonly databaseUrl: string;
  /** The same database, through a proxy in a process of its own that makes each round trip this much longer. */
  distantDatabaseUrl(roundTripMs: number): Promise<string>;
  /** A new, empty store. */
  place(kind: Place['kind'], databaseUrl?: string): Place;
  /** Those of `ids` that `--only` names; all of them, if it names none of these. */
  chosen<Id extends string>(ids: readonly Id[]): Id[];
  close(): Promise<void>;
}

export const storeKinds = ['memory', 'sqlite', 'postgres'] as const;

export function createLab(folder: string, databaseUrl: string, settings: Settings): Lab {
  let count = 0;
  let proxies: Subject | undefined;
  return {
    ...settings,
    databaseUrl,
    distantDatabaseUrl(roundTripMs) {
      proxies ??= startSubject();
      return proxies.startDelayProxy(databaseUrl, roundTripMs);
    },
    place(kind, url = databaseUrl) {
      if (kind === 'memory') return { kind };
      return kind === 'sqlite'
        ? { kind, path: join(folder, `${++count}.db`) }
        : { kind, url, schema: `bench${++count}` };
    },
    chosen(ids) {
      const named = ids.filter((id) => settings.only.includes(id));
      return named.length > 0 ? named : [...ids];
    },
    close: async () => proxies?.kill(),
  };
}

/** askuser's server and clients together in one process, as each peer is. */
export async function startAskUser(place: Place, pairs: number | 'tasks' = 1): Promise<Subject> {
  const subject = startSubject();
  await subject.connect(await subject.serve(place), pairs);
  return subject;
}

/** After a warm-up, the subjects take turns at rounds, so that a slow spell of the machine falls on all of them. */
export async function interleave(
  lab: Lab,
  subjects: readonly Pick<Subject, 'round'>[],
  inFlight: number,
): Promise<Round[]> {
  const rounds = subjects.map((): Round[] => []);
  for (const subject of subjects) await subject.round({ inFlight, ms: 2 * lab.roundMs });
  for (let turn = 0; turn < lab.rounds; turn++) {
    for (const [index, subject] of subjects.entries())
      rounds[index]?.push(await subject.round({ inFlight, ms: lab.roundMs }));
  }
  return rounds.map((own) => {
    const medianOf = (field: keyof Round): number => median(own.map((round) => round[field]));
    return {
      perSecond: medianOf('perSecond'),
      medianMs: medianOf('medianMs'),
      p99Ms: medianOf('p99Ms'),
      cpuMs: medianOf('cpuMs'),
      serverCpuMs: medianOf('serverCpuMs'),
      count: medianOf('count'),
    };
  });
}

/** Takes a CPU profile of `subject` during `work`, saves it as `NAME.cpuprofile`, and prints where the time went. */
export async function profiled<Result>(name: string, subject: Subject, work: () => Promise<Result>): Promise<Result> {
  await subject.startProfile();
  const result = await work();
  printProfile(`${name}.cpuprofile`, await subject.stopProfile());
  return result;
}

// npm run bench -- [scenario…] [--only ID,…] [--rounds N] [--round-ms MS] [--profile ID] [--chart FILE] [--quick]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startPostgres } from '../test/support/postgres-server.ts';
import { contenderNames } from './contenders.ts';
import { createLab, type Lab, type Settings } from './lab.ts';
import { acp } from './scenarios/acp.ts';
import { commands } from './scenarios/commands.ts';
import { crowd, heap } from './scenarios/endurance.ts';
import { erasure } from './scenarios/erasure.ts';
import { growth, pending } from './scenarios/growth.ts';
import { hooks } from './scenarios/hooks.ts';
import { inbox } from './scenarios/inbox.ts';
import { overload, overloadCases } from './scenarios/overload.ts';
import { pairs } from './scenarios/pairs.ts';
import { peers } from './scenarios/peers.ts';
import { shapes } from './scenarios/shapes.ts';
import { team } from './scenarios/team.ts';
import { tenants } from './scenarios/tenants.ts';
import { upload } from './scenarios/upload.ts';

const scenarios: Record<string, (lab: Lab) => Promise<void>> = {
  pairs,
  peers,
  shapes,
  pending,
  growth,
  crowd,
  team,
  tenants,
  hooks,
  commands,
  inbox,
  upload,
  erasure,
  acp,
  heap,
  overload,
};

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function known(what: string, given: string[], table: object): string[] {
  const unknown = given.find((name) => !Object.hasOwn(table, name));
  return unknown === undefined
    ? given
    : refuse(`There is no ${what} "${unknown}". There are ${Object.keys(table).join(', ')}.`);
}

function wholeNumber(flag: string, given: string | undefined, usual: number): number {
  if (given === undefined) return usual;
  return /^[1-9]\d*$/.test(given) ? Number(given) : refuse(`--${flag} must be a whole number, 1 or more.`);
}

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, chart: text, only: text, rounds: text, 'round-ms': text, profile: text },
});
const chosen = positionals.length > 0 ? known('scenario', positionals, scenarios) : Object.keys(scenarios);
const settings: Settings = {
  scale: values.quick ? 0.01 : 1,
  rounds: wholeNumber('rounds', values.rounds, values.quick ? 1 : 9),
  roundMs: wholeNumber('round-ms', values['round-ms'], values.quick ? 10 : 1_000),
  only: known('contender or case', (values.only ?? values.profile)?.split(',') ?? [], {
    ...contenderNames,
    ...overloadCases,
  }),
  profile: values.profile && known('contender', [values.profile], contenderNames)[0],
  chartPath: values.chart,
};

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
if (values.quick) console.log('A quick run only shows that the benchmark works. Its figures mean nothing.');
const postgres = await startPostgres();
const folder = mkdtempSync(join(tmpdir(), 'askuser-bench-'));
const lab = createLab(folder, postgres.url, settings);
try {
  for (const name of chosen) await scenarios[name]?.(lab);
} finally {
  await lab.close();
  await postgres.stop();
  rmSync(folder, { recursive: true, force: true });
}

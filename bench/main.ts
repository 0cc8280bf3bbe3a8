// npm run bench -- [scenario…] [--quick] [--chart FILE]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startPostgres } from '../test/support/postgres-server.ts';
import { createLab, type Lab } from './lab.ts';
import { crowd, heap } from './scenarios/endurance.ts';
import { growth, pending } from './scenarios/growth.ts';
import { peers } from './scenarios/peers.ts';
import { shapes } from './scenarios/shapes.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, chart: { type: 'string' } },
});
const scenarios: Record<string, (lab: Lab) => Promise<void>> = {
  peers: (lab) => peers(lab, values.chart),
  shapes,
  pending,
  growth,
  crowd,
  heap,
};
const chosen = positionals.length > 0 ? positionals : Object.keys(scenarios);
const unknown = chosen.find((name) => !Object.hasOwn(scenarios, name));
if (unknown) {
  console.error(`There is no scenario "${unknown}". There are ${Object.keys(scenarios).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
if (values.quick) console.log('A quick run only shows that the benchmark works. Its figures mean nothing.');
const postgres = await startPostgres();
const folder = mkdtempSync(join(tmpdir(), 'askuser-bench-'));
try {
  const lab = createLab(folder, postgres.url, values.quick ? 0.01 : 1);
  for (const name of chosen) await scenarios[name]?.(lab);
} finally {
  await postgres.stop();
  rmSync(folder, { recursive: true, force: true });
}

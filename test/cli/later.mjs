// Loaded into the command, so that a test need not wait: SIGUSR2 puts its clock ahead by the milliseconds in ~/later.
import { readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const { now } = Date;
let aheadMs = 0;
Date.now = () => now() + aheadMs;

process.on('SIGUSR2', () => {
  const path = join(homedir(), 'later');
  aheadMs += Number(readFileSync(path, 'utf8'));
  rmSync(path);
});

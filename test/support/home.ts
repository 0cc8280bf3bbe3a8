// Run before each test file. Servers leave a file for their port in the home folder, and clients read it.
import { mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

// The tests that install packages still need the developer's registry and cache.
process.env.npm_config_userconfig ??= join(homedir(), '.npmrc');
process.env.npm_config_cache ??= join(homedir(), '.npm');

const home = mkdtempSync(join(tmpdir(), 'askuser-home-'));
Object.assign(process.env, { HOME: home, USERPROFILE: home });
afterAll(() => rmSync(home, { recursive: true, force: true }));

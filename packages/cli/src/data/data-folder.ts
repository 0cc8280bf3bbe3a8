import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, linkSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { codeOf, messageOf, UsageError } from '../failure.ts';

export function defaultDataFolder(platform: string, env: NodeJS.ProcessEnv, home: string): string {
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'askuser');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'askuser');
  // The XDG specification says to ignore a relative path.
  const { XDG_DATA_HOME = '' } = env;
  return join(isAbsolute(XDG_DATA_HOME) ? XDG_DATA_HOME : join(home, '.local', 'share'), 'askuser');
}

/** No shell expands `~` in an MCP configuration, in a service's variables, or in `--db=~/my.db`. */
export function fullPath(given: string): string {
  return resolve(given.replace(/^~(?=$|[\\/])/, () => homedir()));
}

export function dataFolderPath(given: string | undefined): string {
  if (given?.trim() === '') throw new UsageError('--data-dir must not be blank.');
  return fullPath(given ?? defaultDataFolder(process.platform, process.env, homedir()));
}

/** Whether two data folders are one, after links are resolved. */
export function isSameFolder(one: string | undefined, other: string | undefined): boolean {
  const [a, b] = [one, other].map(dataFolderPath).map((path) => (existsSync(path) ? realpathSync(path) : path));
  return a === b;
}

/** Makes the folder if need be, for this user alone. */
export function openDataFolder(given: string | undefined): string {
  const folder = dataFolderPath(given);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // A folder that was named, and was there already, may be shared on purpose. The files in it are private anyway.
    if (given === undefined) chmodSync(folder, 0o700);
  } catch (error) {
    throw new Error(`Cannot use the data folder ${folder} (${messageOf(error)}). Name another with --data-dir.`);
  }
  return folder;
}

type Purpose = 'token' | 'webhook' | 'link';

export function secretPath(purpose: Purpose, dataDir: string | undefined): string {
  return join(dataFolderPath(dataDir), `${purpose}-secret`);
}

/** `source` is the variable or the file that holds it. */
export function secretFor(purpose: Purpose, dataDir: string | undefined): { value: string; source: string } {
  const variable = `ASKUSER_${purpose.toUpperCase()}_SECRET`;
  const given = process.env[variable];
  if (given !== undefined) return { value: given.trim(), source: variable };

  const path = secretPath(purpose, openDataFolder(dataDir));
  const prefix = purpose === 'webhook' ? 'whsec_' : '';
  if (!existsSync(path)) createOnce(path, `${prefix}${randomBytes(32).toString('base64')}\n`);
  return { value: readFileSync(path, 'utf8').trim(), source: path };
}

/** A link appears whole or not at all, and never replaces a file, so processes that start together agree on one secret. */
export function createOnce(path: string, content: string): void {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, content, { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
}

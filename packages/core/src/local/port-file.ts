import { randomUUID } from 'node:crypto';
import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ifPossible, messageOf } from '../errors.ts';

/** What a server leaves for the programs of its account. */
export interface PortFile {
  /** The local token. It is also the key of the server's proof. */
  token: string;
  /** The real path of the server's data folder, if it has one. */
  dataDir?: string;
  /** Set in a file that is meant to last only as long as this process. */
  pid?: number;
}

/** No variable but the home folder's counts, because hosts clear the others for the programs that they start. */
export function portFilePath(port: number): string {
  return join(homedir(), '.askuser', `port-${port}.json`);
}

/** Undefined if the port has no file. Throws if it has one that cannot be trusted, or if another account could have removed it. */
export function readPortFile(port: number): PortFile | undefined {
  // A service's account may have no home folder, or no right to enter it.
  const folder = ifPossible(() => statSync(dirname(portFilePath(port))));
  if (!folder) return undefined;
  const path = portFilePath(port);
  requirePrivate(dirname(path), folder, 0o022, '700');
  try {
    // Whoever can read the token can pose as the server.
    requirePrivate(path, statSync(path), 0o077, '600');
    return parse(path, readFileSync(path, 'utf8'));
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** A reader sees the old file or the new one, and never a part. */
export function writePortFile(port: number, content: PortFile): void {
  const path = portFilePath(port);
  const folder = dirname(path);
  const draft = `${path}.${randomUUID()}`;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    requirePrivate(folder, statSync(folder), 0o022, '700');
    chmodSync(folder, 0o700);
    writeFileSync(draft, `${JSON.stringify(content)}\n`, { mode: 0o600, flag: 'wx' });
    renameSync(draft, path);
  } catch (cause) {
    throw new Error(
      `Cannot leave the local token in ${path}: ${messageOf(cause)}. Set HOME to a folder that this account can write.`,
      { cause },
    );
  }
}

export function removePortFile(port: number): void {
  rmSync(portFilePath(port), { force: true });
}

function requirePrivate(path: string, { uid, mode }: Stats, forbiddenBits: number, rightMode: string): void {
  // Windows has neither, and keeps other accounts out of the home folder.
  if (!process.getuid) return;
  if (uid !== process.getuid())
    throw new Error(
      `${path} belongs to another account, so it is not trusted. Delete it, or set HOME to your own folder.`,
    );
  if (mode & forbiddenBits)
    throw new Error(
      `${path} is open to other accounts, so it is not trusted. Give it the mode ${rightMode}, and restart the server.`,
    );
}

function parse(path: string, text: string): PortFile {
  // The parser's message is not passed on, since it would quote the token.
  const content = ifPossible(() => JSON.parse(text) as PortFile);
  if (typeof content?.token === 'string' && content.token !== '') return content;
  throw new Error(`${path} is damaged. Restart the server, which writes it anew.`);
}

// The tasks that have a folder or wait for it, across this account's workers. A claim lives for as long as its process
// listens on a socket. The system closes that when the process dies, and no clock is involved, so a killed worker's claim
// ends and a sleeping machine's does not.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ifPossible, messageOf } from '@askuser/core';

export interface Claimant {
  readonly id: string;
  readonly ancestorIds: readonly string[];
  /** A real path. */
  readonly folder: string;
}

export interface Claim extends Claimant {
  /** Its files' name, which no other claim ever has. So anyone may remove those of a dead claim, with no race. */
  readonly name: string;
  readonly isHolding: boolean;
}

export interface OwnClaim {
  readonly claim: Claim;
  setHolding(isHolding: boolean): void;
  end(): void;
}

/** The program of a worker that was killed has three seconds to end, and may write to the folder until then. */
const programEndsWithinMs = 3_500;

const pathOf = (name = ''): string => join(homedir(), '.askuser', 'folders', name);

function socketOf(name: string): string {
  return process.platform === 'win32' ? `\\\\.\\pipe\\askuser-folder-${name}` : pathOf(name);
}

export async function addClaim(claimant: Claimant): Promise<OwnClaim> {
  // A socket's path may have only about 100 bytes.
  const name = randomBytes(6).toString('hex');
  const watchers = new Set<Socket>();
  const server = createServer((socket) => {
    watchers.add(socket);
    socket.on('error', () => {}).on('close', () => watchers.delete(socket));
  });
  function end(): void {
    ifPossible(() => remove(name));
    server.close();
    for (const socket of watchers) socket.destroy();
  }
  try {
    mkdirSync(pathOf(), { recursive: true, mode: 0o700 });
    // Before the file, or the claim would look dead.
    await once(server.listen(socketOf(name)), 'listening');
    writeFileSync(pathOf(`${name}.json`), JSON.stringify(claimant));
  } catch (cause) {
    end();
    const remedy = 'Set HOME to a folder with a short path that this account can write.';
    throw new Error(`Cannot lock the task's folder in ${pathOf()}: ${messageOf(cause)}. ${remedy}`, { cause });
  }
  const mark = pathOf(`${name}.holding`);
  return {
    claim: { ...claimant, name, isHolding: false },
    setHolding: (isHolding) => (isHolding ? writeFileSync(mark, '') : rmSync(mark, { force: true })),
    end,
  };
}

/** Some may be dead. */
export function readClaims(): Claim[] {
  return readdirSync(pathOf()).flatMap((file) => {
    if (!file.endsWith('.json')) return [];
    const name = file.slice(0, -'.json'.length);
    // It has ended, or is half written and so holds nothing yet.
    const claimant = ifPossible(() => JSON.parse(readFileSync(pathOf(file), 'utf8')) as Claimant);
    return claimant?.folder ? { ...claimant, name, isHolding: existsSync(pathOf(`${name}.holding`)) } : [];
  });
}

export async function isAlive({ name }: Claim): Promise<boolean> {
  const socket = connect(socketOf(name));
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.on('error', () => {}).destroy();
  }
}

/** Resolves when that claim ends, after `mostMs`, or at the signal. A dead claim is removed, and `onAlive` is not called. */
export async function watchClaim(
  { name, isHolding }: Claim,
  { mostMs, signal, onAlive }: { mostMs: number; signal: AbortSignal; onAlive(): void },
): Promise<void> {
  const socket = connect(socketOf(name), onAlive).resume();
  const timer = setTimeout(() => socket.destroy(), mostMs);
  try {
    await once(socket, 'close', { signal });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const wasKilled = code === 'ECONNREFUSED' && isHolding;
    if (wasKilled)
      await sleep(programEndsWithinMs, undefined, { signal }).then(
        () => remove(name),
        () => {},
      );
    else if (code === 'ECONNREFUSED' || code === 'ENOENT') remove(name);
    // Such as the full queue of a process that is suspended.
    else if (code !== 'ECONNRESET') await sleep(mostMs, undefined, { signal }).catch(() => {});
  } finally {
    clearTimeout(timer);
    socket.on('error', () => {}).destroy();
  }
}

function remove(name: string): void {
  for (const file of [`${name}.json`, `${name}.holding`]) rmSync(pathOf(file), { force: true });
  if (process.platform !== 'win32') rmSync(socketOf(name), { force: true });
}

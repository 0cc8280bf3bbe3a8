import { existsSync } from 'node:fs';
import { DEFAULT_NAME } from '@askuser/core';
import type { ErasedCounts } from '@askuser/server';
import { OWN_AGENT } from '@askuser/server/tokens';
import { ensureServer } from '../background/ensure.ts';
import type { Place } from '../background/files.ts';
import { callServer } from '../call-server.ts';
import { secretPath } from '../data/data-folder.ts';
import { openTokens } from '../data/tokens.ts';
import { UsageError } from '../failure.ts';
import { print, printJson, tell } from '../output.ts';
import { instantOf } from '../period.ts';
import { stopSignal } from '../stop-signal.ts';

interface Flags extends Place {
  tenant?: string;
  json?: boolean;
}

export interface EraseFlags extends Flags {
  about?: string;
  user?: string;
}

export interface PruneFlags extends Flags {
  before: string;
}

export async function erase(flags: EraseFlags): Promise<void> {
  const { about, user, json } = flags;
  if (about === undefined && user === undefined) throw new UsageError('Give --about or --user.');
  const counts = await callGuarded<ErasedCounts>('erase', { about, user }, flags);
  if (json) return printJson(counts);
  const { questions, tasks, shared } = counts;
  if (questions + tasks + shared === 0)
    return print(
      'There was nothing to erase. A name must be spelled as it was given, and --tenant says where to look.',
    );
  const others = shared > 0 ? `, and their words in ${counted(shared, 'shared question')}` : '';
  await print(`Erased ${counted(questions, 'question')} and ${counted(tasks, 'task')}${others}.`);
}

export async function prune(flags: PruneFlags): Promise<void> {
  const before = instantOf('--before', flags.before)?.getTime();
  const pruned = await callGuarded<{ deleted: number }>('prune', { before }, flags);
  await (flags.json ? printJson(pruned) : print(`Deleted ${counted(pruned.deleted, 'row')}.`));
}

async function callGuarded<Reply>(route: string, what: object, flags: Flags): Promise<Reply> {
  const { port, dataDir, tenant = DEFAULT_NAME } = flags;
  await ensureServer({ port, dataDir });
  const stopped = stopSignal();
  const body = { ...what, tenant, operatorToken: await operatorTokenIn(dataDir) };
  const { needsApproval } = await callServer<{ needsApproval: boolean }>(flags, 'erasing-guard', {});
  if (needsApproval) tell('Approve this in your inbox or a paired chat. "askuser sign-in" signs a browser in.');
  return callServer<Reply>(flags, route, body, stopped).catch((error: unknown) =>
    Promise.reject(stopped.reason ?? error),
  );
}

/** Shows that this command has the token secret. The server takes a token of its own agent for nothing else. */
async function operatorTokenIn(dataDir: string | undefined): Promise<string | undefined> {
  if (process.env.ASKUSER_TOKEN_SECRET === undefined && !existsSync(secretPath('token', dataDir))) return undefined;
  return openTokens(dataDir).sign({ role: 'agent', name: OWN_AGENT }, { expiresInMs: 60_000 });
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

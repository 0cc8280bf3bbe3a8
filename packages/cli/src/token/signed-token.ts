import type { Principal } from '@askuser/server';
import { openTokens, signInLink, TOKEN_LIFE_MS } from '../data/tokens.ts';
import { UsageError } from '../failure.ts';
import { DEFAULT_USER } from '../flags.ts';
import { print } from '../output.ts';
import { tokenLine } from './token-line.ts';

export interface TokenFlags {
  users?: string[];
  groups?: string[];
  agents?: string[];
  tenant?: string;
  expires?: number;
  link?: string;
  header?: boolean;
  dataDir?: string;
}

export async function token(role: Principal['role'], name: string, flags: TokenFlags): Promise<void> {
  const principal = principalOf(role, name, flags);
  const signed = await openTokens(flags.dataDir).sign(principal, { expiresInMs: flags.expires ?? TOKEN_LIFE_MS });
  await print(flags.link === undefined ? tokenLine(signed, flags) : signInLink(flags.link, signed));
}

function principalOf(
  role: Principal['role'],
  name: string,
  { users, groups, agents, tenant, link }: TokenFlags,
): Principal {
  if (name.trim() === '' || tenant?.trim() === '') throw new UsageError('A name must not be blank.');
  if (link && role !== 'user') throw new UsageError("--link is for a user's token.");
  if (users && role !== 'agent') throw new UsageError("--users is for an agent's token.");
  if (groups && role !== 'agent') throw new UsageError("--groups is for an agent's token.");
  if (agents && role === 'auditor') throw new UsageError("--agents is for a user's or an agent's token.");
  const orAll = (names: string[]): string[] | '*' => (names.includes('*') ? '*' : names);
  if (role === 'auditor') return { role, name, tenant };
  if (role === 'user') return { role, name, tenant, agents: agents && orAll(agents) };
  return {
    role,
    name,
    tenant,
    users: orAll(users ?? [DEFAULT_USER]),
    groups: groups && orAll(groups),
    agents: orAll(agents ?? []),
  };
}

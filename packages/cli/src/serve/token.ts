import { type Principal, type SignedTokens, signedTokens } from '@askuser/server';
import { messageOf, UsageError } from '../failure.ts';
import { DEFAULT_USER } from '../flags.ts';
import { print } from '../output.ts';
import { withQrCode } from '../qr-code.ts';
import { tokenLine } from '../token-line.ts';
import { secretFor } from './data-folder.ts';

export interface TokenFlags {
  users?: string[];
  agents?: string[];
  tenant?: string;
  expires?: number;
  link?: string;
  header?: boolean;
  dataDir?: string;
}

export const TOKEN_LIFE_MS: number = 30 * 86_400_000;

export function openTokens(dataDir: string | undefined): SignedTokens {
  const { value, source } = secretFor('token', dataDir);
  try {
    return signedTokens({ secret: value });
  } catch (error) {
    throw new UsageError(`${source}: ${messageOf(error)}`);
  }
}

export async function token(role: Principal['role'], name: string, flags: TokenFlags): Promise<void> {
  const principal = principalOf(role, name, flags);
  const signed = await openTokens(flags.dataDir).sign(principal, { expiresInMs: flags.expires ?? TOKEN_LIFE_MS });
  await print(flags.link === undefined ? tokenLine(signed, flags) : signInLink(flags.link, signed));
}

function principalOf(role: Principal['role'], name: string, { users, agents, tenant, link }: TokenFlags): Principal {
  if (name.trim() === '' || tenant?.trim() === '') throw new UsageError('A name must not be blank.');
  if (link && role !== 'user') throw new UsageError("--link is for a user's token.");
  if (role !== 'agent') {
    if (users || agents) throw new UsageError("--users and --agents are for an agent's token.");
    return { role, name, tenant };
  }
  const orAll = (names: string[]): string[] | '*' => (names.includes('*') ? '*' : names);
  return { role, name, tenant, users: orAll(users ?? [DEFAULT_USER]), agents: orAll(agents ?? []) };
}

/** The link, and under it its QR code. The token is in the fragment, which a browser sends to no server. */
export function signInLink(serverUrl: string, token: string): string {
  const { origin, pathname } = new URL(serverUrl);
  return withQrCode(`${origin}${pathname.replace(/\/*$/, '/')}#token=${token}`);
}

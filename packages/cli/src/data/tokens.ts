import { type SignedTokens, signedTokens } from '@askuser/server/tokens';
import { messageOf, UsageError } from '../failure.ts';
import { withQrCode } from '../qr-code.ts';
import { secretFor } from './data-folder.ts';

export const TOKEN_LIFE_MS: number = 30 * 86_400_000;

export function openTokens(dataDir: string | undefined): SignedTokens {
  const { value, source } = secretFor('token', dataDir);
  try {
    return signedTokens({ secret: value });
  } catch (error) {
    throw new UsageError(`${source}: ${messageOf(error)}`);
  }
}

/** The link, and under it its QR code. The token is in the fragment, which a browser sends to no server. */
export function signInLink(serverUrl: string, token: string): string {
  const { origin, pathname } = new URL(serverUrl);
  return withQrCode(`${origin}${pathname.replace(/\/*$/, '/')}#token=${token}`);
}

import {
  type Clock,
  checkDuration,
  checkOptions,
  DAY_MS,
  type Issue,
  ifPossible,
  issueAt,
  systemClock,
  throwIfInvalid,
} from '@askuser/core';
import type { JWTPayload } from 'jose';
import { JOSEError } from 'jose/errors';
import { decodeJwt } from 'jose/jwt/decode';
import { SignJWT } from 'jose/jwt/sign';
import { jwtVerify } from 'jose/jwt/verify';
import { type Authenticate, type Credentials, isPrincipal, misspellingsOf, type Principal } from './access.ts';

/** The options of `signedTokens`. */
export interface SignedTokensOptions {
  /** At least 32 characters, and random. Whoever has it can be anyone; changing it ends every token. */
  secret: string;
  /** The server's, if it has one. */
  clock?: Pick<Clock, 'now'>;
}

/** What `signedTokens` returns: it signs tokens, and checks them for a server. */
export interface SignedTokens {
  /** Rejects `invalid` for a malformed principal or duration. */
  sign(principal: Principal, options: { expiresInMs: number }): Promise<string>;
  /**
   * For the server option of this name. Gives null for a token that is absent, expired or not signed with the secret.
   * It knows of no revocation: the server checks that, by the principal's `issuedAt`.
   */
  authenticate(credentials: Pick<Credentials, 'token'>): Promise<Principal | null>;
}

const algorithm = 'HS256';
// Keeps out the tokens that an app signs with the same secret for some other purpose.
const audience = 'askuser';
const shortestSecret = 32;
const longestLifeMs: number = 36_500 * DAY_MS;

export function checkSecret(issues: Issue[], field: string, secret: unknown): void {
  if (typeof secret === 'string' && secret.length >= shortestSecret) return;
  const problem = `must be at least ${shortestSecret} characters long. Make one with: openssl rand -base64 32`;
  issues.push(issueAt(field, problem));
}

/**
 * Expiring tokens that carry their principal, for apps with no login system. Throws `invalid` for a short secret.
 *
 * @example
 * const tokens = signedTokens({ secret });
 * createAskUserServer({ store, authenticate: tokens.authenticate });
 * const forAlice = await tokens.sign({ role: 'user', name: 'alice' }, { expiresInMs: 3_600_000 });
 */
export function signedTokens(options: SignedTokensOptions): SignedTokens {
  checkOptions(options, { secret: 1, clock: 1 });
  const { secret, clock = systemClock } = options;
  const problems: Issue[] = [];
  checkSecret(problems, 'secret', secret);
  throwIfInvalid(problems);
  const key = new TextEncoder().encode(secret);

  return {
    async sign(principal, options) {
      checkOptions(options, { expiresInMs: 1 });
      const issues = misspellingsOf(principal);
      if (!isPrincipal(principal)) {
        issues.push(
          issueAt('principal', "needs the role 'user', 'agent' or 'auditor' and a name; its lists are arrays or '*'."),
        );
      }
      checkDuration(issues, 'expiresInMs', options?.expiresInMs ?? null, longestLifeMs);
      throwIfInvalid(issues);
      const { role, name, tenant } = principal;
      const { users, groups } = principal.role === 'agent' ? principal : {};
      const agents = role === 'auditor' ? undefined : principal.agents;
      return new SignJWT({ role, tenant, users, groups, agents })
        .setProtectedHeader({ alg: algorithm })
        .setAudience(audience)
        .setSubject(name)
        .setIssuedAt(clock.now() / 1000)
        .setExpirationTime((clock.now() + options.expiresInMs) / 1000)
        .sign(key);
    },

    async authenticate({ token }) {
      if (!token) return null;
      const now = clock.now();
      const checks = { algorithms: [algorithm], audience, requiredClaims: ['exp'], currentDate: new Date(now) };
      try {
        const { payload } = await jwtVerify(token, key, checks);
        const { exp = 0, sub: name, role, tenant, users, groups, agents } = payload;
        // jose counts in whole seconds.
        if (Math.round(exp * 1000) <= now) return null;
        const given = Object.entries({ role, name, tenant, users, groups, agents }).filter(
          ([, value]) => value !== undefined,
        );
        const principal: unknown = Object.fromEntries(given);
        if (!isPrincipal(principal)) return null;
        return principal.role === 'agent' ? principal : { ...principal, issuedAt: dateOf(payload) };
      } catch (error) {
        if (error instanceof JOSEError) return null;
        throw error;
      }
    },
  };
}

/** A host that wraps `signedTokens` may build a principal of its own. The token's date must hold for that one too. */
export function keepingTokenDates(authenticate: Authenticate): Authenticate {
  return async (credentials) => {
    const principal = await authenticate(credentials);
    if (!principal || principal.role === 'agent' || principal.issuedAt !== undefined) return principal;
    const payload = payloadIn(credentials.token);
    if (![payload?.aud].flat().includes(audience)) return principal;
    const { role, name, tenant } = principal;
    const agents = principal.role === 'user' ? principal.agents : undefined;
    return { role, name, tenant, issuedAt: dateOf(payload), ...(agents && { agents }) };
  };
}

/** Reads the date without verifying the token. That is safe only because a date can refuse a caller and never admit one. */
function payloadIn(token: string | undefined): JWTPayload | undefined {
  return token?.startsWith('eyJ') ? ifPossible(() => decodeJwt(token)) : undefined;
}

/** A token with no date is older than any revocation. */
function dateOf({ iat }: JWTPayload = {}): number {
  return typeof iat === 'number' ? Math.round(iat * 1000) : 0;
}

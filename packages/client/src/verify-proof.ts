import {
  type Action,
  AskUserError,
  checkDuration,
  checkJson,
  checkOptions,
  type Issue,
  ifPossible,
  invalidAt,
  isRecord,
  issueAt,
  type Known,
  LIMITS,
  throwIfInvalid,
} from '@askuser/core';
import { claimsIn, digestOf } from '@askuser/core/proofs';

/** The options of `verifyProof`. */
export interface VerifyProofOptions {
  /** The server's public Ed25519 JWK, or its JSON text. While keys are being changed, a list. */
  publicKey: JsonWebKey | string | readonly (JsonWebKey | string)[];
  /** What you are about to do. The order of its keys does not matter. */
  action: Action<object>;
  /** The tenant that it must be of. One key signs for all, so give this if you have several. */
  tenant?: string | undefined;
  /** How many people must have approved. 1 by default. */
  quorum?: number | undefined;
  /** How long ago it may have been approved. By default a proof never runs out. */
  maxAgeMs?: number | undefined;
}

/** What `verifyProof` resolves with: what the proof shows. */
export interface ProvenApproval {
  /** The approval's. A proof can be shown any number of times, so act once for each id. */
  id: string;
  tenant: string;
  agent: string;
  by: string[];
  /** `via` is `grant` for someone who had allowed the like beforehand, and did not see this input. */
  approvals: { by: string; via: string; at: Date }[];
  approvedAt: Date;
}

const knownOptions: Known<VerifyProofOptions> = { publicKey: 1, action: 1, tenant: 1, quorum: 1, maxAgeMs: 1 };

/**
 * Checks, with no server, that people approved exactly this action. Rejects `forbidden` unless the proof shows that, also
 * when there is none, and `invalid` for a bad option.
 *
 * @example
 * async function pay(input: { amount: number }, proof: string | undefined, publicKey: JsonWebKey) {
 *   const { id, by } = await verifyProof(proof, { publicKey, action: { name: 'refund', input } });
 *   console.log(`Paying ${input.amount}, with the idempotency key ${id}, as approved by ${by}`);
 * }
 */
export async function verifyProof(proof: string | undefined, options: VerifyProofOptions): Promise<ProvenApproval> {
  checkOptions(options, knownOptions);
  throwIfInvalid(issuesOf(options ?? {}));
  const { publicKey, action, quorum = 1, maxAgeMs = Number.POSITIVE_INFINITY } = options;
  const [first, ...others] = [publicKey].flat();
  const keys = await Promise.all([first, ...others].map(importKey));
  if (typeof proof !== 'string' || proof.trim() === '')
    throw refusal('is missing. An approval has one only if the server has had a key for proofs since it was asked.');
  const claims = await claimsIn(proof.trim(), keys);
  if (!claims) throw refusal('was not signed with this key, or has been changed.');
  const { jti: id, tenant, agent } = claims;
  const approvals = claims.approvals.map(({ by, via, at }) => ({ by, via, at: new Date(at) }));
  const approvedAt = new Date(Math.max(...approvals.map(({ at }) => at.getTime())));

  if (options.tenant !== undefined && options.tenant !== tenant) throw refusal('is of another tenant.');
  if (claims.action !== action.name)
    throw refusal(`is for the action ${JSON.stringify(claims.action)}, and not ${JSON.stringify(action.name)}.`);
  if (claims.digest !== (await digestOf(id, action.input)))
    throw refusal("is for another input. Act on the approval's own input, which has the person's edits.");
  if (approvals.length < quorum) throw refusal(`shows ${approvals.length} of the ${quorum} approvals that are needed.`);
  if (Date.now() - approvedAt.getTime() > maxAgeMs) throw refusal(`is too old: it is of ${approvedAt.toISOString()}.`);
  return { id, tenant, agent, by: approvals.map(({ by }) => by), approvals, approvedAt };
}

function issuesOf({ action, quorum = 1, maxAgeMs }: Partial<VerifyProofOptions>): Issue[] {
  const issues: Issue[] = [];
  if (typeof action?.name !== 'string' || !isRecord(action.input))
    issues.push(issueAt('action', 'must be { name, input }: what you are about to do.'));
  else checkJson(issues, 'action.input', action.input, Number.POSITIVE_INFINITY, LIMITS.nesting);
  if (!Number.isInteger(quorum) || quorum < 1) issues.push(issueAt('quorum', 'must be a whole number, 1 or more.'));
  checkDuration(issues, 'maxAgeMs', maxAgeMs);
  return issues;
}

async function importKey(given: JsonWebKey | string | undefined): Promise<CryptoKey> {
  const { kty, crv, x, d } = ifPossible(() => (typeof given === 'string' ? JSON.parse(given.trim()) : given)) ?? {};
  if (d !== undefined) throw invalidAt('publicKey', 'is a private key, which can make proofs. Leave out its "d".');
  return crypto.subtle.importKey('jwk', { kty, crv, x }, 'Ed25519', false, ['verify']).catch(() => {
    throw invalidAt('publicKey', 'must be a public Ed25519 JWK: { kty: "OKP", crv: "Ed25519", x }.');
  });
}

function refusal(problem: string): AskUserError {
  return new AskUserError('forbidden', `The proof ${problem}`);
}

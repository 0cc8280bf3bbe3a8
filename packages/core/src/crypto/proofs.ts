// What a proof says. The server signs it, and `verifyProof` reads it. This entry is apart from the index, which pages load,
// and loads jose on first use.
import { isRecord } from '../input/json.ts';

/** The `typ` of a proof's header, so that nothing else which the same key signed passes for one. */
export const PROOF_TYPE = 'askuser-approval+jwt';

/** The payload. Proofs outlive releases and other languages read them, so it may only gain members. */
export interface ProofClaims {
  /** The approval's id. */
  readonly jti: string;
  /** When it was approved, in epoch seconds. */
  readonly iat: number;
  readonly tenant: string;
  readonly agent: string;
  /** The action's name. */
  readonly action: string;
  /** SHA-256 of `digestedText`, in base64url. */
  readonly digest: string;
  /** `at` is ISO 8601. */
  readonly approvals: readonly { readonly by: string; readonly via: string; readonly at: string }[];
}

/** The id goes in with the input, so that two proofs do not show that their inputs were the same. */
export function digestedText(id: string, input: unknown): string {
  return toRfc8785({ id, input });
}

export async function digestOf(id: string, input: unknown): Promise<string> {
  const { encode } = await import('jose/base64url');
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(digestedText(id, input)));
  return encode(new Uint8Array(digest));
}

/** Undefined unless one of the keys signed it, as a proof. */
export async function claimsIn(proof: string, keys: readonly CryptoKey[]): Promise<ProofClaims | undefined> {
  const { compactVerify } = await import('jose/jws/compact/verify');
  for (const key of keys) {
    const verified = await compactVerify(proof, key, { algorithms: ['EdDSA'] }).catch(() => undefined);
    if (verified?.protectedHeader.typ === PROOF_TYPE) return JSON.parse(new TextDecoder().decode(verified.payload));
  }
  return undefined;
}

/** Not `canonicalJson`, which puts the keys that are whole numbers first, as no other language's library would. */
function toRfc8785(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(toRfc8785).join()}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const members = keys.sort().map((key) => `${JSON.stringify(key)}:${toRfc8785(value[key])}`);
  return `{${members.join()}}`;
}

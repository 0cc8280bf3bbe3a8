// The keys of the option `proofs`, and what is signed with them.
import { createHash, createHmac, createPrivateKey, createPublicKey, hkdfSync, type KeyObject, sign } from 'node:crypto';
import { canonicalJson, checkOptions, ifPossible, invalidAt } from '@askuser/core';
import { PROOF_TYPE, type ProofClaims } from '@askuser/core/proofs';

/** The server's option `proofs`. */
export interface ProofOptions {
  /**
   * An Ed25519 JWK, or its JSON text, as `askuser proof-key` makes. To change keys, give a list with the new one first. The
   * others sign nothing, but without them the approvals that wait would get no proof, and the grants would be asked for again.
   */
  privateKey: JsonWebKey | string | readonly (JsonWebKey | string)[];
}

export interface ProofKey {
  /** A compact JWS. Not by jose, which is asynchronous, because a proof is made inside its decision's commit. */
  sign(claims: ProofClaims): string;
  /** A MAC, which only servers with this key can make or check. */
  stamp(statement: unknown): string;
}

export function toProofKeys(options: ProofOptions): [ProofKey, ...ProofKey[]] {
  checkOptions(options, { privateKey: 1 }, 'proofs');
  const [first, ...others] = [options?.privateKey].flat();
  return [toProofKey(first), ...others.map(toProofKey)];
}

function toProofKey(given: JsonWebKey | string | undefined): ProofKey {
  const jwk = ifPossible(() => (typeof given === 'string' ? JSON.parse(given.trim()) : given));
  const key = ifPossible(() => createPrivateKey({ key: jwk, format: 'jwk' }));
  // The import does not look at `x`, from which the public key is taken.
  if (key?.asymmetricKeyType !== 'ed25519' || createPublicKey(key).export({ format: 'jwk' }).x !== jwk.x) {
    const problem =
      'must be a private Ed25519 JWK: { kty: "OKP", crv: "Ed25519", x, d }. "askuser proof-key" makes one.';
    throw invalidAt('proofs.privateKey', problem);
  }
  const header = encoded({ alg: 'EdDSA', typ: PROOF_TYPE, kid: jwk.kid ?? thumbprintOf(key) });
  const stampKey = Buffer.from(hkdfSync('sha256', Buffer.from(jwk.d, 'base64url'), '', 'askuser stamps', 32));
  return {
    sign(claims) {
      const signed = `${header}.${encoded(claims)}`;
      return `${signed}.${sign(null, Buffer.from(signed), key).toString('base64url')}`;
    },
    stamp: (statement) => createHmac('sha256', stampKey).update(canonicalJson(statement)).digest('base64url'),
  };
}

/** As RFC 7638 has it. */
function thumbprintOf(key: KeyObject): string {
  return sha256(canonicalJson(createPublicKey(key).export({ format: 'jwk' })));
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

function encoded(value: object): string {
  return Buffer.from(JSON.stringify(value)).toString('base64url');
}

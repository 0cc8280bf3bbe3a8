// How a secret is sealed and opened. This entry is apart from the index, and loads jose on first use, so that only a program
// that handles a secret pays for it.
import type { Sealed, SealTo } from '../questions/field-types/secret.ts';

const curve = { name: 'ECDH', namedCurve: 'P-256' };
const [alg, enc] = ['ECDH-ES', 'A256GCM'];

export interface KeyPair {
  readonly sealTo: SealTo;
  readonly privateKey: CryptoKey;
}

/** A JWK without its other members, such as `kid`, so that two spellings of one key compare equal. */
export function toSealTo({ kty, crv, x, y }: JsonWebKey): SealTo {
  return { kty, crv, x, y } as SealTo;
}

/** Rejects unless it is a point on the curve. */
export function importSealTo(sealTo: SealTo): Promise<CryptoKey> {
  return crypto.subtle.importKey('jwk', toSealTo(sealTo), curve, true, []);
}

export async function newKeyPair(): Promise<KeyPair> {
  const { publicKey, privateKey } = await crypto.subtle.generateKey(curve, false, ['deriveBits']);
  return { sealTo: toSealTo(await crypto.subtle.exportKey('jwk', publicKey)), privateKey };
}

/** Rejects unless the private JWK opens what is sealed to its own public part, which importing alone does not show. */
export async function importKeyPair(jwk: JsonWebKey): Promise<KeyPair> {
  const sealTo = toSealTo(jwk);
  const privateKey = await crypto.subtle.importKey('jwk', { ...sealTo, d: jwk.d }, curve, false, ['deriveBits']);
  await unseal(await seal('probe', sealTo), privateKey);
  return { sealTo, privateKey };
}

export async function seal(text: string, sealTo: SealTo): Promise<Sealed> {
  const { CompactEncrypt } = await import('jose/jwe/compact/encrypt');
  const jwe = new CompactEncrypt(new TextEncoder().encode(text)).setProtectedHeader({ alg, enc });
  return { sealed: await jwe.encrypt(await importSealTo(sealTo)) };
}

export async function unseal({ sealed }: Sealed, privateKey: CryptoKey): Promise<string> {
  const { compactDecrypt } = await import('jose/jwe/compact/decrypt');
  const only = { keyManagementAlgorithms: [alg], contentEncryptionAlgorithms: [enc] };
  const { plaintext } = await compactDecrypt(sealed, privateKey, only);
  // By default, the decoder would drop a leading byte order mark.
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(plaintext);
}

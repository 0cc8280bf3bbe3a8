import {
  type Answer,
  AskUserError,
  canonicalJson,
  invalidAt,
  isRecord,
  replaceSecrets,
  type Sealed,
  type SealTo,
  secretIdsOf,
} from '@askuser/core';
import { importKeyPair, type KeyPair, newKeyPair, unseal } from '@askuser/core/sealing';

/** The private JWK of a P-256 key pair, or its JSON text. */
export type SecretKeyInput = string | { kty?: string; crv?: string; x?: string; y?: string; d?: string };

/** It never quotes the key, as the parser's own error would. */
function badKey(): AskUserError {
  const problem =
    'must be the private JWK of a P-256 key pair, { kty: "EC", crv: "P-256", x, y, d }, or its JSON text.';
  return invalidAt('secretKey', problem);
}

function toJwk(given: SecretKeyInput): JsonWebKey {
  let jwk: unknown = given;
  try {
    if (typeof given === 'string') jwk = JSON.parse(given);
  } catch {
    throw badKey();
  }
  if (!isRecord(jwk) || jwk.kty !== 'EC' || jwk.crv !== 'P-256' || typeof jwk.d !== 'string') throw badKey();
  return { ...jwk };
}

/** The key pair with which an agent collects secrets. It is made, or imported, when the first is asked for. */
export class SecretKey {
  readonly #jwk: JsonWebKey | undefined;
  #pair: Promise<KeyPair> | undefined;

  constructor(given: SecretKeyInput | undefined) {
    this.#jwk = given === undefined ? undefined : toJwk(given);
  }

  async sealTo(): Promise<SealTo> {
    return (await this.#keyPair()).sealTo;
  }

  /** Rejects `key_conflict` if this could not open the form's secrets, so that nobody waits for them in vain. */
  async requireOwn({ sealTo, key }: { sealTo?: SealTo; key: string }): Promise<void> {
    if (canonicalJson(sealTo) === canonicalJson(await this.sealTo())) return;
    const message =
      "The question's secrets are sealed to another key pair. Give every client that waits for it the same secretKey.";
    throw new AskUserError('key_conflict', message, { key });
  }

  /** The answer with its secrets in clear. */
  async open(form: { type: string; fields?: unknown }, answer: Answer): Promise<Answer> {
    const { privateKey } = await this.#keyPair();
    const opened = new Map<string, string>();
    for (const id of secretIdsOf(form)) {
      const value = answer.values?.[id];
      if (value === undefined) continue;
      const text = await unseal(value as Sealed, privateKey).catch((cause: unknown) => {
        throw new AskUserError('internal', `The secret ${JSON.stringify(id)} cannot be opened.`, { cause });
      });
      opened.set(id, text);
    }
    return replaceSecrets(form, answer, opened);
  }

  #keyPair(): Promise<KeyPair> {
    if (!globalThis.crypto?.subtle) {
      throw invalidAt('fields', 'holds a secret, which a page can collect only over HTTPS or on localhost.');
    }
    this.#pair ??= this.#jwk ? importKeyPair(this.#jwk).catch(() => Promise.reject(badKey())) : newKeyPair();
    return this.#pair;
  }
}

import { generateKeyPairSync } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ifPossible, isRecord, splitLines } from '@askuser/core';
import { UsageError } from '../failure.ts';
import { createOnce, dataFolderPath, openDataFolder } from './data-folder.ts';

export interface ProofKeys {
  /** Private JWKs. The first signs. */
  keys: JsonWebKey[];
  /** The variable or the file that holds them. */
  source: string;
}

const variable = 'ASKUSER_PROOF_KEY';
const fileName = 'proof-key';

/** Undefined if there is none: a server makes no key unasked, since one sets aside the grants that were given before. */
export function proofKeysIn(dataDir: string | undefined): ProofKeys | undefined {
  const given = process.env[variable];
  if (given !== undefined) return { keys: parseKeys(given, variable), source: variable };
  const path = join(dataFolderPath(dataDir), fileName);
  return existsSync(path) ? { keys: parseKeys(readFileSync(path, 'utf8'), path), source: path } : undefined;
}

export function createProofKey(dataDir: string | undefined): ProofKeys {
  const jwk = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
  createOnce(join(openDataFolder(dataDir), fileName), `${JSON.stringify(jwk)}\n`);
  return proofKeysIn(dataDir) as ProofKeys;
}

/** One JWK, a list or a set of them, or one on each line. The parser's own message is not shown: it would quote a key. */
export function parseKeys(text: string, source: string): JsonWebKey[] {
  const parsed = (json: string): unknown => ifPossible(() => JSON.parse(json.trim()));
  const whole =
    parsed(text) ??
    splitLines(text.trim())
      .filter((line) => line.trim() !== '')
      .map(parsed);
  const keys = (isRecord(whole) ? [whole.keys ?? whole].flat() : [whole].flat()) as JsonWebKey[];
  if (keys.length > 0 && keys.every((key) => key?.crv === 'Ed25519')) return keys;
  throw new UsageError(
    `${source} must hold an Ed25519 key as a JWK, or one on each line. "askuser proof-key" makes one.`,
  );
}

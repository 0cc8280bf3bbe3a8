// The key that signs approvals. It is not in the database, so whoever can write there still cannot approve.
import { generateKeyPairSync } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dataFolder } from './database';
import { once } from './once';

export const proofKeys = once('proof-keys', () => {
  const privateKey: JsonWebKey = JSON.parse(process.env.PROOF_KEY || keyOfThisMachine());
  const { d: _, ...publicKey } = privateKey;
  return { privateKey, publicKey };
});

function keyOfThisMachine(): string {
  const path = `${dataFolder}/proof-key.json`;
  if (!existsSync(path)) {
    mkdirSync(dataFolder, { recursive: true });
    const key = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
    writeFileSync(path, JSON.stringify(key), { mode: 0o600 });
  }
  return readFileSync(path, 'utf8');
}

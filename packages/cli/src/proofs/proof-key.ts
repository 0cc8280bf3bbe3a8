import { createProofKey, proofKeysIn } from '../data/proof-key.ts';
import { printJson, tell } from '../output.ts';

export async function printProofKey(dataDir: string | undefined): Promise<void> {
  const found = proofKeysIn(dataDir);
  const { keys, source } = found ?? createProofKey(dataDir);
  if (!found) tell(`Made a private key in ${source}. The server signs approvals with it from its next start.`);
  for (const { kty, crv, x } of keys) await printJson({ kty, crv, x });
}

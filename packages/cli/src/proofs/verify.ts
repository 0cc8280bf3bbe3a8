import { isAskUserError, verifyProof } from '@askuser/client';
import { ifPossible, isRecord } from '@askuser/core';
import { textOf } from '@askuser/core/text';
import { readInput } from '../approve/input.ts';
import { parseKeys } from '../data/proof-key.ts';
import { UsageError } from '../failure.ts';
import { nameOf, readBytes } from '../files/text-file.ts';
import { printJson } from '../output.ts';

export interface VerifyFlags {
  publicKey: string;
  action: string;
  input: string;
  tenant?: string;
  quorum?: number;
  maxAge?: number;
}

export async function verify(given: string, flags: VerifyFlags): Promise<void> {
  const { tenant, quorum, maxAge: maxAgeMs } = flags;
  const proofPath = given === '-' ? given : /^@(.*)/s.exec(given)?.[1];
  const keyPath = /^\s*[{[]/.test(flags.publicKey) ? undefined : flags.publicKey.replace(/^@/, '');
  if ([proofPath === '-', keyPath === '-', flags.input === '@-'].filter(Boolean).length > 1)
    throw new UsageError('Standard input can hold only one of the proof, the key and the input.');
  const publicKey = parseKeys(keyPath === undefined ? flags.publicKey : await read(keyPath), '--public-key');
  const action = { name: flags.action, input: await readInput(flags.input) };
  const text = proofPath === undefined ? given : await read(proofPath);
  const proven = await verifyProof(proofIn(text), { publicKey, action, tenant, quorum, maxAgeMs }).catch(
    (error: unknown) => {
      if (!isAskUserError(error, 'invalid')) throw error;
      throw new UsageError(error.message.replace(/^publicKey/, '--public-key'));
    },
  );
  await printJson(proven);
}

async function read(path: string): Promise<string> {
  return textOf(await readBytes(path), nameOf(path));
}

/** Only the proof is taken from an approval's JSON. The action must come from whoever is about to act. */
function proofIn(text: string): string | undefined {
  const json: unknown = ifPossible(() => JSON.parse(text.trim()));
  const proof = isRecord(json) ? json.proof : (json ?? text);
  return typeof proof === 'string' ? proof : undefined;
}

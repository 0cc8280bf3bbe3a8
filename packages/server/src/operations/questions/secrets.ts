// Sealing is asynchronous and random, so it happens here, before a rule runs.
import { createHmac, randomBytes } from 'node:crypto';
import {
  hasSecrets,
  invalidAt,
  isBlank,
  type LooseQuestion,
  type QuestionRecord,
  type Sealed,
  type SealedSecrets,
  type SealTo,
  secretIdsOf,
  type ValuesInput,
} from '@askuser/core';
import { importSealTo, seal, toSealTo } from '@askuser/core/sealing';

/** The key as it is stored. One that cannot be sealed to is refused now, before a person types a secret for nothing. */
export async function checkedSealTo(form: LooseQuestion): Promise<SealTo | undefined> {
  const { sealTo } = form;
  if (!sealTo && !hasSecrets(form)) return undefined;
  if (!sealTo) throw invalidAt('sealTo', 'is needed for a secret: the public JWK of a P-256 key pair.');
  if ('d' in sealTo) throw invalidAt('sealTo', 'holds a private key. Leave out its member "d".');
  // The import would turn a list that holds the text into that text, and takes text of any length.
  const isShort = Object.values(toSealTo(sealTo)).every((member) => typeof member === 'string' && member.length <= 44);
  if (!isShort || !(await importSealTo(sealTo).catch(() => false))) {
    throw invalidAt('sealTo', 'must be the public JWK of a P-256 key pair: { kty: "EC", crv: "P-256", x, y }.');
  }
  return toSealTo(sealTo);
}

/** It is never stored, so a mark in a database is no help in guessing a short secret. */
const markKey = randomBytes(32);

/** Whether the values fit their fields is for the rule to say. */
export async function sealSecrets(question: QuestionRecord, values: ValuesInput): Promise<SealedSecrets> {
  const byId = new Map<string, Sealed>();
  const given: [string, string][] = [];
  for (const id of secretIdsOf(question)) {
    const value = values[id];
    if (typeof value !== 'string') continue;
    if (!isBlank(value)) given.push([id, value]);
    // A repeat stores nothing, so it needs only the mark.
    if (question.status === 'pending' && question.type === 'form' && question.sealTo)
      byId.set(id, await seal(value, question.sealTo));
  }
  const mark = createHmac('sha256', markKey).update(JSON.stringify([question.id, given]));
  return { byId, mark: given.length > 0 ? mark.digest('base64url') : undefined };
}

/** The last answer in line, by the id of its question. */
const sealings = new Map<string, Promise<unknown>>();

/** Sealing takes milliseconds. So answers that come together take turns, and those after the first find the question ended. */
export async function oneSealingAtATime<Result>(
  { id, status }: QuestionRecord,
  answer: (hasWaited: boolean) => Promise<Result>,
): Promise<Result> {
  if (status !== 'pending') return answer(false);
  const after = (): Promise<Result> => answer(true);
  const mine = sealings.get(id)?.then(after, after) ?? answer(false);
  sealings.set(id, mine);
  try {
    return await mine;
  } finally {
    if (sealings.get(id) === mine) sealings.delete(id);
  }
}

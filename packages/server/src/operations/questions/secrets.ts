// Sealing is asynchronous and random, so it happens here, before a rule runs.
import {
  type AskUserError,
  hasSecrets,
  invalid,
  issueAt,
  type LooseQuestion,
  type QuestionRecord,
  type Sealed,
  type SealTo,
  secretIdsOf,
  toError,
  type ValuesInput,
} from '@askuser/core';
import { importSealTo, seal, toSealTo } from '@askuser/core/sealing';

const badKey = (problem: string): AskUserError => toError(invalid([issueAt('sealTo', problem)]));

/** The key as it is stored. One that cannot be sealed to is refused now, before a person types a secret for nothing. */
export async function checkedSealTo(form: LooseQuestion): Promise<SealTo | undefined> {
  const { sealTo } = form;
  if (!sealTo && !hasSecrets(form)) return undefined;
  if (!sealTo) throw badKey('is needed for a secret: the public JWK of a P-256 key pair.');
  if ('d' in sealTo) throw badKey('holds a private key. Leave out its member "d".');
  // The import would turn a list that holds the text into that text, and takes text of any length.
  const isShort = Object.values(toSealTo(sealTo)).every((member) => typeof member === 'string' && member.length <= 44);
  if (!isShort || !(await importSealTo(sealTo).catch(() => false))) {
    throw badKey('must be the public JWK of a P-256 key pair: { kty: "EC", crv: "P-256", x, y }.');
  }
  return toSealTo(sealTo);
}

/** By field id. Whether the values fit their fields is for the rule to say. */
export async function sealSecrets(question: QuestionRecord, values: ValuesInput): Promise<Map<string, Sealed>> {
  const sealed = new Map<string, Sealed>();
  if (question.type !== 'form' || !question.sealTo) return sealed;
  for (const id of secretIdsOf(question)) {
    const value = values[id];
    if (typeof value === 'string') sealed.set(id, await seal(value, question.sealTo));
  }
  return sealed;
}

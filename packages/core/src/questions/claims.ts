// An approval can be read any number of times. Its claim goes to one caller, who alone carries the action out.
import { invalid } from '../errors.ts';
import type { Json } from '../input/json.ts';
import { issueAt } from '../limits.ts';
import { type Decision, refuse, unchanged } from '../rule.ts';
import type { QuestionRecord } from './types.ts';

export interface ClaimRecord {
  readonly kind: 'claim';
  readonly questionId: string;
  /** Names one caller's try, so that a command whose reply was lost can be repeated. */
  readonly key: string;
  readonly status: 'held' | 'completed' | 'released';
  readonly claimedAt: number;
  readonly result?: Json;
}

/** A claim as one caller sees it: `claimed` if it is theirs, and `running` if it is another's. */
export interface ClaimView<Time> {
  /** The approval's. */
  readonly id: string;
  readonly status: 'claimed' | 'running' | 'completed' | 'released';
  readonly claimedAt: Time;
  readonly result?: Json;
}

export interface Claiming {
  readonly question: QuestionRecord;
  readonly existing: ClaimRecord | undefined;
  readonly key: string;
}

export type ClaimDecision = Decision<ClaimRecord, ClaimView<number>>;

/** A claim never runs out: nobody can tell whether a holder that went silent had acted. */
export function claim({ question, existing, key }: Claiming, now: number): ClaimDecision {
  const { id, type, status, answer, settledAt = now } = question;
  if (answer?.approved !== true) {
    const actual = type === 'approval' ? `this one is ${status}` : `this is a ${type} question`;
    return { refusal: { ...invalid([issueAt('id', `must name an approval that was given, and ${actual}.`)]), status } };
  }
  if (existing && (existing.status !== 'released' || existing.key === key)) return unchanged(viewOf(existing, key));
  return put({ kind: 'claim', questionId: id, key, status: 'held', claimedAt: Math.max(now, settledAt) });
}

/** The first result stays. */
export function complete({ existing, key }: Claiming, result: Json | undefined): ClaimDecision {
  if (existing?.key !== key || existing.status === 'released') return notHeld(key);
  if (existing.status === 'completed') return unchanged(viewOf(existing, key));
  return put({ ...existing, status: 'completed', ...(result !== undefined && { result }) });
}

/** Once another caller has the claim, a late repeat changes nothing. */
export function release({ existing, key }: Claiming): ClaimDecision {
  if (!existing) return notHeld(key);
  if (existing.key !== key || existing.status !== 'held') return unchanged(viewOf(existing, key));
  return put({ ...existing, status: 'released' });
}

function put(record: ClaimRecord): ClaimDecision {
  return { writes: [record], result: viewOf(record, record.key) };
}

function viewOf(
  { questionId: id, key, status, claimedAt, result }: ClaimRecord,
  callersKey: string,
): ClaimView<number> {
  if (status === 'held') return { id, status: key === callersKey ? 'claimed' : 'running', claimedAt };
  return { id, status, claimedAt, ...(result !== undefined && { result }) };
}

function notHeld(key: string): ClaimDecision {
  return refuse('key_conflict', `The key ${JSON.stringify(key)} does not hold this approval's claim.`, { key });
}

import { checkJson, type Issue, type Json, LIMITS, newKey, throwIfInvalid } from '@askuser/core';
import { snapshotOf } from '../snapshot.ts';
import type { Requester } from './requests.ts';

/** What `claimApproval` resolves with. Only the status `claimed` lets the caller act. */
export type ApprovalClaim =
  | {
      /** This caller, and no other, is to carry the action out. */
      status: 'claimed';
      /** Stores what later claims get: any JSON, 256 KiB at most. The first result stays. */
      complete(result?: unknown): Promise<void>;
      /** Lets a later caller claim it. Call it only if the action is safe to start again. */
      release(): Promise<void>;
    }
  /** Another caller claimed it and has stored no result. The action is running, or may have run. */
  | { status: 'running'; claimedAt: Date }
  | { status: 'completed'; result: Json | undefined };

export async function claimApproval({ session }: Requester, id: string): Promise<ApprovalClaim> {
  const held = { id, key: newKey() };
  const { status, claimedAt, result } = await session.commands.send('approvals.claim', held);
  if (status === 'completed') return { status, result };
  if (status !== 'claimed') return { status: 'running', claimedAt: new Date(claimedAt) };

  // The action has been dealt with by now, so a rate limit is waited out.
  const patiently = { isPatient: true };
  return {
    status,
    async complete(result) {
      const issues: Issue[] = [];
      checkJson(issues, 'result', result, LIMITS.actionBytes, LIMITS.nesting);
      throwIfInvalid(issues);
      await session.commands.send('approvals.complete', { ...held, result: snapshotOf(result) }, patiently);
    },
    async release() {
      await session.commands.send('approvals.release', held, patiently);
    },
  };
}

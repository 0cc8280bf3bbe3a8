// Runs an approved tool under its approval's claim, for calls that can be made again.
import type { Asker } from '@askuser/client';
import { ifPossible, isAskUserError, isRecord, messageOf } from '@askuser/core';
import { outputLost, running } from './notices.ts';
import type { NotRunNotice } from './types.ts';

type Ran = { output: unknown } | { error: unknown };
export type Outcome = Ran | { notice: NotRunNotice };

export interface Replay {
  /** What stands for an output in a repeat, before it is made JSON. It throws if nothing can. */
  toStored?(output: unknown): unknown;
  /** Undoes `toStored`. */
  fromStored?(stored: unknown): Promise<unknown>;
  /** Whether the call has only paused, and may be started again. */
  isPause?(error: unknown): boolean;
}

export async function outcomeOf(run: () => unknown): Promise<Ran> {
  try {
    return { output: await run() };
  } catch (error) {
    return { error };
  }
}

export async function runOnce(agent: Asker, id: string, run: () => unknown, replay: Replay): Promise<Outcome> {
  const claim = await agent.claimApproval(id);
  if (claim.status === 'running') return { notice: running(id, claim.claimedAt) };
  if (claim.status === 'completed') return fromStored(claim.result, replay);

  const outcome = await outcomeOf(run);
  const report =
    'error' in outcome && replay.isPause?.(outcome.error)
      ? claim.release()
      : claim
          .complete(toStored(outcome, replay))
          .catch((error: unknown) => (isAskUserError(error, 'invalid') ? claim.complete() : undefined));
  // This caller has the outcome in any case. If the server was not told, a repeat learns that the tool may have run.
  await report.catch(() => {});
  return outcome;
}

// These are stored, so the two shapes must not change.
function toStored(outcome: Ran, { toStored = (output) => output }: Replay): unknown {
  if ('error' in outcome) return { error: messageOf(outcome.error) };
  return ifPossible(() => JSON.parse(JSON.stringify({ output: toStored(outcome.output) })));
}

async function fromStored(stored: unknown, replay: Replay): Promise<Outcome> {
  if (!isRecord(stored)) return { notice: outputLost };
  if (typeof stored.error === 'string') return { error: new Error(stored.error) };
  return { output: replay.fromStored ? await replay.fromStored(stored.output) : stored.output };
}

// Posting now and collecting later. Every tool that can return before its question or task has ended goes through here.
import { after, type Discussion, unansweredOf, type Watching, watch } from '@askuser/core';

/** What a call needs to know of a question or a task. */
export interface Posted extends Discussion<unknown> {
  readonly id: string;
  readonly status?: string;
  readonly settledAt?: unknown;
}

/** Given in place of an ending, and passed up as it is by all that would have worked on that ending. */
export interface Pending<Open = { readonly id: string }> {
  readonly pending: Open;
  /** What a person has written in place of an answer, if that waits for a reply. */
  readonly askedBack?: string | undefined;
}

/** With neither, the call does not wait at all. */
interface Patience {
  /** Waits for as long as the call may, and gives the question or task as it then stands. */
  readLater?(): Promise<Posted>;
  /** `collect` does the waiting instead, and rejects when this aborts. */
  timeUp?: AbortSignal;
}

/** Takes what was posted as far as it can go for now. `collect` gives its ending, which must have no key `pending`. */
export async function advance<Open extends Posted, Ending extends object>(
  posted: Open,
  collect: () => Promise<Ending>,
  { readLater, timeUp }: Patience = {},
): Promise<Ending | Pending<Open>> {
  if (!timeUp && !posted.settledAt) {
    const latest = (await readLater?.()) ?? posted;
    if (!latest.settledAt) return { pending: posted, askedBack: askedBackIn(latest) };
  }
  try {
    return await collect();
  } catch (error) {
    if (timeUp?.aborted) return { pending: posted };
    throw error;
  }
}

/**
 * The same for a call that both posts and waits, which is all that a task has, and all that there is for a form. It is left
 * when the person asks back, or at `deadline`, which is by `performance.now()`.
 */
export async function advanceAsking<Ending extends object>(
  ask: (watching: Watching) => Promise<Ending>,
  deadline?: number,
): Promise<Ending | Pending> {
  const reasons = new Set<unknown>();
  let stopTimer: (() => void) | undefined;
  try {
    return await ask({
      [watch](question, leave) {
        stopTimer?.();
        if (question.status !== 'pending') return;
        const reason = { pending: question, askedBack: askedBackIn(question) };
        reasons.add(reason);
        if (reason.askedBack !== undefined) leave(reason);
        else if (deadline !== undefined)
          stopTimer = after(Math.max(0, deadline - performance.now()), () => leave(reason));
      },
    });
  } catch (error) {
    if (reasons.has(error)) return error as Pending;
    throw error;
  } finally {
    stopTimer?.();
  }
}

function askedBackIn({ status = '', messages, repliedTo }: Posted): string | undefined {
  return unansweredOf({ status, messages, repliedTo })[0]?.text;
}

export function isPending(advanced: unknown): advanced is Pending<unknown> {
  return typeof advanced === 'object' && advanced !== null && 'pending' in advanced;
}

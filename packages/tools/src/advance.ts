// Posting now and collecting later. Every tool that can return before its question or task has ended goes through here.

/** What a call needs to know of a question or a task. */
export interface Posted {
  readonly id: string;
  readonly settledAt?: Date;
}

/** Given in place of an ending, and passed up as it is by all that would have worked on that ending. */
export interface Pending<Open = Posted> {
  readonly pending: Open;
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
  if (!timeUp && !posted.settledAt && !(await readLater?.())?.settledAt) return { pending: posted };
  try {
    return await collect();
  } catch (error) {
    if (timeUp?.aborted) return { pending: posted };
    throw error;
  }
}

export function isPending(advanced: unknown): advanced is Pending<unknown> {
  return typeof advanced === 'object' && advanced !== null && 'pending' in advanced;
}

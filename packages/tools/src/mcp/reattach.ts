// A host that restarts forgets the id of a pending question, and its model asks the same again. So each question carries
// a mark, by which the next process knows it. A live process's question is never taken: two sessions that happen to use
// the same words are asking about different things, and one answer must not serve both.
import type { AgentClient, Question } from '@askuser/client';
import { newKey } from '@askuser/core';
import { isRunning } from '@askuser/core/local';

export interface Mark {
  /** A digest of the model's call, and of the place where it was made. */
  call: string;
  /** The questions of this call that were asked before this one. */
  earlier: string[];
  isOneOfSeveral: boolean;
  pid: number;
  run: string;
}

// In a container, a process often has the id of the one before it.
const run = newKey();
const taken = new Set<string>();

export function metadataFor(mark: Omit<Mark, 'pid' | 'run'>): { mcp: Mark } {
  return { mcp: { ...mark, pid: process.pid, run } };
}

/** The ids of the questions that an ended process has asked for this call, if the last of them is still pending. */
export async function takeOver({ questions }: AgentClient, call: string): Promise<string[]> {
  let cursor: string | undefined;
  do {
    const page = await questions.list({ status: 'pending', cursor });
    for (const question of page.items) {
      const mark = markOf(question);
      if (mark?.call !== call || taken.has(question.id) || isAlive(mark)) continue;
      taken.add(question.id);
      return [...mark.earlier, question.id];
    }
    cursor = page.nextCursor;
  } while (cursor);
  return [];
}

export function markOf({ metadata }: Question): Mark | undefined {
  return metadata?.mcp as Mark | undefined;
}

function isAlive(mark: Mark): boolean {
  return mark.pid === process.pid ? mark.run === run : isRunning(mark.pid);
}

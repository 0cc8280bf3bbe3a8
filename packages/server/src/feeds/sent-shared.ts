import { hasResponded, type QuestionRecord } from '@askuser/core';
import type { Summary } from '../broker/scope/summary.ts';

/** A shared question is read afresh whenever its pointer moves, so the same state of it can be read twice. */
export class SentShared {
  /** By id, until the pointer has ended too. */
  readonly #sent = new Map<string, { rank: number; isWaiting: boolean }>();

  clear(): void {
    this.#sent.clear();
  }

  /** Says whether the question is news, and takes it as sent. */
  send(question: QuestionRecord): boolean {
    const isPending = question.status === 'pending';
    const rank = isPending ? (question.version ?? 0) : Number.POSITIVE_INFINITY;
    if (rank <= (this.#sent.get(question.id)?.rank ?? -1)) return false;
    this.#sent.set(question.id, { rank, isWaiting: isPending && !hasResponded(question) });
    return true;
  }

  /** Whether the reader was last told that it waits for their response. */
  isWaiting(id: string): boolean {
    return this.#sent.get(id)?.isWaiting === true;
  }

  forgetEnded(changed: readonly Summary[]): void {
    for (const { pointer, isOpen } of changed) if (pointer && !isOpen) this.#sent.delete(pointer.questionId);
  }
}

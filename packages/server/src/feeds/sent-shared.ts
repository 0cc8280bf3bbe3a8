import { isLeftToOthers, isSameJson, type QuestionRecord, type QuestionRevision, toProgress } from '@askuser/core';
import type { Summary } from '../broker/scope/summary.ts';

/** A shared question is read afresh whenever its pointer moves, so the same state of it can be read twice. */
export class SentShared {
  /** By id, until the pointer has ended too. */
  readonly #sent = new Map<
    string,
    { rank: number; isWaiting: boolean; responses: number; messages: number; basis: string }
  >();

  get size(): number {
    return this.#sent.size;
  }

  has(id: string): boolean {
    return this.#sent.has(id);
  }

  clear(): void {
    this.#sent.clear();
  }

  /** Says whether the question is news, and takes it as sent. */
  send(question: QuestionRecord): boolean {
    const isPending = question.status === 'pending';
    const rank = isPending ? (question.version ?? 0) : Number.POSITIVE_INFINITY;
    if (rank <= (this.#sent.get(question.id)?.rank ?? -1)) return false;
    const responses = question.responses?.length ?? 0;
    const messages = question.messages?.length ?? 0;
    this.#sent.set(question.id, {
      rank,
      isWaiting: isPending && !isLeftToOthers(question),
      responses,
      messages,
      basis: basisOf(question),
    });
    return true;
  }

  /**
   * What the reader lacks of a question, or undefined if they need all of it. Call it before `send`. All of it, sent to
   * everyone at each response, would cost its size times the square of the team's.
   */
  revisionOf(question: QuestionRecord): QuestionRevision | undefined {
    const known = this.#sent.get(question.id);
    if (known?.basis !== basisOf(question)) return undefined;
    const revision = {
      ...toProgress(question),
      responses: question.responses?.slice(known.responses),
      ...(question.messages && { messages: question.messages.slice(known.messages) }),
    };
    if (question.type !== 'approval' || question.answer?.input === undefined) return revision;
    const { input, ...answer } = question.answer;
    return isSameJson(input, question.action.input) ? { ...revision, answer, isUnedited: true } : revision;
  }

  /** Whether the reader was last told that it waits for their response. */
  isWaiting(id: string): boolean {
    return this.#sent.get(id)?.isWaiting === true;
  }

  /** Whether one of these pointers leads to a question that the reader has, and that is not among those they may read. */
  hasLost(changed: readonly Summary[], readable: readonly { id: string }[]): boolean {
    const ids = new Set(readable.map(({ id }) => id));
    return changed.some(({ pointer }) => pointer && this.#sent.has(pointer.questionId) && !ids.has(pointer.questionId));
  }

  forgetEnded(changed: readonly Summary[]): void {
    for (const { pointer, isOpen } of changed) if (pointer && !isOpen) this.#sent.delete(pointer.questionId);
  }
}

/** Changes with whatever a revision cannot tell. */
function basisOf({ roster, inputVersion, reminded, erased, wordsErased }: QuestionRecord): string {
  return [roster?.version, inputVersion, reminded, erased, wordsErased].join();
}

import { type QuestionRecord, rosterRules } from '@askuser/core';

/** The questions that a reader is told nothing of, because nobody can say just now whether they are still in its groups. */
export class HeldBack {
  /** By id. */
  readonly #groups = new Map<string, readonly string[]>();
  #isTrying = false;

  get size(): number {
    return this.#groups.size;
  }

  has(id: string): boolean {
    return this.#groups.has(id);
  }

  add(question: QuestionRecord): void {
    this.#groups.set(question.id, rosterRules.liveGroupsOf(question));
  }

  delete(id: string): void {
    this.#groups.delete(id);
  }

  clear(): void {
    this.#groups.clear();
  }

  /** Whether all the groups of some question can be looked up again. `lookUp` rejects for one that cannot. */
  async hasRecovered(lookUp: (group: string) => Promise<unknown>): Promise<boolean> {
    if (this.#isTrying) return false;
    this.#isTrying = true;
    const questions = [...this.#groups.values()];
    const names = [...new Set(questions.flat())];
    const results = await Promise.allSettled(names.map(lookUp));
    this.#isTrying = false;
    return questions.some((groups) => groups.every((name) => results[names.indexOf(name)]?.status === 'fulfilled'));
  }
}

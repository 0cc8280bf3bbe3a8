import type { QuestionProgress } from './protocol.ts';

/** An option of every wait for a question, for askuser's own tools. A symbol, so that it passes `checkOptions` unlisted. */
export const watch: unique symbol = Symbol.for('askuser.watch');

export interface Watching {
  /** Hears how the question stands. `leave` rejects the wait with its reason, and keeps the question and its key open. */
  [watch]?(question: QuestionProgress, leave: (reason: object) => void): void;
}

import type { QuestionProgress } from './protocol.ts';

/** An option of every wait for a question, for askuser's own tools. A symbol, so that it passes `checkOptions` unlisted. */
export const watch: unique symbol = Symbol.for('askuser.watch');

/** Likewise, for `askForm`. */
export const rejoin: unique symbol = Symbol.for('askuser.rejoin');

export interface Watching {
  /** The key names this very call. So a form that is stored under it counts, though its words or bounds differ by now. */
  [rejoin]?: boolean;
  /** Hears how the question stands. `leave` rejects the wait with its reason, and keeps the question and its key open. */
  [watch]?(question: QuestionProgress, leave: (reason: object) => void): void;
}

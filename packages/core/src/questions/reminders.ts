// A reminder changes nothing but a count. The channels, webhooks and pages that see the count rise do the reminding.
import { revise } from './endings.ts';
import type { QuestionRecord } from './types.ts';

/** In order, and each time once. */
export function toReminders(remindAfterMs: readonly number[] = []): number[] | undefined {
  return remindAfterMs.length > 0 ? [...new Set(remindAfterMs.map(Math.ceil))].sort((a, b) => a - b) : undefined;
}

/** Infinity if none is left. */
export function nextReminderAt({ remindAfterMs, reminded = 0, createdAt }: QuestionRecord): number {
  return createdAt + (remindAfterMs?.[reminded] ?? Number.POSITIVE_INFINITY);
}

export function remind(question: QuestionRecord): QuestionRecord {
  return revise(question, { reminded: (question.reminded ?? 0) + 1 });
}

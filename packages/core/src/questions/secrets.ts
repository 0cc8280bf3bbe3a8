// Which of a question's values are secrets.
import type { Json } from '../input/json.ts';
import type { Answer } from './question-types/index.ts';

/** It takes a question that has not been checked yet, too. */
export function secretIdsOf(question: { type: string; fields?: unknown }): string[] {
  if (question?.type !== 'form' || !Array.isArray(question.fields)) return [];
  return question.fields.filter((field) => field?.type === 'secret').map((field) => field.id);
}

export function hasSecrets(question: { type: string; fields?: unknown }): boolean {
  return question?.type === 'form' && secretIdsOf(question).length > 0;
}

/** The answer with each secret that it holds replaced, or left out where there is no replacement. */
export function replaceSecrets(
  question: { type: string; fields?: unknown },
  answer: Answer,
  replacements: ReadonlyMap<string, Json> = new Map(),
): Answer {
  const values = { ...answer.values };
  for (const id of secretIdsOf(question)) {
    const replacement = replacements.get(id);
    if (replacement === undefined || values[id] === undefined) delete values[id];
    else values[id] = replacement;
  }
  return { ...answer, values };
}

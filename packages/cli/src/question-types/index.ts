import type { QuestionInput } from '@askuser/client/node';
import { approval } from './approval.ts';
import { choice } from './choice.ts';
import { form } from './form.ts';
import { mixed } from './mixed.ts';
import type { QuestionType } from './question-type.ts';
import { text } from './text.ts';

const questionTypes: { [T in QuestionInput['type']]: QuestionType<Extract<QuestionInput, { type: T }>> } = {
  choice,
  text,
  mixed,
  form,
  approval,
};

/** Undefined for a type from a newer server. Its fields may look like those of a known type, and mean something else. */
export function typeOf({ type }: QuestionInput): QuestionType<QuestionInput> | undefined {
  return Object.hasOwn(questionTypes, type) ? questionTypes[type] : undefined;
}

import type { AnswerInput, Question } from '@askuser/client/node';
import type { Prompts } from '../prompt-types.ts';
import { askApproval } from './approval.ts';
import { askForm } from './form.ts';
import { askPlain } from './plain.ts';

/** Runs after the question and its context are shown. Undefined if the person gave no answer. */
type Dialogue<Asked> = (question: Asked, prompts: Prompts) => Promise<AnswerInput | undefined>;

const dialogues: { [Type in Exclude<Question['type'], 'notice'>]: Dialogue<Question & { type: Type }> } = {
  choice: askPlain,
  text: askPlain,
  mixed: askPlain,
  form: askForm,
  approval: askApproval,
};

/** Undefined for a type from a newer server. Its fields may look like those of a known type, and mean something else. */
export function dialogueOf({ type }: Question): Dialogue<Question> | undefined {
  return type !== 'notice' && Object.hasOwn(dialogues, type) ? (dialogues[type] as Dialogue<Question>) : undefined;
}

// Under a quorum an edit replaces the action's input, so whatever draws the action draws what would be approved.
import type { QuestionInput } from './question-types/index.ts';
import type { ValuesInput } from './values.ts';

/** An approval's input as the agent gave it, whatever has been made of it since. Undefined for any other type. */
export function askedInputOf(question: QuestionInput & { originalInput?: ValuesInput }): ValuesInput | undefined {
  return question.type === 'approval' ? (question.originalInput ?? question.action.input) : undefined;
}

/** An approval with another input. A field's `initial` can only repeat the input, and so is left out. */
export function withInput<Q extends QuestionInput>(question: Q, input: ValuesInput | undefined): Q {
  if (question.type !== 'approval' || !input) return question;
  const fields = question.fields?.map((field) => {
    const { initial: _initial, ...rest } = field as { initial?: unknown };
    return rest;
  });
  return { ...question, action: { ...question.action, input }, ...(fields && { fields }) };
}

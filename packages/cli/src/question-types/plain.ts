// Choice, text and mixed questions.
import type { AnswerInput } from '@askuser/client/node';
import type { PlainQuestionInput } from '@askuser/core';
import { pickOptions } from '../fields/options.ts';
import type { Prompts } from '../prompt-types.ts';

export async function askPlain(question: PlainQuestionInput, prompts: Prompts): Promise<AnswerInput | undefined> {
  const { placeholder } = question;
  /** Blank text is no answer. */
  async function withRequiredText(selected?: string[]): Promise<AnswerInput | undefined> {
    const text = await prompts.text('Your answer', { placeholder });
    return text?.trim() ? { selected, text } : undefined;
  }
  if (question.type === 'text') return withRequiredText();
  const { selected = [], isOtherChosen } =
    (await pickOptions(question.multiple ? 'Choose any' : 'Choose one', question, prompts)) ?? {};
  if (selected.length === 0 && !isOtherChosen) return undefined;
  if (isOtherChosen || question.textRequired) return withRequiredText(selected);
  if (question.type === 'choice') return { selected };
  const text = await prompts.text('Add a note, or press Enter to send', { placeholder });
  return text === undefined ? undefined : { selected, text };
}

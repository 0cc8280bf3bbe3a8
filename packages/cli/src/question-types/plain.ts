// Choice, text and mixed questions.
import type { AnswerInput } from '@askuser/client/node';
import type { PlainQuestionInput } from '@askuser/core';
import { askForFiles } from '../fields/files.ts';
import { pickOptions } from '../fields/options.ts';
import type { Prompts } from '../prompt-types.ts';

export async function askPlain(question: PlainQuestionInput, prompts: Prompts): Promise<AnswerInput | undefined> {
  const takesFiles = question.type !== 'choice' && question.allowFiles === true;
  const answer = await askInWords(question, prompts, takesFiles);
  if (!answer || !takesFiles) return answer;
  const hasWords = Boolean(answer.selected?.length || answer.text);
  const title = hasWords ? 'Add a file, or press Enter to send' : 'Add a file';
  const files = await askForFiles(title, { id: '', multiple: true }, prompts.values.get('files'), prompts);
  // If the answer is refused, they are still there.
  if (files) prompts.values.set('files', files);
  if (!files?.length) return files && hasWords ? answer : undefined;
  return { ...answer, files };
}

async function askInWords(
  question: PlainQuestionInput,
  prompts: Prompts,
  takesFiles: boolean,
): Promise<AnswerInput | undefined> {
  const { placeholder } = question;
  /** Blank text is no answer, unless files may stand in for it. */
  async function withRequiredText(selected?: string[]): Promise<AnswerInput | undefined> {
    const text = await prompts.text('Your answer', { placeholder });
    if (text?.trim()) return { selected, text };
    return text !== undefined && takesFiles && !(question.type === 'mixed' && question.textRequired)
      ? { selected }
      : undefined;
  }
  if (question.type === 'text') return withRequiredText();
  const { selected = [], isOtherChosen } =
    (await pickOptions(question.multiple ? 'Choose any' : 'Choose one', question, prompts)) ?? {};
  if (selected.length === 0 && !isOtherChosen) return undefined;
  if (isOtherChosen || question.textRequired) return withRequiredText(selected);
  if (question.type === 'choice') return { selected };
  const text = await prompts.text(`Add a note, or press Enter to ${takesFiles ? 'go on' : 'send'}`, { placeholder });
  return text === undefined ? undefined : { selected, text };
}

import type { Option } from './options.ts';
import { type LooseQuestion, type QuestionInput, typeOf } from './question-types/index.ts';
import type { Prompt } from './question-types/question-type.ts';

const promptDefaults: Record<keyof Prompt, undefined> = {
  question: undefined,
  context: undefined,
  markdown: undefined,
  placeholder: undefined,
};

/** The asked fields alone, with defaults filled in, so that two spellings of one question compare equal. */
export function contentOf(input: LooseQuestion): QuestionInput {
  const content: Record<string, unknown> = { type: input.type };
  for (const defaults of [promptDefaults, typeOf(input)?.defaults] as Readonly<Record<string, unknown>>[]) {
    for (const field in defaults) {
      const value = Reflect.get(input, field) ?? defaults[field];
      if (value !== undefined) content[field] = value;
    }
  }
  if (content.markdown === false) delete content.markdown;
  if (content.allowFiles === false) delete content.allowFiles;
  return content as unknown as QuestionInput;
}

/** Empty for a type that has none. */
export function optionsOf(question: QuestionInput): readonly Option[] {
  return ('options' in question && question.options) || [];
}

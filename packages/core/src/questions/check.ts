import type { Issue } from '../errors.ts';
import { checkJson } from '../json.ts';
import { checkDuration, checkFilledText, checkNames, checkText, issueAt, LIMITS, overLimit } from '../limits.ts';
import type { Option, QuestionInput } from './types.ts';

/** A question as it arrives, before anything but its shape is known. */
export interface LooseQuestion {
  type: QuestionInput['type'];
  question: string;
  context?: string;
  placeholder?: string;
  options?: readonly Option[];
  multiple?: boolean;
  allowOther?: boolean;
  textRequired?: boolean;
}

export interface PostQuestion extends LooseQuestion {
  key?: string;
  user?: string;
  workflow?: string;
  timeoutMs?: number;
  metadata?: unknown;
}

/**
 * Checks the limits and the sense of a question. Clients run it to fail early, and the server runs it again. It passes
 * over values of the wrong type, which the server's schema refuses, so that browsers need no schema library.
 */
export function checkQuestion(input: PostQuestion, maxNesting: number = LIMITS.nesting): Issue[] {
  const issues: Issue[] = [];
  checkFilledText(issues, 'question', input.question, LIMITS.question);
  checkText(issues, 'context', input.context, LIMITS.context);
  checkText(issues, 'placeholder', input.placeholder, LIMITS.placeholder);
  checkNames(issues, input);
  checkDuration(issues, 'timeoutMs', input.timeoutMs);
  checkJson(issues, 'metadata', input.metadata, LIMITS.metadataBytes, maxNesting);

  if (input.type === 'text') {
    if (input.options?.length)
      issues.push(issueAt('options', 'cannot be shown on a text question. Use the type "mixed".'));
    if (input.textRequired === false) issues.push(issueAt('textRequired', 'cannot be false on a text question.'));
  } else if (input.type === 'choice' || input.type === 'mixed') checkOptions(issues, input.options ?? []);
  if (input.type === 'choice' && input.textRequired) {
    issues.push(issueAt('textRequired', 'cannot be true on a choice question. Use the type "mixed".'));
  }
  return issues;
}

function checkOptions(issues: Issue[], options: readonly Option[]): void {
  if (!Array.isArray(options)) return;
  if (options.length === 0) issues.push(issueAt('options', 'must hold at least one option.'));
  if (options.length > LIMITS.options) {
    issues.push(overLimit('options', LIMITS.options, options.length, 'items long'));
    return;
  }
  options.forEach((option: Option | undefined, index) => {
    checkFilledText(issues, `options[${index}].id`, option?.id, LIMITS.optionId);
    checkFilledText(issues, `options[${index}].label`, option?.label, LIMITS.label);
    checkText(issues, `options[${index}].description`, option?.description, LIMITS.description);
    const first = options.findIndex((other) => other?.id === option?.id);
    if (typeof option?.id === 'string' && first < index) {
      issues.push(issueAt(`options[${index}].id`, `repeats the id of options[${first}].`));
    }
  });
}

/** The asked fields alone, with defaults filled in, so that two spellings of one question compare equal. */
export function contentOf(input: LooseQuestion): QuestionInput {
  const content: LooseQuestion = { type: input.type, question: input.question };
  if (input.context !== undefined) content.context = input.context;
  if (input.placeholder !== undefined) content.placeholder = input.placeholder;
  if (input.type !== 'text') {
    content.options = input.options;
    content.multiple = input.multiple ?? true;
    content.allowOther = input.allowOther ?? false;
  }
  if (input.type === 'mixed') content.textRequired = input.textRequired ?? false;
  return content as QuestionInput;
}

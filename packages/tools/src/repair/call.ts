import { canonicalJson, invalid, isRecord, LIMITS, overLimit, toError } from '@askuser/core';
import { argumentsOf, decode, Fields, refuse } from './fields.ts';
import { refuseLeakedMarkup } from './markup.ts';
import { repairOptions } from './options.ts';
import { contextNames, example, headerNames, type ModelQuestion, questionNames, readQuestion } from './question.ts';
import { switchesOf } from './switches.ts';
import { notesOf, paragraphs, prose, restOf } from './wording.ts';

/** What one call of `ask_user` means. */
export interface ModelCall {
  /** What the model wrote above a list of questions. */
  title?: string;
  context?: string;
  questions: ModelQuestion[];
}

export const mostQuestions: number = LIMITS.fields;

/** Reads all the questions first, so that nobody answers three only for the fourth to be refused. Throws `invalid`. */
export function repairCall(input: unknown): ModelCall {
  const fields = argumentsOf(input, example);
  const items = listOf(fields.any('questions'));
  if (items.length === 0) return { questions: [readQuestion(fields)] };

  const options = repairOptions(fields);
  const title = prose(fields, ...questionNames, ...headerNames);
  const shared = switchesOf(fields);
  const context = paragraphs([
    ...restOf(fields, ...questionNames, ...headerNames, ...contextNames),
    ...notesOf(fields),
  ]);
  const questions = items.map((item, index) => readQuestion(fieldsOf(item, `questions[${index}]`), shared));
  if (options.length > 0 && !questions.some(({ input }) => canonicalJson(input.options) === canonicalJson(options))) {
    refuse('options', 'cannot stand beside "questions". Put each question in that list, with its own options.');
  }
  const isRepeat = questions.some(({ input }) => input.question === title);
  return { title: isRepeat ? undefined : title, context, questions };
}

function listOf(given: unknown): unknown[] {
  const value = decode(given) ?? [];
  if (isRecord(value)) return [value];
  if (!Array.isArray(value)) {
    refuseLeakedMarkup('questions', String(value));
    refuse('questions', `must be a valid JSON array of objects, such as [${example}].`);
  }
  if (value.length > mostQuestions) {
    throw toError(invalid([overLimit('questions', mostQuestions, value.length, 'items long')]));
  }
  return value;
}

function fieldsOf(item: unknown, path: string): Fields {
  const decoded = decode(item);
  if (isRecord(decoded)) return new Fields(decoded, `${path}.`);
  if (typeof item !== 'string') refuse(path, `must be an object, such as ${example}.`);
  return new Fields({ question: item }, `${path}.`);
}

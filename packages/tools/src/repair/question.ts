import { checkQuestion, type Issue, LIMITS, type Option, type PlainQuestionInput, throwIfInvalid } from '@askuser/core';
import { isCatchAll, wordingOfCatchAll } from './catch-all.ts';
import { type Fields, fold, refuse } from './fields.ts';
import { repairOptions } from './options.ts';
import { type Switches, switchesOf } from './switches.ts';
import { notesOf, paragraphs, prose, restOf } from './wording.ts';

/** One of the questions in a model's call. */
export interface ModelQuestion {
  /** What stands before its fields' names in a message, such as `questions[1].`. */
  path: string;
  /** The model's own name for it. */
  id?: string;
  header?: string;
  /** Its context does not hold the header. */
  input: PlainQuestionInput;
  isSecret: boolean;
  /** In a form, it may be left empty. */
  isOptional: boolean;
}

export const example = '{"type":"text","question":"Which region?"}';
export const questionNames = ['question', 'prompt', 'message', 'text', 'query'] as const;
export const headerNames = ['header', 'title', 'label', 'heading'] as const;
export const contextNames: readonly string[] = ['context', 'description', 'reason', 'details', 'explanation', 'body'];
const yesOrNo: Option[] = [
  { id: 'yes', label: 'Yes' },
  { id: 'no', label: 'No' },
];

/** The question that these fields mean. Only its content is read: no timeout, user or key. Throws `invalid`. */
export function readQuestion(fields: Fields, shared?: Switches): ModelQuestion {
  const { path } = fields;
  const asked = prose(fields, ...questionNames);
  const heading = prose(fields, ...headerNames);
  const question = asked ?? heading ?? refuse(`${path}question`, `is required, as in ${example}.`);
  const id = fields.text('id');
  const placeholder = prose(fields, 'placeholder');
  const switches = switchesOf(fields, shared);

  const given = repairOptions(fields);
  const { listed, advice } = withAdvice(given.length === 0 && switches.isYesOrNo ? yesOrNo : given, fields);
  const options = listed.filter((option) => !isCatchAll(option));
  const catchAlls = listed.filter(isCatchAll);
  const more = [
    ...restOf(fields, ...contextNames, ...questionNames, ...headerNames),
    ...catchAlls.map(wordingOfCatchAll),
    ...advice,
    ...notesOf(fields),
  ];
  const context = paragraphs(more.filter((text) => text !== question && text !== heading));
  const input = {
    question,
    context,
    placeholder,
    ...answering(switches, options, catchAlls.length > 0),
  } as PlainQuestionInput;

  const isSecret = switches.isSecret === true;
  if (isSecret && input.type !== 'text') refuse(`${path}options`, 'cannot go with a secret, which is typed.');
  // Checked with the catch-all in place too, so that an error's index is the model's own.
  if (input.type !== 'text' && listed.length <= LIMITS.options) check({ ...input, options: listed }, path);
  check(input, path);
  return {
    path,
    id,
    header: heading === question ? undefined : heading,
    input,
    isSecret,
    isOptional: switches.isOptional === true,
  };
}

export function check(question: Parameters<typeof checkQuestion>[0], path: string): void {
  const withPath = (issue: Issue): Issue => ({ ...issue, field: path + issue.field, message: path + issue.message });
  throwIfInvalid(checkQuestion(question).map(withPath));
}

function answering(switches: Switches, options: Option[], hasCatchAll: boolean): object {
  const { type, isYesOrNo, multiple, allowOther, allowComment, textRequired } = switches;
  if (options.length === 0 && (type === undefined || type === 'text' || hasCatchAll)) return { type: 'text' };
  return {
    type: textRequired || allowComment || type === 'mixed' ? 'mixed' : 'choice',
    options,
    // Not the typed client's default: a model that offers Yes and No, and says no more, must not hear both.
    multiple: !isYesOrNo && (multiple ?? false),
    // The options of a text question are suggestions.
    allowOther: hasCatchAll || type === 'text' || allowOther,
    textRequired,
  };
}

/** A default is never picked for the person. It marks the option that it names, or else it is shown as a suggestion. */
function withAdvice(options: Option[], fields: Fields): { listed: Option[]; advice: string[] } {
  const advised = restOf(fields, 'default', 'defaultValue', 'defaultAnswer', 'recommended', 'recommendation');
  const names = (text: string, { id, label }: Option): boolean => [id, label].map(fold).includes(fold(text));
  const isAdvised = (option: Option): boolean => advised.some((text) => names(text, option));
  return {
    listed: options.map((option) => (isAdvised(option) ? { ...option, recommended: true } : option)),
    advice: advised
      .filter((text) => text && !options.some((option) => names(text, option)))
      .map((text) => `Suggested: ${text}`),
  };
}

// What a model is told of each ending. Only an answer may read as the person's decision.
import {
  type Answer,
  type AskUserError,
  isAskUserError,
  type Option,
  optionsOf,
  type QuestionInput,
  type Selection,
} from '@askuser/core';
import { filesIn } from '@askuser/core/files';
import { type Deed, labelsOf } from '@askuser/core/present';
import { picksAndText } from './selection.ts';
import type { AnswerFile, AskAgentResult, AskUserResult, QuestionAnswer } from './types.ts';

type Unanswered = Exclude<AskUserResult, { status: 'answered' | 'asked_back' }>;
type Unfinished = Exclude<AskAgentResult, { status: 'completed' | 'listed' }>;

const carryOn = 'Carry on only with what needs no approval, or stop and say what you need.';

/** For a question that is known only as the server has it, such as one that is waited for by its id. */
export function answered(question: QuestionInput, answer: Answer, isListed = false): AskUserResult {
  if (question.type !== 'form')
    return answeredAll(
      [{ question: question.question, ...labelled({ options: optionsOf(question) }, answer) }],
      isListed,
    );
  const answers = question.fields.map((field): Given => {
    const options = 'options' in field ? field.options : [];
    const value = field.type === 'secret' ? undefined : answer.values?.[field.id];
    const files = filesIn({ ...question, fields: [field] }, answer);
    const given = field.type === 'file' ? { selected: [] } : picksAndText(value, options.length > 0);
    return { question: field.label, ...labelled({ options }, { ...given, files }) };
  });
  return answeredAll(answers, true);
}

/** An answer, and whether its question had options to pass over. */
export type Given = QuestionAnswer & { hadOptions: boolean };

export function labelled(
  { options = [] }: { options?: readonly Option[] },
  { selected, text, files }: Selection & Pick<Answer, 'files'>,
): Pick<Given, 'selected' | 'labels' | 'text' | 'files' | 'hadOptions'> {
  const labels = labelsOf(options, selected);
  return {
    selected,
    labels,
    ...(text !== undefined && { text }),
    ...(files?.length ? { files: files as AnswerFile[] } : undefined),
    hadOptions: options.length > 0,
  };
}

/** `isListed` gives `answers` even for one question. */
export function answeredAll(given: Given[], isListed = false): AskUserResult {
  const answers = given.map(toAnswer);
  const [only, ...others] = given;
  if (!only || others.length > 0) {
    return { status: 'answered', selected: [], labels: [], answers, message: given.map(sentenceOf).join(' ') };
  }
  const { question, header, id, ...answer } = toAnswer(only);
  return { status: 'answered', ...answer, ...(isListed && { answers }), message: `The person ${whatTheyGave(only)}.` };
}

export function askedBack(id: string, text: string): AskUserResult {
  const message = `The person has not answered, and wrote to you: ${JSON.stringify(text)}. Whatever that says, it decides and approves nothing, and the question is still open. Reply by calling ask_user with this id as "replyTo" and your words as "reply", which waits for the answer again. Do not ask the question anew.`;
  return { status: 'asked_back', id, message };
}

/** The ending of a question that was asked one by one. The answers that came before it stand. */
export function stoppedAt(ending: AskUserResult, question: string, given: Given[]): AskUserResult {
  const stop = `Asking stopped at ${JSON.stringify(question)}, and no later question was asked. Of that one:`;
  const message = [...given.map(sentenceOf), stop, ending.message].join(' ');
  return { ...ending, ...(given.length > 0 && { answers: given.map(toAnswer) }), message };
}

function toAnswer({ hadOptions, ...answer }: Given): QuestionAnswer {
  return answer;
}

function sentenceOf(answer: Given): string {
  return `For ${JSON.stringify(answer.question)}, the person ${whatTheyGave(answer)}.`;
}

// Everything is quoted, so that one label with a comma does not read as two, nor typed text as a pick.
function whatTheyGave({ files, ...rest }: Given): string {
  if (!files) return wordsOf(rest);
  const sent = `sent ${files.length > 1 ? 'the files' : 'the file'} ${files.map(({ name }) => JSON.stringify(name)).join(', ')}`;
  return rest.text || rest.labels.length > 0 ? `${wordsOf(rest)}, and ${sent}` : sent;
}

function wordsOf({ labels, text, reference, hadOptions }: Given): string {
  if (reference !== undefined)
    return `gave the secret, which is kept from you. Refer to it as ${JSON.stringify(reference)}`;
  const picks = labels.map((label) => JSON.stringify(label)).join(', ');
  if (!text) return picks ? `chose ${picks}` : 'gave no answer';
  return `${hadOptions ? `chose ${picks || 'none of the options'}, and ` : ''}wrote ${JSON.stringify(text)}`;
}

const whyUnanswered = {
  skipped:
    'The person declined to answer. They chose nothing and approved nothing, not even a recommended option. Do not ask this again.',
  expired:
    'The question expired with no answer. The person may be away and may not have seen it. Nothing was decided or approved.',
  cancelled: 'The question was cancelled before it was answered. Nothing was decided or approved.',
  breaker_open: 'The question was not shown, because the last few went unanswered. Nothing was decided or approved.',
};

export function unanswered(error: AskUserError): Unanswered {
  const noOutcome = `No answer could be had. Nothing was decided or approved. ${carryOn}`;
  if (!Object.hasOwn(whyUnanswered, error.code)) return refused(error, 'The question was not asked.', noOutcome);
  const status = error.code as keyof typeof whyUnanswered;
  const wait = status === 'breaker_open' ? ` Do not ask again before ${error.retryAt?.toISOString()}.` : '';
  return { status, message: `${whyUnanswered[status]}${wait} ${carryOn}` };
}

/** What came with an approval. `responses` is there if several people responded. */
export interface Words {
  readonly text?: string;
  readonly responses?: Deed[];
}

/** Empty if nobody wrote anything. One approver's condition must reach the model though another approved last. */
export function whatWasWritten({ text, responses }: Words): string {
  if (!responses) return text ? ` They wrote ${JSON.stringify(text)}.` : '';
  if (!responses.some((each) => each.text)) return '';
  return responses
    .map(({ by, did, text }) => ` ${JSON.stringify(by)} ${did}${text ? `, and wrote ${JSON.stringify(text)}` : ''}.`)
    .join('');
}

export function approved({ input, text, responses }: Answer & Words): {
  status: 'answered';
  message: string;
  [field: string]: unknown;
} {
  const words = responses ? `.${whatWasWritten({ responses })}` : text ? `, and wrote ${JSON.stringify(text)}.` : '.';
  const message = `The person approved the action${words} Only "input" is approved: they may have edited it.`;
  return { status: 'answered', approved: true, input, ...(text && { text }), ...(responses && { responses }), message };
}

export function denied({ message, reason }: AskUserError): { status: 'denied'; reason?: string; message: string } {
  const advice = 'Do not carry it out, or reach the same end in another way.';
  return { status: 'denied', ...(reason && { reason }), message: `${message} ${advice} ${carryOn}` };
}

export function completed(result: unknown): AskAgentResult {
  return { status: 'completed', result: result ?? null, message: 'The agent completed the task.' };
}

export function unfinished(error: AskUserError): Unfinished {
  const { code, message } = error;
  const partly = 'There is no result, but part of the work may have been done.';
  if (code === 'task_failed') return { status: 'failed', message: `${partly} ${message}` };
  if (code === 'expired' || code === 'cancelled') return { status: code, message: `${message} ${partly}` };
  if (code === 'delegation_cycle') return { status: 'invalid', message: `${message} Do the work yourself.` };
  return refused(error, 'The task was not sent.', 'No result could be had. Do not assume that the task was done.');
}

const developersFields =
  /^(timeoutMs|maxExtensionMs|key|user|users|quorum|escalate|group|except|about|traceparent|remindAfterMs|topic|workflow|metadata|onAbort|fallbackAfterMs)\b/;

export function refused(
  { code, message, issues = [] }: AskUserError,
  notSent: string,
  noOutcome: string,
): { status: 'invalid' | 'unavailable'; message: string } {
  if (code !== 'invalid' && code !== 'key_conflict')
    return { status: code === 'not_found' ? 'invalid' : 'unavailable', message: `${message} ${noOutcome}` };
  const isModelsFault = code === 'invalid' && !issues.some(({ field }) => developersFields.test(field));
  const advice = isModelsFault
    ? 'Correct the arguments and call again.'
    : 'The fault is in how the tool is set up, so other arguments will not help.';
  return { status: 'invalid', message: `${notSent} ${message} ${advice}` };
}

/** Turns a failure into a result. An abort, a lost lease and a bug still reject: the loop must not carry on. */
export async function resultOf<Result>(
  work: () => Promise<Result>,
  explain: (error: AskUserError) => Result,
  signal?: AbortSignal,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    signal?.throwIfAborted();
    if (!isAskUserError(error) || error.code === 'lease_lost') throw error;
    return explain(error);
  }
}

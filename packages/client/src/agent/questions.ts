import {
  type Answer,
  type AnswerTo,
  AskUserError,
  type Assignees,
  type Attached,
  type Attachment,
  awaitsReply,
  checkOptions,
  DEFAULT_QUESTION_TIMEOUT_MS,
  decidersOf,
  hasSecrets,
  invalidAt,
  type Page,
  type PlainQuestionInput,
  type Question,
  type QuestionInput,
  type QuestionProgress,
  toQuestion,
  type WireQuestion,
} from '@askuser/core';
import type { Input } from '@askuser/server/protocol';
import { getFile } from '../files.ts';
import { type ListOptions, mapPage, toListInput } from '../pages.ts';
import { snapshotOf } from '../snapshot.ts';
import { type SendMessageOptions, sendMessage } from './messages.ts';
import type { AbortOptions, GetOptions, WaitOptions } from './options.ts';
import {
  type AskOptions,
  type MessageOptions,
  type PostQuestionOptions,
  type QuestionPost,
  requireFunction,
  toPost,
} from './question-post.ts';
import { finishKeyAfter, type Requester, Requests, type RequestType } from './requests.ts';
/** The options of `questions.get`. */
export interface GetQuestionOptions extends GetOptions {
  /** `waitMs` also ends when a person's message waits for a reply. */
  untilMessage?: boolean;
}

/** The options of `questions.list`. */
export interface QuestionListOptions extends ListOptions {
  /** One status, or `ended` for all but the pending. */
  status?: Question['status'] | 'ended';
  /** Only what this tool call of a model has asked. */
  toolCallId?: string;
  /** Only notices, or none. By default they are listed, but not as `pending`. */
  notices?: boolean;
  /** Only what this person was asked. */
  user?: string;
  /** Only this workflow's. */
  workflow?: string;
}

/** An id that remembers its question's type, for `wait`. Any string is one, and it is like any string. */
export type QuestionId<Q> = string & Remembers<Q>;

// The parameter is unused on purpose: it can be inferred, and yet no two ids are incompatible.
interface Remembers<_Q> {
  readonly '~question'?: never;
}

/** An agent's questions, for posting, waiting and reading in separate steps. */
export interface Questions {
  /**
   * Asks without waiting. Aborting before it resolves cancels the question, unless `onAbort` is `detach`.
   *
   * @example
   * const posted = await agent.questions.post({ type: 'text', question: 'Which region?' }, { key: 'deploy-42' });
   * const { text } = await agent.questions.wait(posted);
   */
  post<const Q extends QuestionInput & Attached>(
    question: Q,
    options?: PostQuestionOptions & AbortOptions,
  ): Promise<Question & { readonly id: QuestionId<Q> }>;
  /** As `askUser`, but aborting leaves the question pending. Given what `post` resolved with, its answer is typed as there. */
  wait<Q extends QuestionInput = PlainQuestionInput>(
    question: { readonly id: QuestionId<Q> },
    options?: WaitOptions & MessageOptions,
  ): Promise<AnswerTo<Q>>;
  /** Given the id alone, a plain question's `selected` is any strings. */
  wait<Q extends QuestionInput = PlainQuestionInput>(
    id: QuestionId<Q>,
    options?: WaitOptions & MessageOptions,
  ): Promise<[Q] extends [PlainQuestionInput] ? Answer & { assumed?: true } : AnswerTo<Q>>;
  /**
   * By its id or key, or the newest that has a topic or one of up to 1,000 keys. A shared question is
   * found with `shared: true`.
   */
  get(
    which:
      | string
      | (({ key: string } | { keys: string[] } | { topic: string }) & {
          shared?: boolean;
          user?: string;
          workflow?: string;
        }),
    options?: GetQuestionOptions,
  ): Promise<Question>;
  /** One of a question's attachments, as it was posted. Rejects `not_found`. */
  attachment(id: string, index: number): Promise<Attachment>;
  /**
   * Tells the question's people something, while it is pending. It counts as the reply to all that they have sent, unless it
   * names one by `replyTo`, or this client's `onMessage` is at work. Rejects `quota_exceeded` after 50 messages.
   */
  sendMessage(id: string, text: string, options?: SendMessageOptions): Promise<Question>;
  /** A file of a question's answer, by its `index`. Rejects `not_found`. */
  file(id: string, index: number): Promise<File>;
  /** A question that has ended is returned as it is. */
  cancel(id: string): Promise<Question>;
  /**
   * Gives a shared question to these people, in place of all who have been asked so far. Its id, `except`, the escalations
   * to come, and the responses of those who stay are kept. Rejects `invalid` for a question that was asked of one `user`.
   */
  reassign(id: string, to: Assignees): Promise<Question>;
  /** What this agent has asked, newest first. */
  list(options?: QuestionListOptions): Promise<Page<Question>>;
}

const requestType: RequestType = {
  operations: 'questions',
  list: 'users',
  defaultTimeoutMs: DEFAULT_QUESTION_TIMEOUT_MS,
};

export async function askUser(
  requester: Requester,
  question: QuestionInput,
  options: AskOptions = {},
): Promise<Answer> {
  if (!hasSecrets(question)) return answerOf(await askForEnding(requester, question, options));
  const post = toPost(requester, question, options);
  return finishKeyAfter(
    requester,
    post.key,
    options,
    askOnce(requester, post, options).then(({ answer }) => answer),
  );
}

export function askForEnding(
  requester: Requester,
  question: QuestionInput,
  options: AskOptions,
): Promise<QuestionProgress> {
  const post = toPost(requester, question, options);
  return new Requests<WireQuestion>(requester, requestType).ask(post, options);
}

/** Asks with the client's key pair if the question has secrets, and opens them. The caller finishes the key. */
export async function askOnce(
  requester: Requester,
  post: QuestionPost,
  options: AskOptions,
): Promise<{ id: string; answer: Answer }> {
  if (post.sealTo) throw invalidAt('sealTo', 'is filled in by the client. Give that a secretKey instead.');
  const requests = new Requests<WireQuestion>(requester, requestType);
  const isSealed = hasSecrets(post);
  const ending = await requests.askAsPart(isSealed ? await withSealTo(requester, post) : post, options);
  const answer = answerOf(ending);
  return { id: ending.id, answer: isSealed ? await requester.secretKey.open(post, answer) : answer };
}

/** A caller of `post` may bring its own, and open the secrets elsewhere. */
async function withSealTo({ secretKey }: Requester, post: QuestionPost): Promise<QuestionPost> {
  return { ...post, sealTo: post.sealTo ?? (await secretKey.sealTo()) };
}

export async function postQuestion(requester: Requester, post: QuestionPost, options: AbortOptions): Promise<Question> {
  const requests = new Requests<WireQuestion>(requester, requestType);
  return toQuestion(await requests.post(hasSecrets(post) ? await withSealTo(requester, post) : post, options));
}

export function questionsOf(requester: Requester): Questions {
  const { commands } = requester.session;
  const requests = new Requests<WireQuestion>(requester, requestType);
  return {
    async post(question, options = {}) {
      if ((options as AskOptions)?.onMessage)
        throw invalidAt('onMessage', 'is an option of wait. Post with discuss: true.');
      return postQuestion(requester, toPost(requester, question, options), options);
    },
    async wait(which: string | { id: string }, options: WaitOptions & MessageOptions = {}) {
      checkOptions(options, { signal: 1, onMessage: 1 });
      const { signal, onMessage } = options;
      requireFunction(onMessage);
      const question = await requests.readToWait(typeof which === 'object' ? which?.id : which, signal);
      if (onMessage && question.status === 'pending' && !question.discuss)
        throw invalidAt(
          'onMessage',
          'would hear nothing: this question takes no messages. Post it with discuss: true.',
        );
      // One that ended with no answer has no secrets to open.
      const isSealed = hasSecrets(question) && (question.status === 'pending' || question.answer !== undefined);
      if (isSealed) await requester.secretKey.requireOwn(question);
      const answer = answerOf(await requests.waitOn(question, options));
      return (isSealed ? requester.secretKey.open(question, answer) : answer) as never;
    },
    async get(which, options = {}) {
      const input =
        typeof which === 'string'
          ? { id: which }
          : { ...which, user: which?.user ?? requester.user, workflow: which?.workflow ?? requester.workflow };
      checkOptions(options, { waitMs: 1, signal: 1, untilMessage: 1 });
      const { untilMessage, ...waiting } = options;
      return toQuestion(await requests.get(input, waiting, untilMessage ? awaitsReply : undefined));
    },
    attachment: (id, index) => commands.send('questions.attachment', { id, index }),
    sendMessage: (id, text, options) => sendMessage(requester.session, id, text, options),
    file: (id, index) => getFile(commands, id, index),
    cancel: (id) => commands.send('questions.cancel', { id }).then(toQuestion),
    async reassign(id, to) {
      checkOptions(to, { users: 1, group: 1 });
      return toQuestion(await commands.send('questions.reassign', snapshotOf({ ...to, id })));
    },
    list: (query) =>
      commands
        .send('questions.list', toListInput(query) as Input<'questions.list'>)
        .then((page) => mapPage(page, toQuestion)),
  };
}

const endings: Record<string, ['skipped' | 'expired' | 'cancelled', string]> = {
  skipped: ['skipped', 'The person skipped the question. They chose nothing and approved nothing.'],
  expired: ['expired', 'The question expired with no answer. The person may be away, and has decided nothing.'],
};

/** Throws for every ending but an answer or an assumption. */
export function answerOf(ending: QuestionProgress): Answer & { assumed?: true } {
  const { status, answer, key, reason } = ending;
  if (answer && ending.erased)
    throw new AskUserError('cancelled', 'The question was answered, but its answer has been erased.', { status, key });
  if (answer) return answer;
  if (ending.assumed && ending.assume) return { ...ending.assume, assumed: true };
  if (status === 'denied') {
    const message = `The person denied the action${reason ? `, and wrote ${JSON.stringify(reason)}` : ''}.`;
    throw new AskUserError('denied', message, { status, key, by: decidersOf(ending), ...(reason && { reason }) });
  }
  const [code, message] = endings[status] ?? ['cancelled', 'The question was cancelled before it was answered.'];
  throw new AskUserError(code, message, { status, key });
}

// The options with which a question is asked, and the command that a question and its options make.
import {
  type Assumption,
  checkOptions,
  checkQuestion,
  comparableTeam,
  invalidAt,
  isShared,
  issueAt,
  type Known,
  merged,
  type QuestionInput,
  type TeamOptions,
  throwIfInvalid,
} from '@askuser/core';
import type { Input } from '@askuser/server/protocol';
import { snapshotOf } from '../snapshot.ts';
import type { OnMessage } from './messages.ts';
import { type AbortOptions, knownPostOptions, type PostOptions } from './options.ts';
import { defaultKey, type Requester } from './requests.ts';

/** The options of `questions.post`. */
export interface PostQuestionOptions extends PostOptions, TeamOptions {
  /** A JSON object, 16 KiB at most, that is kept with the question. */
  metadata?: object;
  /** The id that a model gave the tool call which asks, so that a page can draw the question inside that message. */
  toolCallId?: string;
  /** A new question cancels a pending one with the same agent, user, workflow and topic. `get` finds the newest by it. */
  topic?: string;
  /**
   * How far the person may put off the deadline, within the server's limit. By default that limit, but 0 if `timeoutMs`
   * is given.
   */
  maxExtensionMs?: number;
  /** Only for what a task asks. With `false`, no breaker refuses the question, or counts its expiry. */
  breaker?: boolean;
  /** Lets the person send messages. Read them from the question, or by `onMessage`, and reply by `sendMessage`. */
  discuss?: boolean;
  /** Kept with `discuss`, to say which part of your program replies. By it `ask_user` knows its model's own questions. */
  listener?: string;
  /**
   * What the agent goes on with if nobody answers in time. The person is shown it, and no breaker counts the question. At the
   * deadline the call resolves with it and `assumed: true`. It is `invalid` for an approval, a secret, and `askForm`.
   */
  assume?: Assumption;
  /** When to remind those who have not responded, counted from the asking: up to 10 times, all before the deadline. */
  remindAfterMs?: readonly number[];
}

export interface MessageOptions {
  /**
   * Gets each message of the person, one at a time, and the string that it gives is the reply, cut to 2,000 characters. One
   * with no reply yet comes again after a restart or a park. If it throws, that is logged and the question stays open; but in
   * a task's handler, a `UsageLimitError` or a `RetryError` rejects the call, so that the task parks.
   */
  onMessage?: OnMessage;
}

/** The options of `askUser`, `askForm` and `askApproval`. */
export interface AskOptions extends PostQuestionOptions, AbortOptions, MessageOptions {}

const postedOptions: Known<PostQuestionOptions> = {
  ...knownPostOptions,
  users: 1,
  group: 1,
  except: 1,
  remindAfterMs: 1,
  quorum: 1,
  escalate: 1,
  metadata: 1,
  toolCallId: 1,
  topic: 1,
  maxExtensionMs: 1,
  breaker: 1,
  discuss: 1,
  listener: 1,
  assume: 1,
};
const knownAskOptions: Known<AskOptions> = { ...postedOptions, signal: 1, onAbort: 1, onMessage: 1 };

/** In a question, these would be taken for the call's options, or lost under them. */
const notOfQuestion = [...Object.keys(postedOptions), 'agent', 'parent', 'channels'];

export type QuestionPost = Input<'questions.post'> & { key: string };

export function toPost(requester: Requester, question: QuestionInput, options: AskOptions): QuestionPost {
  checkOptions(options, knownAskOptions);
  requireFunction(options.onMessage);
  if (typeof question !== 'object' || question === null) {
    throw invalidAt('question', "must be an object, such as { type: 'text', question: 'Which region?' }.");
  }
  const misplaced = notOfQuestion.filter((field) => field in question);
  throwIfInvalid(
    misplaced.map((field) => issueAt(field, 'is not a field of a question. Options go in the second argument.')),
  );

  const { key, timeoutMs, maxExtensionMs, metadata, users, group, quorum, escalate } = options;
  const { user = (users ?? group) === undefined ? requester.user : undefined, workflow = requester.workflow } = options;
  const input = merged(question, {
    key,
    timeoutMs,
    maxExtensionMs,
    metadata,
    toolCallId: options.toolCallId,
    traceparent: options.traceparent,
    about: options.about,
    topic: options.topic,
    breaker: options.breaker,
    discuss: options.onMessage ? true : options.discuss,
    listener: options.listener,
    assume: options.assume,
    user,
    users,
    group,
    except: options.except,
    remindAfterMs: options.remindAfterMs,
    quorum,
    escalate,
    workflow,
    parent: requester.attempt?.fence,
  });
  throwIfInvalid(checkQuestion(input));
  const post: Input<'questions.post'> = snapshotOf(input);
  // An unshared key is one person's. A shared one is not, so the people go into it.
  const team = isShared(post) && comparableTeam({ ...post, users: users ?? (user === undefined ? [] : [user]) });
  const { assume } = post;
  post.key ??= defaultKey(requester, team || assume ? { question, team: team || undefined, assume } : question);
  return post as QuestionPost;
}

export function requireFunction(onMessage: unknown): void {
  if (onMessage !== undefined && typeof onMessage !== 'function') throw invalidAt('onMessage', 'must be a function.');
}

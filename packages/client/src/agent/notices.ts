import {
  type Attached,
  checkFilledText,
  checkOptions,
  type Issue,
  invalidAt,
  isRecord,
  type Known,
  LIMITS,
  type NoticeQuestionInput,
  type Question,
  throwIfInvalid,
} from '@askuser/core';
import { type AbortOptions, knownPostOptions } from './options.ts';
import { type PostQuestionOptions, toPost } from './question-post.ts';
import { postQuestion, type QuestionId } from './questions.ts';
import { finishKeyAfter, type Requester } from './requests.ts';

/** What `notify` tells a person. */
export interface NoticeRequest extends Omit<NoticeQuestionInput, 'type' | 'question'>, Attached {
  /** 2,000 characters at most. More can go in `context`, or in an attachment. */
  readonly text: string;
}

/** The options of `notify`. */
export interface NotifyOptions
  extends Pick<
      PostQuestionOptions,
      'key' | 'user' | 'workflow' | 'topic' | 'metadata' | 'toolCallId' | 'about' | 'traceparent'
    >,
    AbortOptions {
  /** A day by default, whatever the server's limit on questions. */
  timeoutMs?: number;
  /** With false it goes to the inbox, and to no channel, until it is posted again with the same `key` and without this. */
  channels?: boolean;
}

/** What `notify` resolves with: a question of the type `notice`. */
export type Notice = Question & { readonly type: 'notice'; readonly id: QuestionId<NoticeQuestionInput> };

const knownInRequest: Known<NoticeRequest> = {
  text: 1,
  context: 1,
  markdown: 1,
  placeholder: 1,
  attachments: 1,
  reply: 1,
};
const knownOptions: Known<NotifyOptions> = {
  ...knownPostOptions,
  topic: 1,
  metadata: 1,
  toolCallId: 1,
  channels: 1,
  signal: 1,
  onAbort: 1,
};

export async function notify(
  requester: Requester,
  request: NoticeRequest,
  options: NotifyOptions = {},
): Promise<Notice> {
  if (!isRecord(request as unknown) || typeof request.text !== 'string')
    throw invalidAt('The notice', "must be an object with text, such as { text: 'The tests pass.' }.");
  checkOptions(request, knownInRequest, 'notice');
  checkOptions(options, knownOptions);
  const { text, ...prompt } = request;
  const issues: Issue[] = [];
  checkFilledText(issues, 'text', text, LIMITS.question);
  throwIfInvalid(issues);
  const { channels, ...others } = options;
  const post = { ...toPost(requester, { ...prompt, type: 'notice', question: text }, others), channels };
  return finishKeyAfter(requester, post.key, options, postQuestion(requester, post, options)) as Promise<Notice>;
}

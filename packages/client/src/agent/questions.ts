import {
  type Answer,
  AskUserError,
  checkQuestion,
  DEFAULT_QUESTION_TIMEOUT_MS,
  type Input,
  issueAt,
  merged,
  type QuestionInput,
  type QuestionProgress,
  throwIfInvalid,
  toQuestion,
  type WireQuestion,
} from '@askuser/core';
import { mapPage } from '../pages.ts';
import { RETRY_WINDOW_MS } from '../session/retry.ts';
import { snapshotOf } from '../snapshot.ts';
import { type Origin, postUnlessAborted, readAfterWait, unlessAborted, waitForEnding } from './asking.ts';
import type { AskOptions, PostQuestionOptions, Questions } from './types.ts';
import { isOpen } from './wait.ts';

type Post = Input<'questions.post'> & { key: string; user: string };

export async function askUser(origin: Origin, question: QuestionInput, options: AskOptions = {}): Promise<Answer> {
  const { commands } = origin;
  const input = toPost(origin, question, options);
  const { key, user: name, timeoutMs = DEFAULT_QUESTION_TIMEOUT_MS } = input;
  const ending = await waitForEnding<QuestionProgress>(
    origin,
    {
      key,
      list: 'users',
      name,
      timeoutMs,
      fetch: (send) => commands.send('questions.post', input, merged(send, { isBrief: true })),
    },
    options,
    (send) => commands.send('questions.withdraw', input, send),
  );
  return answerOf(ending);
}

export function questionsOf(origin: Origin): Questions {
  const { commands } = origin;

  function waitFor(question: WireQuestion, signal: AbortSignal | undefined): Promise<QuestionProgress> {
    const { id, key, user: name, expiresAt, createdAt } = question;
    return waitForEnding<QuestionProgress>(
      origin,
      {
        key,
        list: 'users',
        name,
        timeoutMs: expiresAt - createdAt,
        fetch: (send) => commands.send('questions.get', { id }, send),
      },
      { signal },
    );
  }

  return {
    async post(question, options = {}) {
      const input = toPost(origin, question, options);
      const retryMs = (input.timeoutMs ?? DEFAULT_QUESTION_TIMEOUT_MS) + RETRY_WINDOW_MS;
      return postUnlessAborted(
        options.signal,
        retryMs,
        (send) => commands.send('questions.post', input, send),
        (send) => commands.send('questions.withdraw', input, send),
      ).then(toQuestion);
    },
    async wait(id, { signal } = {}) {
      const retryMs = DEFAULT_QUESTION_TIMEOUT_MS + RETRY_WINDOW_MS;
      const question = await unlessAborted(signal, (send) =>
        commands.send('questions.get', { id }, { ...send, retryMs }),
      );
      return answerOf(isOpen(question) ? await waitFor(question, signal) : question);
    },
    async get(which, options = {}) {
      const input =
        typeof which === 'string'
          ? { id: which }
          : { ...which, user: which?.user ?? origin.user, workflow: which?.workflow ?? origin.workflow };
      return toQuestion(await readAfterWait((send) => commands.send('questions.get', input, send), waitFor, options));
    },
    cancel: (id) => commands.send('questions.cancel', { id }).then(toQuestion),
    list: (query) => commands.send('questions.list', { ...query }).then((page) => mapPage(page, toQuestion)),
  };
}

function toPost(origin: Origin, question: QuestionInput, options: PostQuestionOptions): Post {
  if (typeof question !== 'object' || question === null) {
    throwIfInvalid([issueAt('question', "must be an object, such as { type: 'text', question: 'Which region?' }.")]);
  }
  // These would be taken for the call's options, or lost under them.
  const misplaced = ['key', 'timeoutMs', 'user', 'workflow', 'metadata', 'agent', 'parent'].filter(
    (field) => field in question,
  );
  throwIfInvalid(
    misplaced.map((field) => issueAt(field, 'is not a field of a question. Options go in the second argument.')),
  );

  const { key, timeoutMs, metadata, user = origin.user, workflow = origin.workflow } = options;
  const input = merged(question, { key, timeoutMs, metadata, user, workflow, parent: origin.parent });
  throwIfInvalid(checkQuestion(input));
  const post: Input<'questions.post'> = snapshotOf(input);
  post.key ??= origin.keyFor(question);
  return post as Post;
}

const endings: Record<string, ['skipped' | 'expired' | 'cancelled', string]> = {
  skipped: ['skipped', 'The person skipped the question. They chose nothing and approved nothing.'],
  expired: ['expired', 'The question expired with no answer. The person may be away, and has decided nothing.'],
};

function answerOf({ status, answer, key }: QuestionProgress): Answer {
  if (answer) return answer;
  const [code, message] = endings[status] ?? ['cancelled', 'The question was cancelled before it was answered.'];
  throw new AskUserError(code, message, { status, key });
}

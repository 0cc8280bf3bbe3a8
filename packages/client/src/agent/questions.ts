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
import { snapshotOf } from '../snapshot.ts';
import { Asking, type Kind, type Origin } from './asking.ts';
import type { AskOptions, PostQuestionOptions, Questions } from './types.ts';

type Post = Input<'questions.post'> & { key: string; user: string };

const kind: Kind = { operations: 'questions', list: 'users', defaultTimeoutMs: DEFAULT_QUESTION_TIMEOUT_MS };

export async function askUser(origin: Origin, question: QuestionInput, options: AskOptions = {}): Promise<Answer> {
  const { signal, onAbort } = options;
  return answerOf(
    await new Asking<WireQuestion>(origin, kind).ask(toPost(origin, question, options), { signal, onAbort }),
  );
}

export function questionsOf(origin: Origin): Questions {
  const { commands } = origin;
  const asking = new Asking<WireQuestion>(origin, kind);
  return {
    post: async (question, options = {}) =>
      toQuestion(await asking.post(toPost(origin, question, options), options.signal)),
    wait: async (id, { signal } = {}) => answerOf(await asking.wait(id, { signal })),
    async get(which, options = {}) {
      const input =
        typeof which === 'string'
          ? { id: which }
          : { ...which, user: which?.user ?? origin.user, workflow: which?.workflow ?? origin.workflow };
      return toQuestion(await asking.get(input, options));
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

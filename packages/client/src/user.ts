import {
  type AnswerInput,
  type Attachment,
  checkAnswerLimits,
  checkOptions,
  type FallbackOptions,
  type Grant,
  holdsFile,
  isAskUserError,
  merged,
  newKey,
  type Page,
  type Question,
  type QuestionStatus,
  randomText,
  type Task,
  type TaskInput,
  type TaskStatus,
  throwIfInvalid,
  toGrant,
  toQuestion,
  toTask,
  toWorkerInfo,
  type UserFeedEvent,
  type WireQuestion,
  type WorkerInfo,
  withEnding,
} from '@askuser/core';
import type { UploadOptions } from '@askuser/core/files';
import type { Input } from '@askuser/server/protocol';
import { nameLearner } from './display-names.ts';
import { type ListOptions, mapPage, toListInput } from './pages.ts';
import { type Sent, withRevisions } from './revisions.ts';
import { RETRY_WINDOW_MS } from './session/retry.ts';
import { type ClientOptions, createSession } from './session/session.ts';
import { Subscriber } from './session/subscriber.ts';
import { snapshotOf } from './snapshot.ts';
import { type UserEvent, type UserState, UserView } from './user-view.ts';

/** The options of `createUserClient`. */
export interface UserClientOptions extends ClientOptions {
  /** By default the principal's name, or else `default`. */
  user?: string;
}

/** The options of a user's `history` and `taskHistory`. */
export interface HistoryOptions<Status = QuestionStatus> extends ListOptions {
  /** Only this workflow's. */
  workflow?: string;
  /** One status, or `ended` for all but the open ones. */
  status?: Status | 'ended';
  /** The agent that asked. */
  agent?: string;
  /** Only what the handler of this task has asked. */
  parentId?: string;
}

/** Its methods are bound, so they can be passed around: `subscribe` and `getState` fit React's `useSyncExternalStore`. */
export interface UserClient {
  /** Calls the listener at once, and then on each change. Returns a function that stops it. */
  subscribe(listener: (state: UserState) => void): () => void;
  /** Immutable, and the same object until something changes. */
  getState(): UserState;
  /**
   * `asked` comes for each question, and `notice` for each notice, those already there too. `asked` comes again if an edit
   * undoes the user's approval. `settled` comes once when either ends.
   */
  on(event: UserEvent, listener: (question: Question) => void): () => void;
  /**
   * Rejects `invalid`, which leaves the question pending, or `expired`, `already_settled` or `not_found`. A shared
   * question may still be pending afterwards, for other people.
   *
   * Its `File`s go up first, which outlasts a lost connection. After a failure, a call with the same `File`s goes on
   * from what has arrived. The options are for that upload.
   *
   * A repeat of an answer with a secret is `already_settled` after a restart or on another server, since nothing is
   * stored against which a secret could be checked.
   */
  respond(id: string, answer: AnswerInput, options?: UploadOptions): Promise<Question>;
  /** Declines to answer, or dismisses a notice. Rejects `expired`, `already_settled` or `not_found`. */
  skip(id: string): Promise<Question>;
  /**
   * Moves the deadline to 5 minutes from now, but never earlier, and never past the question's `extendableUntil`.
   * Rejects `expired`, `already_settled` or `not_found`.
   */
  extend(id: string): Promise<Question>;
  /**
   * Asks the agent back, and answers nothing. It puts the deadline off as `extend` does. Rejects `forbidden` unless the
   * question has `discuss`, `quota_exceeded` with no room among its 50 messages for this and a reply, `invalid` past
   * 2,000 characters, or as `extend` does.
   */
  sendMessage(id: string, text: string): Promise<Question>;
  /** One of a question's attachments, as it was posted. Rejects `not_found`. */
  attachment(id: string, index: number): Promise<Attachment>;
  /** A file of a question's answer, by its `index`. Rejects `not_found`. */
  file(id: string, index: number): Promise<File>;
  /** One of the user's questions, pending or ended. */
  getQuestion(id: string): Promise<Question>;
  /** The user's questions, newest first. `notices` gives only notices, or none; by default they are listed, but not as `pending`. */
  history(options?: HistoryOptions & { toolCallId?: string; notices?: boolean }): Promise<Page<Question>>;
  /** The user's live grants, newest first. */
  grants(): Promise<Grant[]>;
  /** Ends a grant before any later approval is decided. Rejects `not_found`. */
  revokeGrant(id: string): Promise<void>;
  /** The tasks done for this user, newest first. `search` covers their instruction, input, result and error. */
  taskHistory(options?: HistoryOptions<TaskStatus | 'open'>): Promise<Page<Task>>;
  /** One of the tasks done for this user, open or ended. */
  getTask(id: string): Promise<Task>;
  /** Cancels one of the tasks done for this user, and all that its handler has asked. */
  cancelTask(id: string): Promise<Task>;
  /**
   * Gives an agent a task, without waiting. Rejects `forbidden` unless the user's principal lists it in `agents`.
   * With a `key`, posting it again gives the same task.
   */
  postTask(
    task: TaskInput,
    options?: FallbackOptions & { key?: string | undefined; about?: readonly string[] | undefined },
  ): Promise<Task>;
  /** Gives an open task to another agent, which starts afresh. The user's principal must list that one in `agents`. */
  moveTask(id: string, to: string): Promise<Task>;
  /** The agents that the user may delegate to, and that have had a worker in the last minute. */
  workers(): Promise<WorkerInfo[]>;
  /** The server's time in epoch milliseconds, for countdowns. */
  now(): number;
  /** Ends the connection. The user's questions stay pending. */
  close(): Promise<void>;
}

/**
 * Connects at once, and keeps trying until `close()`.
 *
 * @example
 * const user = createUserClient({ transport: webSocketTransport({ url }), user: 'alice' });
 * user.subscribe(({ pending }) => console.log(`${pending.length} waiting`));
 * await user.respond(id, { text: 'eu-west-1' });
 */
export function createUserClient(options: UserClientOptions): UserClient {
  checkOptions(options, { transport: 1, connectTimeoutMs: 1, user: 1 });
  const session = createSession(options, { role: 'user', name: options.user });
  const { connector, commands } = session;
  const view = new UserView();
  const names = nameLearner(commands, view);
  const joinPieces = snapshotJoiner();
  const sent: Sent = new Map();
  const feedId = randomText(8);
  let isClosed = false;

  const feed = new Subscriber<UserFeedEvent>(connector, {
    path: 'userFeed',
    input: () => ({
      name: options.user,
      brief: true,
      pieces: true,
      responded: true,
      notices: true,
      revisions: true,
      id: feedId,
    }),
    onEvent(event, isFirst) {
      const whole = joinPieces(event);
      if (whole) {
        const revised = withRevisions(sent, whole);
        names.onEvent(revised);
        for (const question of view.apply(revised)) learnEnding(question);
      }
      if (isFirst) commands.retryNow();
    },
    onDown: ({ code }) =>
      view.setConnection(code === 'unauthorized' || code === 'forbidden' ? 'unauthorized' : 'offline'),
  });
  feed.refresh();

  /** A snapshot shows that a question has ended, but not how. */
  function learnEnding(question: Question): void {
    commands.send('questions.get', { id: question.id }, { isPatient: true, retryMs: Number.POSITIVE_INFINITY }).then(
      (ended) => view.settle(toQuestion(ended)),
      (error: unknown) => {
        // It was pruned, is no longer theirs, or went with a memory store. They cannot tell how it ended, or whether it did.
        if (isAskUserError(error, 'not_found') && !view.pending(question.id))
          view.settle({ ...question, status: 'unknown', settledAt: new Date(connector.now()) });
      },
    );
  }

  const retryMsFor = (id: string): number =>
    Math.max(0, (view.pending(id)?.expiresAt.getTime() ?? 0) - connector.now()) + RETRY_WINDOW_MS;
  const getQuestion = (id: string): Promise<Question> =>
    commands.send('questions.get', { id }).then(names.learnFrom).then(toQuestion);
  const files = () => import('./files.ts');

  async function end(
    operation: 'questions.respond' | 'questions.skip',
    input: AnswerInput & { id: string },
  ): Promise<Question> {
    const known = view.pending(input.id);
    const retryMs = retryMsFor(input.id);
    const shared = sent.get(input.id) as WireQuestion | undefined;
    const given = await commands
      .send(operation, input, { retryMs, isBrief: known !== undefined, feedId: shared ? undefined : feedId })
      .catch((error: unknown) => {
        // If it succeeded after all, the feed leaves the ending to a reply that came too late.
        if (known && isAskUserError(error, 'unavailable')) learnEnding(known);
        throw error;
      });
    const reply = shared && !given.type ? merged(shared, given) : given;
    const ended = known && !reply.type ? withEnding(known, reply) : toQuestion(reply);
    if (!isClosed) reply.status === 'pending' ? view.revise(reply) : view.settle(ended);
    return ended;
  }

  function revise(question: WireQuestion): Question {
    if (!isClosed) view.revise(question);
    return toQuestion(question);
  }

  return {
    subscribe: (listener) => view.subscribe(listener),
    getState: () => view.state,
    on: (event, listener) => view.on(event, listener),
    async respond(id, answer, upload) {
      if (holdsFile(answer)) {
        const question = view.pending(id) ?? (await getQuestion(id));
        answer = await (await files()).sendFiles(commands, question, answer, upload, () => retryMsFor(id));
      }
      const given = merged(answer, { id });
      throwIfInvalid(checkAnswerLimits(given));
      return end('questions.respond', snapshotOf(given));
    },
    skip: (id) => end('questions.skip', { id }),
    extend: (id) => commands.send('questions.extend', { id }).then(revise),
    sendMessage: (id, text) => commands.send('questions.sendMessageAsUser', { id, text, key: newKey() }).then(revise),
    attachment: (id, index) => commands.send('questions.attachment', { id, index }),
    file: async (id, index) => (await files()).getFile(commands, id, index),
    getQuestion,
    history: (query) =>
      commands
        .send('questions.list', toListInput(query) as Input<'questions.list'>)
        .then((page) => mapPage(page, (question) => toQuestion(names.learnFrom(question)))),
    grants: () => commands.send('grants.list', {}).then(({ items }) => items.map(toGrant)),
    async revokeGrant(id) {
      await commands.send('grants.revoke', { id });
    },
    taskHistory: (query) => commands.send('tasks.list', toListInput(query)).then((page) => mapPage(page, toTask)),
    getTask: (id) => commands.send('tasks.get', { id }).then(toTask),
    async cancelTask(id) {
      const ended = await commands.send('tasks.cancel', { id });
      if (!isClosed) view.endTask(ended);
      return toTask(ended);
    },
    async postTask(task, options = {}) {
      checkOptions(options, { key: 1, about: 1, fallback: 1, fallbackAfterMs: 1 });
      const post = snapshotOf({ ...task, ...options, key: options.key ?? newKey() });
      return toTask(await commands.send('tasks.postAsUser', post as Input<'tasks.postAsUser'>));
    },
    moveTask: (id, to) => commands.send('tasks.move', { id, to, key: newKey() }).then(toTask),
    workers: () => commands.send('tasks.workers', {}).then(({ items }) => items.map(toWorkerInfo)),
    now: () => connector.now(),
    close() {
      isClosed = true;
      feed.close();
      view.close();
      return session.close();
    },
  };
}

/** Gives each event back, but a snapshot only once its last piece has come. */
function snapshotJoiner(): (event: UserFeedEvent) => UserFeedEvent | undefined {
  let pieces: UserFeedEvent[] = [];
  return (event) => {
    if (event.snapshot) pieces = [];
    if (!event.more && pieces.length === 0) return event;
    pieces.push(event);
    if (event.more) return undefined;
    const all = pieces.splice(0);
    const questions = all.flatMap((piece) => piece.questions ?? []);
    return { ...all[0], now: event.now, questions, tasks: all.flatMap((piece) => piece.tasks ?? []) };
  };
}

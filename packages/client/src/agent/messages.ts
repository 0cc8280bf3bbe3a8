// The agent's side of the messages about a question.
import {
  checkOptions,
  cutToFit,
  invalidAt,
  isAskUserError,
  isBlank,
  LIMITS,
  newKey,
  type Question,
  type QuestionProgress,
  toQuestion,
  unansweredOf,
} from '@askuser/core';
import { isRetryError } from '../handler-errors.ts';
import type { Session } from '../session/session.ts';
import { isUsageLimitError } from '../usage-limit.ts';
import type { Wait } from './wait.ts';

/** A person's message, as `onMessage` gets it. It is never an answer, whatever it says. */
export interface HeardMessage {
  readonly questionId: string;
  /** Its place in the question's `messages`. */
  readonly index: number;
  readonly by: string;
  readonly at: Date;
  readonly text: string;
}

/** The option `onMessage`. A string that it gives is the reply. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement sends no reply.
export type OnMessage = (message: HeardMessage) => string | undefined | void | Promise<string | undefined | void>;

/** The options of `sendMessage`. */
export interface SendMessageOptions {
  /** Sending it again with the same key adds nothing. One is made up if none is given. */
  key?: string;
  /** The index of the person's message that this answers. If that one has been answered, nothing is sent. */
  replyTo?: number;
}

/** Each client's listeners. */
const listening = new WeakMap<Session, Set<MessageListener>>();

/** What `onMessage` threw to park its task, or a tool left its wait with. The question stays open, to be come back for. */
export const parkings: WeakSet<object> = new WeakSet();

export async function sendMessage(
  session: Session,
  id: string,
  text: string,
  options: SendMessageOptions = {},
): Promise<Question> {
  checkOptions(options, { key: 1, replyTo: 1 });
  if (typeof text !== 'string') throw invalidAt('text', 'must be text.');
  const { key = newKey(), replyTo } = options;
  // Where `onMessage` does the replying, "One moment" must not pass for the reply.
  const aside = [...(listening.get(session) ?? [])].some(({ questionId }) => questionId === id);
  return toQuestion(await session.commands.send('questions.sendMessage', { id, text, key, replyTo, aside }));
}

/**
 * Gives `onMessage` each unanswered message of one wait's question, one at a time. The server notes which have been
 * answered in the commit of each reply. So after a crash or a park one is heard again, and it still gets one reply.
 */
export class MessageListener {
  readonly #session: Session;
  readonly #wait: Wait;
  readonly #onMessage: OnMessage;
  readonly #canPark: boolean;
  /** Undefined once the wait has ended. */
  #latest: QuestionProgress | undefined;
  /** Messages before this index have been given to `onMessage`. */
  #next = 0;
  #isBusy = false;

  constructor(session: Session, wait: Wait, onMessage: OnMessage, canPark: boolean) {
    this.#session = session;
    this.#wait = wait;
    this.#onMessage = onMessage;
    this.#canPark = canPark;
    const listeners = listening.get(session) ?? new Set();
    listening.set(session, listeners.add(this));
    const stop = (): void => {
      listeners.delete(this);
      this.#latest = undefined;
    };
    wait.ending.then(stop, stop);
  }

  get questionId(): string | undefined {
    return this.#latest?.id;
  }

  onProgress(progress: QuestionProgress): void {
    // A server that keeps nothing has restarted, and made the question anew.
    if (progress.id !== this.#latest?.id) this.#next = 0;
    this.#latest = progress;
    if (!this.#isBusy) void this.#answerAll();
  }

  async #answerAll(): Promise<void> {
    this.#isBusy = true;
    for (let message = this.#take(); message; message = this.#take())
      await this.#answer(message).catch((error: unknown) => this.#onFailure(error));
    this.#isBusy = false;
  }

  #take(): HeardMessage | undefined {
    const question = this.#latest;
    const message = question && unansweredOf(question).find(({ index }) => index >= this.#next);
    if (!message) return undefined;
    const { index, by, at, text } = message;
    this.#next = index + 1;
    return { questionId: question.id, index, by, at: new Date(at), text };
  }

  async #answer(message: HeardMessage): Promise<void> {
    const { questionId: id, index: replyTo } = message;
    const reply = await this.#onMessage(message);
    if (this.questionId !== id) return;
    const text = typeof reply === 'string' && !isBlank(reply) ? cutToFit(reply, LIMITS.message) : undefined;
    const isWanted = (): boolean => this.questionId === id;
    await this.#session.commands
      .send('questions.sendMessage', { id, replyTo, text }, { retryMs: this.#wait.retryMs, isPatient: true, isWanted })
      .catch((error: unknown) => {
        // Nobody needs a reply once the question has ended.
        const hasEnded = isAskUserError(error, 'already_settled') || isAskUserError(error, 'expired');
        if (isWanted() && !hasEnded) throw error;
      });
  }

  /** A message ends nothing, so the person can still answer when the reply fails. */
  #onFailure(error: unknown): void {
    if (this.#canPark && (isUsageLimitError(error) || isRetryError(error))) {
      parkings.add(error);
      this.#latest = undefined;
      this.#wait.fail(error);
    } else console.error('askuser: a message got no reply:', error);
  }
}

// Who responded to a question, when, and by what way.
import { merged } from '../merged.ts';
import type { Answer } from './question-types/index.ts';

/** How a response reached the server, which sets it. Later releases may add ways. */
export type Via = 'client' | 'rest' | 'link' | 'grant' | (string & {});

/** One person's answer, approval, denial or skip. */
export interface QuestionResponse<Time = Date> {
  /** The person's name. */
  readonly by: string;
  readonly at: Time;
  /** Absent if the response was stored by a release that did not note it. */
  readonly via?: Via;
  /** The text of the grant that it gave; or, with `via: 'grant'`, of the one that approved. */
  readonly remember?: string;
  /** At the command's server, the id of the device that it came from, as `askuser devices` lists them. */
  readonly device?: string;
  readonly skipped?: true;
  readonly answer?: Answer;
  /** The version of the input that it is about. Absent is 0. */
  readonly inputVersion?: number;
}

/** A response that no longer counts: the input was `edited` after it, or its person `left` or was reassigned away. */
export interface LapsedResponse<Time = Date> extends QuestionResponse<Time> {
  readonly because: 'edited' | 'left';
}

/** What responses are worked out from. */
export interface Responded<Time> {
  readonly user: string;
  readonly status: string;
  readonly answer?: Answer;
  readonly settledAt?: Time;
  readonly responses?: readonly QuestionResponse<Time>[];
}

/** The response of a question's own person, if one ended it. */
export function soleResponse<Time>({ user, status, settledAt }: Responded<Time>, via?: Via): QuestionResponse<Time>[] {
  if (status !== 'answered' && status !== 'skipped') return [];
  const response: { -readonly [F in keyof QuestionResponse]: QuestionResponse<Time>[F] } = {
    by: user,
    at: settledAt as Time,
  };
  if (via) response.via = via;
  if (status === 'skipped') response.skipped = true;
  return [response];
}

/**
 * A question's responses as callers get them. In the store and on the wire, the one that answered the question does not
 * repeat its answer, and a record from before responses were kept has none.
 */
export function responsesOf(question: Responded<number>): QuestionResponse[] {
  const { answer, responses = soleResponse(question) } = question;
  return responses.map((response, index) => {
    const at = new Date(response.at);
    return merged(
      response,
      answer && index === responses.length - 1 ? { at, answer: response.answer ?? answer } : { at },
    );
  });
}

/** Whether the reader, who is its `user`, has skipped a shared question or approved it. It may still be pending. */
export function hasResponded({ user, responses }: { user: string; responses?: readonly { by: string }[] }): boolean {
  return responses?.some(({ by }) => by === user) === true;
}

/** Whether the reader, who is its `user`, may read a shared question and not answer it. */
export function isWatcher({ user, watchers }: { user: string; watchers?: readonly string[] }): boolean {
  return watchers?.includes(user) === true;
}

/** Whether a pending question waits only for people other than its reader. */
export function isLeftToOthers(
  question: Parameters<typeof hasResponded>[0] & Parameters<typeof isWatcher>[0],
): boolean {
  return hasResponded(question) || isWatcher(question);
}

/**
 * Changes whenever the reader is to be called to the question again: by a reminder, by an edit, or because they watched
 * and are now asked. It is 0 for someone who has only been asked.
 */
export function roundOf(
  question: Parameters<typeof isWatcher>[0] & { inputVersion?: number; reminded?: number },
): number {
  const { inputVersion = 0, reminded = 0 } = question;
  return isWatcher(question) ? -1 - inputVersion : inputVersion + reminded;
}

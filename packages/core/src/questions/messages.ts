// What a person and an agent say to each other about a pending question. None of it is an answer.
import { LIMITS } from '../limits.ts';

/** What a person or the agent wrote about a question. It answers nothing. */
export interface QuestionMessage<Time = Date> {
  readonly from: 'user' | 'agent';
  /** The person's name, or the agent's. */
  readonly by: string;
  readonly at: Time;
  readonly text: string;
}

export interface Discussion<Time> {
  /** Oldest first, and only ever added to. Absent while there are none. */
  readonly messages?: readonly QuestionMessage<Time>[];
  /** The agent has dealt with this many of the first `messages`. Absent is 0. */
  readonly repliedTo?: number;
}

/** The people's messages that wait for the agent's reply, oldest first, each with its place in `messages`. */
export function unansweredOf<Time>({
  status,
  messages = [],
  repliedTo = 0,
}: Discussion<Time> & { readonly status: string }): (QuestionMessage<Time> & { readonly index: number })[] {
  if (status !== 'pending') return [];
  return messages.flatMap((message, index) =>
    index >= repliedTo && message.from === 'user' ? [{ ...message, index }] : [],
  );
}

/** How many more messages fit. A place is kept for the reply to each that waits for one. */
export function roomForMessages(question: Discussion<unknown> & { readonly status: string }): number {
  return LIMITS.messages - (question.messages?.length ?? 0) - unansweredOf(question).length;
}

export function awaitsReply(question: Discussion<unknown> & { readonly status: string }): boolean {
  return unansweredOf(question).length > 0;
}

// What each person did about a question, read from its responses.
import type { Answer } from './question-types/index.ts';
import type { QuestionResponse, Responded } from './responses.ts';

/** What one person did, and the words that came with it. */
export interface Deed {
  by: string;
  did: 'answered' | 'approved' | 'denied' | 'skipped';
  text?: string;
}

/** One for each response, in their order. On the wire, the response that answered the question does not repeat its answer. */
export function deedsOf(question: { answer?: Answer; responses?: readonly QuestionResponse<unknown>[] }): Deed[] {
  return (question.responses ?? []).map(({ by, skipped, answer = question.answer }) => {
    if (skipped) return { by, did: 'skipped' };
    const { approved, text } = answer ?? {};
    return { by, did: approved === undefined ? 'answered' : approved ? 'approved' : 'denied', ...(text && { text }) };
  });
}

/** For the agent. With one response, the answer says it all. */
export function deedsOfSeveral(question: Parameters<typeof deedsOf>[0]): { responses?: Deed[] } {
  const responses = deedsOf(question);
  return responses.length > 1 ? { responses } : {};
}

/** The people whose word ended a question: who answered or approved it, who denied it, or who skipped it. */
export function decidersOf<Time>({ status, responses }: Pick<Responded<Time>, 'status' | 'responses'>): string[] {
  return deedsOf({ responses })
    .filter(({ did }) => (did === 'approved' ? 'answered' : did) === status)
    .map(({ by }) => by);
}

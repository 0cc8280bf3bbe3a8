import type { QuestionResponse, Responded } from './responses.ts';

/** The people whose word ended a question: who answered or approved it, who denied it, or who skipped it. */
export function decidersOf<Time>({ status, responses = [] }: Pick<Responded<Time>, 'status' | 'responses'>): string[] {
  const outcomeOf = ({ skipped, answer }: QuestionResponse<Time>): string =>
    skipped ? 'skipped' : answer?.approved === false ? 'denied' : 'answered';
  return responses.filter((response) => outcomeOf(response) === status).map(({ by }) => by);
}

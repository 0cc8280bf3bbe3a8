// A response that no longer counts leaves `responses`, so that nothing which reads those can take it for a decision.
import type { StoredResponse } from './endings.ts';
import type { LapsedResponse } from './responses.ts';
import type { QuestionRecord } from './types.ts';

/** People can edit in turn, or leave and come back, without end. */
const mostKept = 100;

/** The change that sets these responses aside. */
export function lapse(
  { responses = [], lapsedResponses = [] }: QuestionRecord,
  because: LapsedResponse['because'],
  hasLapsed: (response: StoredResponse) => boolean,
): Pick<QuestionRecord, 'responses' | 'lapsedResponses'> {
  const lapsed = responses.filter(hasLapsed).map((response) => ({ ...response, because }));
  if (lapsed.length === 0) return {};
  return {
    responses: responses.filter((response) => !hasLapsed(response)),
    lapsedResponses: [...lapsedResponses, ...lapsed].slice(-mostKept),
  };
}

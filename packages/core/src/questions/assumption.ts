// What the agent goes on with if nobody answers. It is never an answer, a response or an approval.
import type { Issue } from '../errors.ts';
import { issueAt } from '../limits.ts';
import { checkAnswer } from './answer.ts';
import { contentOf } from './content.ts';
import { filesIn } from './find-files.ts';
import type { AnswerInput, LooseQuestion } from './question-types/index.ts';
import { hasSecrets } from './secrets.ts';

/** The answer that an agent goes on with if nobody answers in time. */
export type Assumption = Pick<AnswerInput, 'selected' | 'text' | 'values'>;

/** The question and the assumption must both have passed their schemas, and the question its checks. */
export function checkAssumption(question: LooseQuestion, assume: Assumption): Issue[] {
  const refuse = (problem: string): Issue[] => [issueAt('assume', problem)];
  if (question.type === 'approval') return refuse('cannot go with an approval: only a person approves.');
  if (question.type === 'notice') return refuse('cannot go with a notice, for which nobody waits.');
  if (hasSecrets(question)) return refuse('cannot go with a secret field, since an assumption is shown and stored.');
  const content = contentOf(question);
  if (filesIn(content, assume).length > 0) return refuse('cannot hold a file.');
  return checkAnswer(content, assume).map((issue) => ({
    ...issue,
    field: `assume.${issue.field}`,
    message: `assume is not a valid answer: ${issue.message}`,
  }));
}

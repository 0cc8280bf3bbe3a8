import type { Issue } from '../errors.ts';
import { issueAt } from '../limits.ts';
import { checkAnswerLimits } from './answer-limits.ts';
import { type Answer, type AnswerInput, answerRulesOf, type QuestionInput } from './question-types/index.ts';
import type { AllowsFiles, AnswerRules } from './question-types/question-type.ts';

/** The parts of an answer that only some types take. */
const specialParts: readonly (keyof AnswerInput)[] = ['values', 'approved', 'remember'];

/** Everything that keeps `answer` from answering `question`. Each issue's field starts with the name of a part of it. */
export function checkAnswer(question: QuestionInput, answer: AnswerInput): Issue[] {
  const rules = answerRulesOf(question);
  if (!rules) return [issueAt('selected', 'cannot answer this type of question. Upgrade askuser.')];
  const issues = checkAnswerLimits(answer);
  for (const part of specialParts) {
    if (answer[part] === undefined || rules.takes?.includes(part)) continue;
    issues.push(issueAt(part, `is not accepted by a question of the type "${question.type}".`));
  }
  if (answer.files?.length && !(question as AllowsFiles).allowFiles)
    issues.push(issueAt('files', 'needs a question with allowFiles.'));
  if (issues.length === 0) rules.checkAnswer(issues, question, answer);
  return issues;
}

/** A valid answer, as it is kept. */
export function toAnswer(question: QuestionInput, answer: AnswerInput): Answer {
  const kept = (answerRulesOf(question) as AnswerRules<QuestionInput>).toAnswer(question, answer);
  return answer.files?.length ? { ...kept, files: answer.files as never } : kept;
}

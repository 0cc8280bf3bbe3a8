import type { Issue } from '../errors.ts';
import { checkJson, isRecord } from '../input/json.ts';
import { checkText, issueAt, LIMITS, overLimit } from '../limits.ts';
import { type Answer, type AnswerInput, answerRulesOf, type QuestionInput } from './question-types/index.ts';
import type { AllowsFiles, AnswerRules } from './question-types/question-type.ts';

/** The parts of an answer that only some types take. */
const specialParts: readonly (keyof AnswerInput)[] = ['values', 'approved', 'remember'];

/** What can be checked without knowing the question. */
export function checkAnswerLimits(answer: AnswerInput, maxNesting: number = LIMITS.nesting): Issue[] {
  const { selected, text, values } = answer;
  const issues: Issue[] = [];
  checkText(issues, 'text', text, LIMITS.answerText);
  if (values !== undefined) checkValuesLimits(issues, values, maxNesting);
  if (!Array.isArray(selected)) return issues;
  if (selected.length > LIMITS.options)
    issues.push(overLimit('selected', LIMITS.options, selected.length, 'items long'));
  else for (const [index, id] of selected.entries()) checkText(issues, `selected[${index}]`, id, LIMITS.optionId);
  return issues;
}

function checkValuesLimits(issues: Issue[], values: unknown, maxNesting: number): void {
  if (!isRecord(values)) return void issues.push(issueAt('values', 'must be an object, by field id.'));
  const ids = Object.keys(values);
  // A few too many are each named later, as unknown.
  if (ids.length > 2 * LIMITS.fields)
    return void issues.push(overLimit('values', LIMITS.fields, ids.length, 'items long'));
  for (const id of ids) checkJson(issues, `values.${id.slice(0, 64)}`, values[id], LIMITS.jsonValueBytes, maxNesting);
}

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
  return answer.files?.length ? { ...kept, files: answer.files as Answer['files'] } : kept;
}

// Apart from answer.ts, because every page loads this, and only one with fields needs the rules of each type.
import type { Issue } from '../errors.ts';
import { checkJson, isRecord } from '../input/json.ts';
import { checkText, issueAt, LIMITS, overLimit } from '../limits.ts';
import type { AnswerInput } from './question-types/index.ts';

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

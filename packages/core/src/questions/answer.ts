import type { Issue } from '../errors.ts';
import { checkText, isBlank, issueAt, LIMITS, overLimit } from '../limits.ts';
import type { Answer, AnswerInput, QuestionInput } from './types.ts';

/** What can be checked without knowing the question. */
export function checkAnswerLimits({ selected, text }: AnswerInput): Issue[] {
  const issues: Issue[] = [];
  checkText(issues, 'text', text, LIMITS.answerText);
  if (!Array.isArray(selected)) return issues;
  if (selected.length > LIMITS.options)
    issues.push(overLimit('selected', LIMITS.options, selected.length, 'items long'));
  else for (const [index, id] of selected.entries()) checkText(issues, `selected[${index}]`, id, LIMITS.optionId);
  return issues;
}

/** Everything that keeps `answer` from answering `question`. Each issue's field starts with `selected` or `text`. */
export function checkAnswer(question: QuestionInput, answer: AnswerInput): Issue[] {
  const issues = checkAnswerLimits(answer);
  if (issues.length > 0) return issues;
  const { selected = [], text = '' } = answer;
  const hasText = !isBlank(text);

  for (const [index, id] of selected.entries()) {
    if (!question.options?.some((option) => option.id === id)) {
      issues.push(issueAt('selected', `holds ${JSON.stringify(id)}, which is not one of the options.`));
    } else if (selected.indexOf(id) < index) issues.push(issueAt('selected', `holds ${JSON.stringify(id)} twice.`));
  }
  if (question.type !== 'text' && selected.length === 0 && !(question.allowOther && hasText)) {
    issues.push(
      issueAt('selected', `must hold at least one option${question.allowOther ? ', unless text is given' : ''}.`),
    );
  }
  if (question.multiple === false && selected.length > 1) {
    issues.push(overLimit('selected', 1, selected.length, 'items long'));
  }
  if ((question.type === 'text' || question.textRequired) && !hasText)
    issues.push(issueAt('text', 'must not be blank.'));
  if (question.type === 'choice' && !question.allowOther && text !== '') {
    issues.push(issueAt('text', 'is not accepted: this question takes options only.'));
  }
  return issues;
}

/** A valid answer as it is kept: ids in the order of the options, and text as typed. An empty field is no text. */
export function toAnswer(question: QuestionInput, { selected = [], text }: AnswerInput): Answer {
  const ordered = (question.options ?? []).map((option) => option.id).filter((id) => selected.includes(id));
  return text ? { selected: ordered, text } : { selected: ordered };
}

import type { AnswerInput, ApprovalQuestionInput, Field } from '@askuser/client/node';
import { checkAnswer, editsIn, revealInvisible } from '@askuser/core';
import { askForField } from '../fields/ask-field.ts';
import type { Choice, Prompts } from '../prompt-types.ts';
import { actionLines } from './action-lines.ts';
import type { QuestionType } from './question-type.ts';

type Step = 'approve' | 'grant' | 'deny' | 'comment' | 'undo' | Field;

export const approval: QuestionType<ApprovalQuestionInput> = {
  async ask(question, prompts) {
    const isAllShown = await prompts.showAttachments();
    if (!isAllShown)
      prompts.warn('This cannot be approved until every attachment is shown. Esc, then Back, tries again.');
    const { action, remember } = question;
    let comment: string | undefined;
    for (;;) {
      const values = editsIn(question, Object.fromEntries(prompts.values));
      const isEdited = Object.keys(values).length > 0;
      prompts.listing(`Action: ${action.name}`, actionLines(action, values));
      if (comment) prompts.say(`Your comment: ${comment}`);
      const step = await prompts.chooseOne('Decide', stepsFor(question, isAllShown, isEdited));
      if (step === undefined) return undefined;
      if (step === 'deny') return deny(question, prompts);
      if (step === 'undo') prompts.values.clear();
      else if (step === 'comment')
        comment = (await prompts.text('Your comment', { placeholder: question.placeholder })) ?? comment;
      else if (typeof step === 'object') await edit(step, question, prompts);
      else {
        if (step === 'grant') prompts.listing('From now on, also allow', [{ text: remember ?? '' }]);
        // Arrows and Enter come by habit, from other questions. A word does not.
        if (
          await prompts.confirm(`Type yes to approve ${revealInvisible(action.name)}${isEdited ? ', as edited' : ''}`)
        )
          return {
            approved: true,
            ...(isEdited && { values }),
            ...(step === 'grant' && { remember: true }),
            ...wordsOf(comment),
          };
        prompts.warn('Not approved.');
      }
    }
  },
  summaryOf(question, { input = {}, text }) {
    const edits = Object.entries(
      editsIn(question, Object.fromEntries((question.fields ?? []).map(({ id }) => [id, input[id]]))),
    );
    const changes = edits.map(([id, value]) => `${id} ${JSON.stringify(value)}`).join(', ');
    return [`approved ${question.action.name}${changes && ` with ${changes}`}`, text].filter(Boolean).join(': ');
  },
};

function stepsFor(
  { fields = [], remember, noComment }: ApprovalQuestionInput,
  isAllShown: boolean,
  isEdited: boolean,
): Choice<Step>[] {
  const steps: Choice<Step>[] = [];
  if (isAllShown) steps.push({ value: 'approve', label: isEdited ? 'Approve as edited' : 'Approve' });
  steps.push({ value: 'deny', label: 'Deny' });
  if (isAllShown && remember !== undefined && !isEdited)
    steps.push({ value: 'grant', label: `Approve, and allow from now on: ${revealInvisible(remember)}` });
  steps.push(...fields.map((field) => ({ value: field, label: `Edit ${field.label}` })));
  if (isEdited) steps.push({ value: 'undo', label: 'Undo my edits' });
  if (!noComment) steps.push({ value: 'comment', label: 'Add a comment' });
  return steps;
}

async function edit(field: Field, question: ApprovalQuestionInput, prompts: Prompts): Promise<void> {
  const { id } = field;
  const current = prompts.values.has(id) ? prompts.values.get(id) : question.action.input[id];
  const entry = await askForField(field, current, prompts, (value) => {
    // Left out, it would keep the action's value, which is not what emptying it says.
    if (value === undefined) return 'must be filled in.';
    const [issue] = checkAnswer(question, { approved: true, values: { [id]: value } });
    return issue?.message.replace(`${issue.field} `, '');
  });
  if (entry) prompts.values.set(id, entry.value);
}

async function deny({ placeholder }: ApprovalQuestionInput, prompts: Prompts): Promise<AnswerInput | undefined> {
  const reason = await prompts.text('Give a reason, or press Enter to deny', { placeholder });
  return reason === undefined ? undefined : { approved: false, ...wordsOf(reason) };
}

function wordsOf(text: string | undefined): { text?: string } {
  return text?.trim() ? { text } : {};
}

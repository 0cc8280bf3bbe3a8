import type { AnswerInput, ApprovalQuestionInput, Field, GrantOffer, Question } from '@askuser/client/node';
import { checkAnswer, editsIn, grantOffersOf, revealInvisible } from '@askuser/core';
import { writeGrantSpan } from '@askuser/core/grant-terms';
import { answerOfValues, isOpenAct } from '@askuser/core/present';
import { askForField } from '../fields/ask-field.ts';
import type { Choice, Prompts } from '../prompt-types.ts';
import { actionLines } from './action-lines.ts';

type Step = 'approve' | GrantOffer | 'deny' | 'comment' | 'undo' | Field;

export async function askApproval(
  question: Question & ApprovalQuestionInput,
  prompts: Prompts,
): Promise<AnswerInput | undefined> {
  const isAllShown = await prompts.showAttachments();
  if (!isAllShown)
    prompts.warn('This cannot be approved until every attachment is shown. Esc, then Back, tries again.');
  const { action } = question;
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
    else if (typeof step === 'object' && 'id' in step) await edit(step, question, prompts);
    else {
      if (step !== 'approve') describeGrant(question, step, prompts);
      // Arrows and Enter come by habit, from other questions. A word does not.
      if (await prompts.confirm(`Type yes to approve ${revealInvisible(action.name)}${isEdited ? ', as edited' : ''}`))
        return {
          approved: true,
          ...(isEdited && { values }),
          ...(step !== 'approve' && { remember: step.text }),
          ...(comment?.trim() && { text: comment }),
        };
      prompts.warn('Not approved.');
    }
  }
}

function describeGrant({ grantMs }: Question, { text, everywhere }: GrantOffer, prompts: Prompts): void {
  prompts.listing(`From now on, also allow${everywhere ? ', in every workflow' : ''}`, [{ text }]);
  if (grantMs) prompts.say(`It lasts up to ${writeGrantSpan(grantMs)}.`);
  const count = prompts.alsoApproves(text);
  if (count === 0) prompts.say('Any like it that are waiting are approved too.');
  else prompts.warn(`This also approves ${count === 1 ? '1 other that is' : `${count} others that are`} waiting.`);
}

function stepsFor(question: Question & ApprovalQuestionInput, isAllShown: boolean, isEdited: boolean): Choice<Step>[] {
  const fields = (isOpenAct(question, 'edit') && question.fields) || [];
  const steps: Choice<Step>[] = [];
  if (isAllShown) steps.push({ value: 'approve', label: isEdited ? 'Approve as edited' : 'Approve' });
  steps.push({ value: 'deny', label: 'Deny' });
  for (const offer of isAllShown && !isEdited && isOpenAct(question, 'grant') ? grantOffersOf(question) : []) {
    const where = offer.everywhere ? ', in every workflow' : '';
    steps.push({ value: offer, label: `Approve, and allow from now on${where}: ${revealInvisible(offer.text)}` });
  }
  steps.push(...fields.map((field) => ({ value: field, label: `Edit ${field.label}` })));
  if (isEdited) steps.push({ value: 'undo', label: 'Undo my edits' });
  if (isOpenAct(question, 'comment')) steps.push({ value: 'comment', label: 'Add a comment' });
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

async function deny(question: ApprovalQuestionInput, prompts: Prompts): Promise<AnswerInput | undefined> {
  const text = await prompts.text('Give a reason, or press Enter to deny', { placeholder: question.placeholder });
  return text === undefined ? undefined : answerOfValues(question, { text });
}

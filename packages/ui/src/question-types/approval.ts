import { type ApprovalQuestionInput, checkAnswer, grantOffersOf, hasAct, LIMITS } from '@askuser/core';
import { createForm, type FormField } from '../form/form.ts';
import { formFieldOf, isKnownField, valuesOf } from './fields.ts';
import type { QuestionType } from './question-type.ts';

export const approval: QuestionType<ApprovalQuestionInput> = {
  isKnown: ({ fields = [] }) => fields.every(isKnownField),
  // The answer has no `approved`, so the server refuses it as it is. Only the controller's `approve` adds that.
  formOf(question, draft, locale) {
    const comment = createForm({ type: 'text', question: '' }, draft, {
      kind: 'comment',
      value: draft.text,
      isRequired: false,
    });
    // A blank text question is refused, but a blank comment is only left out.
    const text = draft.text.trim() && comment.answer.text;
    const problems = text ? comment.problems : {};
    const fields = ((hasAct(question, 'edit') && question.fields) || []).map((field) =>
      checkedEdit(question, formFieldOf(field, question.action.input[field.id], draft, locale)),
    );
    const edits = fields.filter(({ isChanged }) => isChanged);
    const isOffered = edits.length === 0;
    const offers = hasAct(question, 'grant') ? grantOffersOf(question) : [];
    const picked = offers.find(({ text }) => text === draft.grantText) ?? offers[0];
    const grant = picked && {
      ...picked,
      offers,
      isOffered,
      isChosen: isOffered && draft.isGrantChosen === true,
      choose: (isGrantChosen: boolean, grantText = picked.text) => ({ ...draft, isGrantChosen, grantText }),
    };
    const answer = {
      ...(!isOffered && { values: valuesOf(edits) }),
      ...(text && { text }),
      ...(grant?.isChosen && { remember: offers.length > 1 ? grant.text : true }),
    };
    return {
      ...comment,
      fields,
      grant,
      answer,
      problems,
      isValid: !problems.text && fields.every(({ problem }) => !problem),
    };
  },
  renderLead: (controls, { action }) => controls.action(action),
  renderFields: (controls, question) => [
    controls.grant(),
    controls.textField(hasAct(question, 'comment') ? 'reasonField' : 'denialField'),
  ],
  renderButtons: (controls) => controls.decisionButtons(),
};

/** The action's own value needs no check, and an edit must also keep its JSON type and the action's size. */
function checkedEdit(question: ApprovalQuestionInput, field: FormField): FormField {
  if (!field.isChanged) return { ...field, problem: undefined };
  if (field.problem) return field;
  const [issue] = checkAnswer(question, { approved: true, values: valuesOf([field]) });
  if (!issue) return field;
  return {
    ...field,
    problem: issue.limit ? { label: 'textTooLong', limit: LIMITS.actionBytes } : { label: 'typeChanged' },
  };
}

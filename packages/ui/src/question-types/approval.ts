import { type ApprovalQuestionInput, grantOffersOf, hasAct } from '@askuser/core';
import { createForm } from '../form/form.ts';
import type { QuestionType } from './question-type.ts';

export const approval: QuestionType<ApprovalQuestionInput> = {
  isKnown: ({ fields = [] }, logic) => fields.every(logic.isKnownField),
  // The answer has no `approved`, so the server refuses it as it is. Only the controller's `approve` adds that.
  formOf(question, draft, locale, logic) {
    const comment = createForm({ type: 'text', question: '' }, draft, {
      kind: 'comment',
      value: draft.text,
      isRequired: false,
    });
    // A blank text question is refused, but a blank comment is only left out.
    const text = draft.text.trim() && comment.answer.text;
    const problems = text ? comment.problems : {};
    const fields = logic?.fieldsOf(question, draft, locale) ?? [];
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
      ...(!isOffered && { values: logic?.valuesOf(edits) }),
      ...(text && { text }),
      ...(grant?.isChosen && { remember: offers.length > 1 ? grant.text : true }),
    };
    return {
      ...comment,
      fields,
      grant,
      answer,
      problems,
      // The draft may hold edits, which the person must see before they approve with or without them.
      isValid:
        !problems.text &&
        (Boolean(logic) || !Object.keys(draft.fields ?? {})[0]) &&
        fields.every(({ problem }) => !problem),
    };
  },
  renderLead: (controls, { action }) => controls.action(action),
  renderFields: (controls, question) => [
    controls.grant(),
    controls.textField(hasAct(question, 'comment') ? 'reasonField' : 'denialField'),
  ],
  renderButtons: (controls) => controls.decisionButtons(),
};

export { AskUser } from './ask-user.ts';
export { AskUserInline, type AskUserInlineProps } from './ask-user-inline.ts';
export { type UseAskUser, useAskUser } from './use-ask-user.ts';
export type { AskUserProps } from './use-element.ts';
export { type UseQuestionForm, useQuestionForm } from './use-question-form.ts';

// Importing this touches no DOM, so a server can do it. The element is in `askuser/ui/element`.
export { alsoApprovedBy } from '@askuser/core/grant-terms';
export { createFormController } from './controller/create.ts';
export type { FormController, FormControllerOptions, FormState } from './controller/types.ts';
export type { AskUserElement, SwitchDetail } from './element/ask-user.ts';
export type { AskUserInlineElement } from './element/ask-user-inline.ts';
export { labelsFor } from './form/all-labels.ts';
export { type Countdown, countdownOf } from './form/countdown.ts';
export {
  type Draft,
  emptyDraft,
  type Form,
  type FormField,
  type FormFile,
  type FormFiles,
  type FormProblems,
  type TextField,
} from './form/form.ts';
export { fillLabel, type Labels } from './form/labels.ts';
export { writeAssumption } from './question-types/assumption.ts';
export { formOf } from './question-types/index.ts';

// Nothing here touches the DOM, so a server can import it. The element is in `askuser/ui/element`.
export type { AskUserElement, SwitchDetail } from './element/ask-user.ts';
export { type Countdown, countdownOf } from './model/countdown.ts';
export { type Draft, emptyDraft, type Form, type FormProblems, formOf, type TextField } from './model/form.ts';
export { fillLabel, type Labels, labelsFor } from './model/labels.ts';

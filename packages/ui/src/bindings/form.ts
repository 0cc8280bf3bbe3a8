// What `useQuestionForm` is in any framework.
import type { FormController } from '../controller/types.ts';

export type FormActions = Omit<FormController, 'subscribe' | 'getState' | 'guard'>;

/** With no controller they do nothing, as a controller's own do while its question is unknown. */
export function formActions(current: () => FormController | undefined): FormActions {
  return {
    edit: (change) => current()?.edit(change),
    submit: () => current()?.submit() ?? false,
    approve: () => current()?.approve() ?? false,
    deny: () => current()?.deny() ?? false,
    skip: () => current()?.skip(),
    extend: () => current()?.extend(),
    typeMessage: (text) => current()?.typeMessage(text),
    sendMessage: () => current()?.sendMessage() ?? false,
    stopUpload: () => current()?.stopUpload(),
    loadAttachments: () => current()?.loadAttachments(),
    markDrawn: (part, isShown) => current()?.markDrawn(part, isShown),
    dismiss: () => current()?.dismiss(),
  };
}

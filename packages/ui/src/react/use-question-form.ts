import type { UserClient } from '@askuser/client';
import { useMemo } from 'react';
import { type FormActions, formActions } from '../bindings/form.ts';
import { checkFormOptions, createFormController } from '../controller/create.ts';
import type { FormController, FormControllerOptions, FormState } from '../controller/types.ts';
import { useStore } from './use-store.ts';

/** What `useQuestionForm` returns. */
export interface UseQuestionForm extends FormActions {
  /** Undefined until the question is known, and on a server. */
  readonly state: FormState | undefined;
  /** Give it to your form as its `ref`. It guards against clicks and keys that were meant for something else. */
  readonly formRef: (element: HTMLElement | null) => void;
}

/**
 * One question's form controller, for a form that you draw yourself. The client and the id may be undefined for now.
 *
 * @example
 * const { state, approve, formRef } = useQuestionForm(user, id);
 * const form = state && <form ref={formRef}>…<button type="button" onClick={approve}>Approve</button></form>;
 */
export function useQuestionForm(
  client: UserClient | null | undefined,
  id: string | null | undefined,
  options: FormControllerOptions = {},
): UseQuestionForm {
  checkFormOptions(options);
  const { locale } = options;
  // A controller with no subscriber holds nothing, so React may make one and throw it away.
  const { controller, ...members } = useMemo(() => {
    const controller = client && id ? createFormController(client, id, { locale }) : undefined;
    return { controller, formRef: guardingRef(controller), ...formActions(() => controller) };
  }, [client, id, locale]);
  return { state: useStore(controller), ...members };
}

/** React 18 ignores what a ref returns, and calls it with null instead. */
function guardingRef(controller: FormController | undefined): UseQuestionForm['formRef'] {
  let unguard: (() => void) | undefined;
  return (element) => {
    unguard?.();
    unguard = element ? controller?.guard(element) : undefined;
  };
}

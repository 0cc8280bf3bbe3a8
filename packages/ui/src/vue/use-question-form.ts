import type { UserClient } from '@askuser/client';
import { type ComputedRef, computed, type MaybeRefOrGetter, shallowRef, toRaw, toValue, watch } from 'vue';
import { type FormActions, formActions } from '../bindings/form.ts';
import { checkFormOptions, createFormController } from '../controller/create.ts';
import type { FormController, FormControllerOptions, FormState } from '../controller/types.ts';
import { onceMounted } from './once-mounted.ts';

/** What `useQuestionForm` returns. */
export interface UseQuestionForm extends FormActions {
  /** Undefined until the question is known, and on a server. */
  readonly state: ComputedRef<FormState | undefined>;
  /** Give it to your form as its `:ref`. It guards against clicks and keys that were meant for something else. */
  readonly formRef: (element: unknown) => void;
}

/**
 * One question's form controller, for a form that you draw yourself. The client and the id may be refs or getters, and
 * undefined for now. It stops when the component or effect scope ends.
 *
 * @example
 * const { state, submit, formRef } = useQuestionForm(user, () => id);
 */
export function useQuestionForm(
  client: MaybeRefOrGetter<UserClient | null | undefined>,
  id: MaybeRefOrGetter<string | null | undefined>,
  options?: FormControllerOptions,
): UseQuestionForm {
  checkFormOptions(options);
  const controller = shallowRef<FormController>();
  const state = shallowRef<FormState>();
  const element = shallowRef<HTMLElement | null>(null);

  onceMounted(() =>
    watch(
      [() => toRaw(toValue(client)), () => toValue(id)],
      ([client, id], _previous, onCleanup) => {
        controller.value = client && id ? createFormController(client, id, options) : undefined;
        state.value = undefined;
        if (controller.value) onCleanup(controller.value.subscribe((next) => (state.value = next)));
      },
      { immediate: true },
    ),
  );
  watch(
    [controller, element],
    ([controller, element], _previous, onCleanup) => controller && element && onCleanup(controller.guard(element)),
    { flush: 'post' },
  );

  return {
    state: computed(() => state.value),
    formRef(given) {
      element.value = given as HTMLElement | null;
    },
    ...formActions(() => controller.value),
  };
}

// Apart from the controller, because the element must not carry the logic of fields.
import type { UserClient } from '@askuser/client';
import { checkOptions } from '@askuser/core';
import { fieldLogic } from '../question-types/field-logic.ts';
import { Controller } from './controller.ts';
import type { FormController, FormControllerOptions } from './types.ts';

/**
 * All that the element does for one question, with no rendering: the draft, the countdown, sending, being offline, the
 * ending, and the guard against stray input.
 *
 * @example
 * const controller = createFormController(user, id);
 * const stop = controller.subscribe((state) => console.log(state?.form));
 * controller.edit((form) => form.choose('aws', true));
 * controller.submit();
 */
export function createFormController(client: UserClient, id: string, options?: FormControllerOptions): FormController {
  checkFormOptions(options);
  return new Controller(client, id, () => ({ fieldLogic }), options);
}

/** The bindings call it too, since they make no controller until there is a question. */
export function checkFormOptions(options: FormControllerOptions | undefined): void {
  checkOptions(options, { locale: 1 });
}

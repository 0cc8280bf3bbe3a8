import type { Draft, Form } from '../form/form.ts';
import type { FieldLogic } from './question-type.ts';

/** Until the logic of files has come, a draft that has some cannot be sent: they would be left out. */
export function withAllowedFiles(
  { allowFiles }: { allowFiles?: boolean | undefined },
  form: Form,
  draft: Draft,
  logic?: FieldLogic | null,
): Form {
  if (allowFiles && logic) return logic.withFiles(form, draft);
  return draft.files?.length ? { ...form, isValid: false } : form;
}

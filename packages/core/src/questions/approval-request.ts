// An approval as a program asks for it, and the question that is posted for it.
import { type Issue, throwIfInvalid } from '../errors.ts';
import { isRecord } from '../input/json.ts';
import { issueAt, LIMITS } from '../limits.ts';
import type { Attached } from './attachments.ts';
import type { Field } from './field-types/index.ts';
import type { Action, ApprovalQuestionInput } from './question-types/approval.ts';

/** A top-level key of the input, which is typed by its value; or a whole field, for bounds and a label. */
export type Editable<Input> =
  | (keyof Input & string)
  | (Exclude<Field, { type: 'secret' }> & { id: keyof Input & string; optional?: false; allowOther?: false });

/** What `askApproval` asks a person to approve. */
export interface ApprovalRequest<Input extends object = Record<string, unknown>, Edits = readonly Editable<Input>[]>
  extends Pick<ApprovalQuestionInput, 'question' | 'context' | 'markdown' | 'placeholder' | 'remember' | 'noComment'>,
    Attached {
  /** What is to be done: its `name`, and all of its `input`. */
  readonly action: Action<Input>;
  /**
   * What the person may change before approving. Up to 20 top-level keys of the input, or whole fields. An edit cannot
   * change a value's JSON type, or make text blank. So a field must fit its value, and cannot be `optional`, a secret,
   * or have `allowOther` or another `initial`.
   */
  readonly editable?: Edits;
}

export function toApprovalQuestion(request: ApprovalRequest): ApprovalQuestionInput {
  if (!isRecord(request as unknown)) throwIfInvalid([issueAt('The request', 'must be an object.')]);
  const { editable = [], ...rest } = request;
  const input = request.action?.input;
  const issues: Issue[] = [];
  if ('fields' in request) issues.push(issueAt('fields', 'is not a field of this request. Use editable.'));
  if (!Array.isArray(editable)) issues.push(issueAt('editable', 'must be a list of keys or fields.'));
  throwIfInvalid(issues);
  if (editable.length === 0 || !isRecord(input)) return { ...rest, type: 'approval' };

  const fields = editable.map((edit, index) => {
    if (typeof edit !== 'string') return edit;
    if (!Object.hasOwn(input, edit) || input[edit] === undefined)
      issues.push(issueAt(`editable[${index}]`, `is ${JSON.stringify(edit)}, which is not a key of action.input.`));
    return fieldFor(edit, input[edit]);
  });
  throwIfInvalid(issues);
  return { ...rest, type: 'approval', fields };
}

/** A handler's default key is a hash of these fields, so a change here would ask a resumed task's person again. */
function fieldFor(id: string, value: unknown): Field {
  const named = { id, label: id };
  if (typeof value === 'number') return { ...named, type: 'number' };
  if (typeof value === 'boolean') return { ...named, type: 'boolean' };
  if (typeof value !== 'string' || value.length > LIMITS.answerText) return { ...named, type: 'json' };
  return value.includes('\n') ? { ...named, type: 'text', multiline: true } : { ...named, type: 'text' };
}

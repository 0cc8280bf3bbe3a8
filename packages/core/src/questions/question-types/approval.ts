import type { Issue } from '../../errors.ts';
import { checkJson, isRecord, isSameJson } from '../../input/json.ts';
import { checkFilledText, issueAt, LIMITS, overLimit } from '../../limits.ts';
import type { Field } from '../field-types/index.ts';
import { checkFields, fieldsShape } from '../fields.ts';
import { type GrantOffer, grantOffersOf, type Remember } from '../grant-offers.ts';
import { checkValues, toValues, type Values, type ValuesInput } from '../values.ts';
import type { AnswerRules, Prompt, QuestionType } from './question-type.ts';

/** What an agent wants to do. */
export interface Action<Input = ValuesInput> {
  readonly name: string;
  /** A JSON object, 256 KiB at most. */
  readonly input: Input;
}

/** A question that asks a person to approve an action. `askApproval` makes one. */
export interface ApprovalQuestionInput extends Prompt {
  readonly type: 'approval';
  /** What is to be done: its `name`, and all of its `input`. */
  readonly action: Action;
  /** What the person may edit. Each id is a top-level key of the action's input. */
  readonly fields?: readonly Field[];
  /**
   * Offers a grant, and says what it would cover. Or a list of up to 8, the narrowest first, for the person to pick
   * from. A new grant approves the oldest 1,000 of the waiting approvals that it covers, or about 4 MiB of them.
   */
  readonly remember?: Remember | undefined;
  /** The asker cannot pass on words that come with an approval, so the person is invited only to give a reason for a denial. */
  readonly noComment?: boolean;
}

export const approval: QuestionType<ApprovalQuestionInput> = {
  shape: (kit) => ({
    action: kit
      .object<Action>({
        name: kit.text(LIMITS.name, 'What is to be done, such as refund.'),
        input: kit.record<ValuesInput>('All that it is to be done with.'),
      })
      .optional(),
    fields: fieldsShape(kit).optional(),
    remember: kit
      .either(
        kit.text(LIMITS.label, 'What the grant would cover.'),
        kit.list(
          kit.object<GrantOffer>({ text: kit.text(LIMITS.label, 'What the grant would cover.'), everywhere: kit.flag }),
          LIMITS.grantOffers,
        ),
        'must be a text, or a list of { text, everywhere? }.',
        'Offers a grant; or all the grants that would cover this input, the narrowest first. One that is everywhere holds in every workflow.',
      )
      .optional(),
    noComment: kit.flag,
  }),
  defaults: { action: undefined, fields: undefined, remember: undefined, noComment: undefined },
  ignores: [],
  check(issues, { action, fields, remember }, maxNesting) {
    checkRemember(issues, remember);
    if (!isRecord(action)) return void issues.push(issueAt('action', 'must be an object with a name and an input.'));
    const { name, input } = action;
    checkFilledText(issues, 'action.name', name, LIMITS.name);
    if (!isRecord(input)) return void issues.push(issueAt('action.input', 'must be a JSON object.'));
    checkJson(issues, 'action.input', input, LIMITS.actionBytes, maxNesting);
    if (!Array.isArray(fields) || fields.length === 0) return;
    checkFields(issues, fields, maxNesting);
    if (issues.length > 0) return;
    for (const [index, field] of fields.entries())
      if (isRecord(field)) checkEditable(issues, `fields[${index}]`, field, input);
  },
};

export function checkRemember(issues: Issue[], remember: unknown): void {
  if (!Array.isArray(remember)) return void checkFilledText(issues, 'remember', remember, LIMITS.label);
  if (remember.length > LIMITS.grantOffers)
    return void issues.push(overLimit('remember', LIMITS.grantOffers, remember.length, 'items long'));
  const texts = remember.map((offer) => offer?.text);
  for (const [index, text] of texts.entries()) {
    const [path, first] = [`remember[${index}]`, texts.indexOf(text)];
    if (typeof text !== 'string') issues.push(issueAt(path, 'must be an object with a text.'));
    else if (first < index)
      issues.push(issueAt(`${path}.text`, `repeats remember[${first}].text. The person picks a grant by its text.`));
    else checkFilledText(issues, `${path}.text`, text, LIMITS.label);
  }
}

/** The JSON type of each field's values. `json` takes its key's. */
const jsonTypes: Record<Exclude<Field['type'], 'secret' | 'file' | 'object' | 'list'>, string | undefined> = {
  text: 'string',
  date: 'string',
  datetime: 'string',
  select: 'string',
  number: 'number',
  boolean: 'boolean',
  multiselect: 'array',
  json: undefined,
};

function checkEditable(issues: Issue[], path: string, field: Record<string, unknown>, input: ValuesInput): void {
  const { id, type, initial } = field;
  const value = typeof id === 'string' && Object.hasOwn(input, id) ? input[id] : undefined;
  const [given, needed] = [jsonTypes[type as keyof typeof jsonTypes], jsonTypeOf(value)];
  if (type === 'secret') issues.push(issueAt(`${path}.type`, 'cannot be "secret": the whole action is shown.'));
  else if (type === 'file') issues.push(issueAt(`${path}.type`, 'cannot be "file": an action holds only JSON.'));
  else if (type === 'object' || type === 'list') {
    issues.push(
      issueAt(`${path}.type`, `cannot be "${type}", which would hide the keys that it has no field for. Use "json".`),
    );
  } else if (value === undefined) {
    issues.push(issueAt(`${path}.id`, `is ${JSON.stringify(id)}, which is not a key of action.input.`));
  } else if (given && given !== needed) {
    issues.push(issueAt(`${path}.type`, `cannot be "${type}": action.input.${id} is of the JSON type ${needed}.`));
  } else if (initial !== undefined && !isSameJson(initial, value)) {
    issues.push(issueAt(`${path}.initial`, `cannot differ from action.input.${id}, which the field starts with.`));
  }
  for (const flag of ['optional', 'allowOther']) {
    if (field[flag]) issues.push(issueAt(`${path}.${flag}`, "cannot be set here: an edit keeps its key's JSON type."));
  }
}

export const approvalAnswers: AnswerRules<ApprovalQuestionInput> = {
  takes: ['approved', 'values', 'remember'],
  checkAnswer(issues, question, { selected, approved, values, remember }) {
    // A page that knows no approvals has not shown the action, and sends no `approved`.
    if (typeof approved !== 'boolean')
      issues.push(
        issueAt(
          'approved',
          'must be true or false: this is an approval. A page or client that knows no approvals is too old: upgrade askuser there.',
        ),
      );
    if (selected?.length) issues.push(issueAt('selected', 'is not accepted: an approval has no options.'));
    const edits = editsIn(question, values);
    const isEdited = Object.keys(edits).length > 0;
    if (approved === false && isEdited) issues.push(issueAt('values', 'is not accepted with a denial.'));
    else if (isEdited) checkEdits(issues, question, edits);
    if (remember === undefined || remember === false) return;
    if (!grantOffersOf(question).some(({ text }) => remember === true || remember === text))
      issues.push(issueAt('remember', 'is not offered by this approval.'));
    else if (!approved || isEdited) issues.push(issueAt('remember', 'goes only with an approval that has no edits.'));
  },
  toAnswer(question, { approved, values, text }) {
    const words = text ? { text } : undefined;
    if (approved !== true) return { selected: [], approved: false, ...words };
    return { selected: [], approved, input: editedInput(question, editsIn(question, values)), ...words };
  },
};

/** The values that change the action. One that is the action's own is no edit, even if its field would refuse it. */
export function editsIn({ action, fields = [] }: ApprovalQuestionInput, values: ValuesInput = {}): ValuesInput {
  const isAsItWas = (id: string, value: unknown): boolean =>
    value === undefined || (fields.some((field) => field.id === id) && isSameJson(value, action.input[id]));
  return Object.fromEntries(Object.entries(values).filter(([id, value]) => !isAsItWas(id, value)));
}

function checkEdits(issues: Issue[], question: ApprovalQuestionInput, edits: ValuesInput): void {
  const fields = editedFields(question, edits);
  checkValues(issues, fields, edits);
  if (issues.length > 0) return;
  for (const { id } of fields) {
    const type = jsonTypeOf(question.action.input[id]);
    if (jsonTypeOf(edits[id]) !== type) issues.push(issueAt(`values.${id}`, `must keep the JSON type ${type}.`));
  }
  checkJson(issues, 'values', editedInput(question, edits), LIMITS.actionBytes, LIMITS.nesting);
}

function editedFields({ fields = [] }: ApprovalQuestionInput, edits: ValuesInput): Field[] {
  return fields.filter(({ id }) => Object.hasOwn(edits, id));
}

function editedInput(question: ApprovalQuestionInput, edits: ValuesInput): Values {
  return { ...(question.action.input as Values), ...toValues(editedFields(question, edits), edits) };
}

function jsonTypeOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

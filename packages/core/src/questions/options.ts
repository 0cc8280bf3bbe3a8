// What the types that offer options, or take text, have in common.
import type { Issue } from '../errors.ts';
import type { Schema, SchemaKit } from '../input/schema-kit.ts';
import { checkFilledText, checkText, isBlank, issueAt, LIMITS, overLimit } from '../limits.ts';

/** One thing that a person can pick. The answer has its `id`, and the person reads its `label`. */
export interface Option<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  readonly description?: string;
  /** What choosing it would look like, shown in a fixed-width font. */
  readonly preview?: string;
  /** Shows a mark. A recommended option is never selected for the person. */
  readonly recommended?: boolean;
}

/** Options that were picked, and text that was typed. */
export type Selection<Id extends string = string> = { selected: Id[]; text?: string };

export interface SelectionInput {
  readonly selected?: readonly string[];
  readonly text?: string;
}

export interface Choices<Id extends string = string> {
  /** What the person can pick. 20 at most. */
  readonly options: readonly Option<Id>[];
  /** True, the default, shows checkboxes; false shows radio buttons. */
  readonly multiple?: boolean;
  /** When true, typed text alone is a valid answer too. False by default. */
  readonly allowOther?: boolean;
}

export function optionsShape(
  { object, list, text, flag }: SchemaKit,
  most: number = LIMITS.options,
): Schema<readonly Option[]> {
  const option = object<Option>({
    id: text(LIMITS.optionId, 'What the answer holds when this option is selected.'),
    label: text(LIMITS.label, 'What the person reads.'),
    description: text(LIMITS.description, 'Shown under the label.').optional(),
    preview: text(LIMITS.preview, 'Shown in a fixed-width font.').optional(),
    recommended: flag,
  });
  return list(option, most);
}

export function choicesShape(kit: SchemaKit) {
  return { options: optionsShape(kit).optional(), multiple: kit.flag, allowOther: kit.flag };
}

export function checkOptions(issues: Issue[], options: unknown, path = 'options', most: number = LIMITS.options): void {
  if (!Array.isArray(options)) return;
  if (options.length === 0) issues.push(issueAt(path, 'must hold at least one option.'));
  if (options.length > most) return void issues.push(overLimit(path, most, options.length, 'items long'));
  const ids = options.map((option) => option?.id);
  options.forEach((option: Option | undefined, index) => {
    checkText(issues, `${path}[${index}].preview`, option?.preview, LIMITS.preview);
    checkFilledText(issues, `${path}[${index}].id`, option?.id, LIMITS.optionId);
    checkFilledText(issues, `${path}[${index}].label`, option?.label, LIMITS.label);
    checkText(issues, `${path}[${index}].description`, option?.description, LIMITS.description);
    const first = ids.indexOf(option?.id);
    if (typeof option?.id === 'string' && first < index) {
      issues.push(issueAt(`${path}[${index}].id`, `repeats the id of options[${first}].`));
    }
  });
}

export function checkSelectedIds(issues: Issue[], options: readonly Option[], { selected = [] }: SelectionInput): void {
  for (const [index, id] of selected.entries()) {
    if (!options.some((option) => option.id === id)) {
      issues.push(issueAt('selected', `holds ${JSON.stringify(id)}, which is not one of the options.`));
    } else if (selected.indexOf(id) < index) issues.push(issueAt('selected', `holds ${JSON.stringify(id)} twice.`));
  }
}

export function checkSelection(
  issues: Issue[],
  { options, multiple, allowOther }: Choices,
  answer: SelectionInput & { readonly files?: readonly unknown[] | undefined },
): void {
  const { selected = [], text = '', files } = answer;
  checkSelectedIds(issues, options, answer);
  if (selected.length === 0 && (!allowOther || (isBlank(text) && !files?.length))) {
    issues.push(issueAt('selected', `must hold at least one option${allowOther ? ', unless text is given' : ''}.`));
  }
  if (multiple === false && selected.length > 1) issues.push(overLimit('selected', 1, selected.length, 'items long'));
}

export function requireText(issues: Issue[], { text = '' }: SelectionInput): void {
  if (isBlank(text)) issues.push(issueAt('text', 'must not be blank.'));
}

/** Ids in the order of the options, and text as typed. An empty field is no text. */
export function toPlainAnswer({ options = [] }: Partial<Choices>, { selected = [], text }: SelectionInput): Selection {
  const ordered = options.map((option) => option.id).filter((id) => selected.includes(id));
  return text ? { selected: ordered, text } : { selected: ordered };
}

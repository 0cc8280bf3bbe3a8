import {
  type AnswerInput,
  checkSelection,
  checkText,
  countCodePoints,
  type Field,
  type GrantOffer,
  type Issue,
  isBlank,
  LIMITS,
  type Option,
  type PlainQuestionInput,
} from '@askuser/core';
import type { Labels } from './labels.ts';

/** What a person has entered so far. Plain JSON, so it can be stored. */
export interface Draft {
  readonly selected: readonly string[];
  readonly isOtherChosen: boolean;
  readonly text: string;
  /** Of the fields that the person has touched, by id. */
  readonly fields?: { readonly [id: string]: Draft };
  /** The `File`s themselves are kept in memory, by these keys, so a reload loses them. */
  readonly files?: readonly { readonly key: string; readonly name: string; readonly bytes: number }[];
  /** What a long list of options is searched for, once it has been opened. */
  readonly search?: string;
  /** Stands in a stored draft for a secret that was typed. */
  readonly isNotKept?: boolean;
  /** A message to the agent, which is no part of the answer. `sentAfter` counts the messages that there were when it was sent. */
  readonly message?: { readonly text: string; readonly sentAfter?: number } | undefined;
  readonly isGrantChosen?: boolean;
  /** Which of several grants. The first by default. */
  readonly grantText?: string;
}

/** Recommended options are never chosen for the person. */
export const emptyDraft: Draft = Object.freeze({ selected: Object.freeze([]), isOtherChosen: false, text: '' });

/** Each is also the name of the label that explains it. */
export interface FormProblems {
  readonly selected?: 'chooseOne' | 'chooseSome';
  readonly text?: 'textMissing' | 'textTooLong' | 'textBroken';
}

/** The text field of a question's form. */
export interface TextField {
  /** The whole answer, a comment on the options, or the text of "Other". */
  readonly kind: 'answer' | 'comment' | 'other';
  readonly value: string;
  readonly isRequired: boolean;
  /** In code points, as the server counts. */
  readonly length: number;
  readonly limit: number;
  readonly isNearLimit: boolean;
}

/** All that is needed to draw a question with a draft. Its methods change nothing: they return the next draft. */
export interface Form {
  /** The question's type is newer than this release. The form has no controls, and is never valid. */
  readonly isUnknownType?: boolean;
  readonly control: 'checkbox' | 'radio';
  /** Empty for a text question. */
  readonly options: readonly (Option & { readonly isChosen: boolean })[];
  /** The "Other" option, where the question allows it. */
  readonly other: { readonly isChosen: boolean } | undefined;
  readonly field: TextField | undefined;
  /** A form's fields, or the editable values of an approval. */
  readonly fields?: readonly FormField[];
  /** Those of a question with `allowFiles`. */
  readonly files?: FormFiles | undefined;
  /** The grant that an approval offers. */
  readonly grant?: FormGrant | undefined;
  /** Exactly what the form shows, ready for `respond`. An approval's lacks `approved`. */
  readonly answer: AnswerInput;
  readonly problems: FormProblems;
  readonly isValid: boolean;
  choose(id: string, isChosen: boolean): Draft;
  chooseOther(isChosen: boolean): Draft;
  type(text: string): Draft;
}

export interface FieldProblem {
  /** The name of the label that explains it. */
  readonly label: keyof Labels;
  /** Fills that label. A date's bound is text. */
  readonly limit?: number | string | undefined;
}

/** One field, entered by its options or else by its text. Its methods return the whole form's next draft. */
export interface FormField extends Pick<Form, 'control' | 'options' | 'other' | 'choose' | 'chooseOther' | 'type'> {
  /** As it was asked. A boolean has the options `yes` and `no`. */
  readonly definition: Field;
  /** What its input holds. For a date or a time, that is the `value` of a native `date` or `datetime-local` input. An object's or a list's sums up what was typed in it. */
  readonly text: string;
  readonly value: unknown;
  /** Whether it differs from its `initial`, or from the action's value. */
  readonly isChanged: boolean;
  /** The number that the text was taken for, if that is written otherwise. */
  readonly readAs: string | undefined;
  /** An object or a list has its own, or else the first of those inside it. */
  readonly problem: FieldProblem | undefined;
  /** An object's fields, or a list's items. An optional object has none until it is added. */
  readonly fields?: readonly FormField[];
  /** Those of a field of the type `file`. */
  readonly files?: FormFiles;
  /** Adds an item to a list, or an optional object. Absent where that cannot be done. */
  readonly add?: (() => Draft) | undefined;
  /** Takes this item from its list, or this optional object from its form. Absent where that cannot be done. */
  readonly remove?: (() => Draft) | undefined;
  /** What its options are being searched for. It changes neither them nor the value. */
  readonly search?: string | undefined;
  searchFor(search: string): Draft;
  clear(): Draft;
  /** Puts back what it started with. */
  reset(): Draft;
}

/** The files that have been added in one place. Its methods return the whole form's next draft. */
export interface FormFiles {
  readonly items: readonly FormFile[];
  /** For the attributes of an `<input type="file">`. */
  readonly accept: string;
  readonly multiple: boolean;
  /** What keeps them from being sent, which may be that one of the `items` has a problem. */
  readonly problem: FieldProblem | undefined;
  /** Where only one is taken, it replaces what was there. What is no `File` is listed as unreadable. */
  add(files: Iterable<File | { readonly name: string }>): Draft;
  remove(key: string): Draft;
}

/** One file in a form's list of files. */
export interface FormFile {
  readonly key: string;
  readonly name: string;
  readonly bytes: number;
  /** Undefined if it could not be read, or the page has been reloaded since it was added. */
  readonly file: File | undefined;
  readonly problem: FieldProblem | undefined;
}

/** Its `text` and `everywhere` are those of the offer that was picked, or else of the first, which is the narrowest. */
export interface FormGrant extends GrantOffer {
  /** All that the person may pick from. */
  readonly offers: readonly GrantOffer[];
  /** False while the action is edited. */
  readonly isOffered: boolean;
  readonly isChosen: boolean;
  /** `text` picks one of the `offers`. */
  choose(isChosen: boolean, text?: string): Draft;
}

/** What a type of question decides about its text field. */
type TextPart = Pick<TextField, 'kind' | 'value' | 'isRequired'>;

/** A form of the question's options, if it has any, and a text field, if one is given. */
export function createForm(question: PlainQuestionInput, draft: Draft, textPart?: TextPart): Form {
  const isSingle = question.multiple === false;
  const options = (question.options ?? []).map((option) => ({
    ...option,
    isChosen: draft.selected.includes(option.id),
  }));
  const selected = options.filter(({ isChosen }) => isChosen).map(({ id }) => id);
  const other = question.allowOther ? { isChosen: draft.isOtherChosen } : undefined;
  const field = textPart && fieldOf(textPart);
  const answer = field?.value ? { selected, text: field.value } : { selected };
  const problems = problemsOf(question, answer, field, other?.isChosen ?? false);

  return {
    control: isSingle ? 'radio' : 'checkbox',
    options,
    other,
    field,
    answer,
    problems,
    isValid: !problems.selected && !problems.text,
    choose(id, isChosen) {
      if (isSingle && isChosen) return { ...draft, selected: [id], isOtherChosen: false };
      const rest = selected.filter((each) => each !== id);
      return { ...draft, selected: isChosen ? [...rest, id] : rest };
    },
    chooseOther: (isChosen) => ({ ...draft, selected: isSingle && isChosen ? [] : selected, isOtherChosen: isChosen }),
    type(text) {
      if (field?.kind !== 'other') return { ...draft, text };
      // "Other" follows the text beside it, but never at the cost of a radio button that the person has picked.
      return { ...draft, text, isOtherChosen: text !== '' && !(isSingle && selected.length > 0) };
    },
  };
}

function fieldOf(textPart: TextPart): TextField {
  const length = countCodePoints(textPart.value);
  const limit = LIMITS.answerText;
  return { ...textPart, length, limit, isNearLimit: length >= limit * 0.9 };
}

function problemsOf(
  question: PlainQuestionInput,
  answer: AnswerInput,
  field: TextField | undefined,
  isOtherChosen: boolean,
): FormProblems {
  const issues: Issue[] = [];
  if (question.type !== 'text') checkSelection(issues, question, answer);
  checkText(issues, 'text', answer.text, LIMITS.answerText);
  const problems: { -readonly [Field in keyof FormProblems]: FormProblems[Field] } = {};
  if (!isOtherChosen && issues.some((issue) => issue.field.startsWith('selected')))
    problems.selected = question.multiple === false ? 'chooseOne' : 'chooseSome';
  if (!field) return problems;
  if (field.length > field.limit) problems.text = 'textTooLong';
  else if (field.isRequired && isBlank(field.value)) problems.text = 'textMissing';
  else if (issues.some((issue) => issue.field === 'text')) problems.text = 'textBroken';
  return problems;
}

import type { Issue } from '../../errors.ts';
import type { Schema, SchemaKit } from '../../input/schema-kit.ts';
import type { FileInfo } from '../field-types/file.ts';
import type { Values, ValuesInput } from '../values.ts';

/** What every type of question has. */
export interface Prompt {
  /** What the person reads first, in 2,000 characters at most. */
  readonly question: string;
  /** Why the agent asks. Shown in a box above the form. */
  readonly context?: string;
  /** Has `context` drawn as markdown. */
  readonly markdown?: boolean;
  /** The hint in the text field. */
  readonly placeholder?: string;
}

export interface AllowsFiles {
  /** The person may add files, which can stand in for text: 10 at most, of 10 MiB each and 25 MiB in all. */
  readonly allowFiles?: boolean | undefined;
}

/** What a person gave for a question. */
export interface Answer {
  /** In the order of the options. Empty for a question that has none. */
  selected: string[];
  /** Exactly as typed. */
  text?: string;
  /** Those that came with the text, under `allowFiles`. A form's files are in its `values`. */
  files?: FileInfo[];
  /** A form's, by field id. A secret is `{ sealed }`. */
  values?: Values;
  /** An approval's. In a question's own `answer` it is never false, since a denial has no answer. */
  approved?: boolean;
  /** The approved action's input, with the person's edits. */
  input?: Values;
}

/** Stands for a file on the wire: the key under which its parts were sent. */
export interface Uploaded {
  readonly upload: string;
}

/** What a person sends. */
export interface AnswerInput {
  readonly selected?: readonly string[];
  readonly text?: string | undefined;
  /** For a question with `allowFiles`. In a form, a list of `File`s is the value of a field of the type `file`. */
  readonly files?: readonly (File | Uploaded)[] | undefined;
  /** By field id: a form's values, or an approval's edits. */
  readonly values?: ValuesInput;
  /** An approval needs it. With false, `text` is the reason. */
  readonly approved?: boolean;
  /** Gives the offered grant that has this text, or with `true` the first. It cannot go with edits. */
  readonly remember?: boolean | string;
  /** The question's `inputVersion` as it was shown to the person. Absent is 0, and a stale one is `invalid`. */
  readonly inputVersion?: number | undefined;
}

type IsFixed<Value> = [Value] extends [true | undefined] ? true : [Value] extends [false | undefined] ? true : false;
type AddedField<Input> = Exclude<keyof Input, 'type' | keyof Prompt>;
/** The fields that a type adds, but for those that can have only one value, such as `options?: undefined`. */
export type OwnField<Input> = {
  [F in AddedField<Input>]-?: IsFixed<Input[F]> extends true ? never : F;
}[AddedField<Input>];

/** What is needed to ask one type of question. The compiler holds `shape` and `defaults` to the fields of `Input`. */
export interface QuestionType<Input> {
  /** The schemas of its own fields. It is handed zod, because browsers load this module and must not pay for that. */
  shape(kit: SchemaKit): { [F in OwnField<Input>]: Schema<Input[F] | undefined> };
  /** The fields that are stored, shown and compared, each with what is filled in where it is left out. */
  readonly defaults: { [F in OwnField<Input>]: Input[F] | undefined };
  /** Other types' fields that a post may carry, and that are dropped. Any other is refused. */
  readonly ignores: readonly AddedField<Input>[];
  /** Checks limits and sense. Clients run it with no schema, so it must pass over values of the wrong type. */
  check(issues: Issue[], posted: { readonly [F in AddedField<Input>]?: unknown }, maxNesting: number): void;
}

/** What is needed to answer one type of question. It is apart from `QuestionType`, which a page does not load. */
export interface AnswerRules<Input> {
  /** What an answer may have besides `selected` and `text`. Any other part is refused. */
  readonly takes?: readonly (keyof AnswerInput)[];
  /** Says what keeps an answer that is within the limits from answering the question. */
  checkAnswer(issues: Issue[], question: Input, answer: AnswerInput): void;
  /** A valid answer, as it is kept. */
  toAnswer(question: Input, answer: AnswerInput): Answer;
}

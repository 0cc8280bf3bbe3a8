import type { Json } from '../json.ts';

export interface Option<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  readonly description?: string;
  /** Shows a mark. A recommended option is never selected for the person. */
  readonly recommended?: boolean;
}

interface Prompt {
  readonly question: string;
  /** Why the agent asks. Shown in a box above the form. */
  readonly context?: string;
  /** The hint in the text field. */
  readonly placeholder?: string;
}

interface Choices<Id extends string> {
  readonly options: readonly Option<Id>[];
  /** True, the default, shows checkboxes; false shows radio buttons. */
  readonly multiple?: boolean;
  /** When true, typed text alone is a valid answer too. False by default. */
  readonly allowOther?: boolean;
}

export interface ChoiceQuestionInput<Id extends string = string> extends Prompt, Choices<Id> {
  readonly type: 'choice';
  readonly textRequired?: false;
}

export interface TextQuestionInput extends Prompt {
  readonly type: 'text';
  readonly options?: undefined;
  readonly multiple?: undefined;
  readonly allowOther?: undefined;
  readonly textRequired?: true;
}

export interface MixedQuestionInput<Id extends string = string> extends Prompt, Choices<Id> {
  readonly type: 'mixed';
  /** False by default. */
  readonly textRequired?: boolean;
}

/** What an agent asks. */
export type QuestionInput = ChoiceQuestionInput | TextQuestionInput | MixedQuestionInput;

export type QuestionStatus = 'pending' | 'answered' | 'skipped' | 'expired' | 'cancelled';

export interface Answer {
  /** In the order of the options. Empty for a text question. */
  selected: string[];
  /** Exactly as typed. */
  text?: string;
}

/** What a person sends. */
export interface AnswerInput {
  readonly selected?: readonly string[];
  readonly text?: string;
}

/** The answer to one particular question, with its option ids as literal types. */
export type AnswerTo<Q extends QuestionInput> = {
  selected: (Q extends { options: readonly { id: infer Id }[] } ? Id : never)[];
} & ([Q] extends [{ type: 'text' } | { type: 'mixed'; textRequired: true }]
  ? { text: string }
  : { text?: string | undefined });

export type Metadata = { [key: string]: Json };

export interface QuestionFacts<Time> {
  readonly id: string;
  readonly key: string;
  readonly agent: string;
  readonly user: string;
  readonly workflow: string;
  readonly metadata?: Metadata;
  /** The task whose handler asked. */
  readonly parentId?: string;
  readonly status: QuestionStatus;
  readonly answer?: Answer;
  readonly createdAt: Time;
  readonly expiresAt: Time;
  readonly settledAt?: Time;
}

/** A question that was asked: its fields, with `multiple` and `allowOther` filled in, and what became of it. */
export type Question = QuestionInput & QuestionFacts<Date>;

/** A question on the wire: times are epoch milliseconds. */
export type WireQuestion = QuestionInput & QuestionFacts<number>;

/** A question in the store. */
export type QuestionRecord = WireQuestion & { readonly kind: 'question'; readonly tenant: string };

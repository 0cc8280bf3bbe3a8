import type {
  Answer,
  AnswerInput,
  ApprovalQuestionInput,
  Field,
  FormQuestionInput,
  QuestionInput,
} from '@askuser/core';
import type { html } from 'lit';
import type { Draft, Form, FormField } from '../form/form.ts';
import type { FormLabels } from '../form/labels.ts';

/** All that the page knows of one type of question. */
export interface QuestionType<Input> {
  /** False if a part of it is newer than this page. */
  isKnown?(question: Input, logic: FieldLogic): boolean;
  /** What the draft amounts to: the answer, and what keeps it from being sent. */
  formOf(question: Input, draft: Draft, locale: string, logic?: FieldLogic | null): Form;
  /** What comes between the context and the attachments. */
  renderLead?(controls: Controls, question: Input): unknown;
  /** What comes under the attachments. */
  renderFields(controls: Controls, question: Input): unknown;
  /** The buttons that send an answer. */
  renderButtons(controls: Controls, question: Input): unknown;
}

/** It is handed in, because the element fetches it on demand. Until then a form has no fields. */
export interface FieldLogic {
  isKnownField(field: Field): boolean;
  fieldsOf(question: FormQuestionInput | ApprovalQuestionInput, draft: Draft, locale: string): FormField[];
  valuesOf(fields: readonly FormField[]): Record<string, unknown>;
  toAnswer(question: QuestionInput, answer: AnswerInput): Answer;
  withFiles(form: Form, draft: Draft): Form;
  withFileNames(question: QuestionInput, answer: Answer): Answer;
}

/**
 * What a type draws with, for the question on screen. It is handed in, Lit's `html` too, because `formOf` loads these
 * modules, and a page that draws its own form must not pay for Lit.
 */
export interface Controls {
  readonly html: typeof html;
  readonly labels: FormLabels;
  /** The form's options, and "Other" with its text. */
  options(): unknown;
  /** The form's text field, standing alone. */
  textField(label?: keyof FormLabels): unknown;
  /** The form's fields, one under another. */
  fields(): unknown;
  /** Where files are added, if the question has `allowFiles`. */
  files(): unknown;
  /** The whole action, with the form's fields in their places. */
  action(action: ApprovalQuestionInput['action']): unknown;
  /** The offer of a grant, if there is one. */
  grant(): unknown;
  /** Ctrl+Enter presses this button and no other, so a type that does not draw it is never sent by that habit. */
  submitButton(label?: keyof FormLabels): unknown;
  /** Deny and Approve. */
  decisionButtons(): unknown;
}

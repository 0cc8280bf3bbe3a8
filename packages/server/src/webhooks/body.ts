import type { Json, Question, Task } from '@askuser/core';

/** A value as JSON carries it: each Date is ISO 8601 text. */
type Sent<Value> = Value extends Date
  ? string
  : Value extends Json
    ? Value
    : Value extends object
      ? { [Key in keyof Value]: Sent<Value[Key]> }
      : Value;

interface Body<Type extends string, Data> {
  type: Type;
  /** When it happened, in ISO 8601. */
  timestamp: string;
  tenant: string;
  data: Sent<Data>;
  /** For a webhook with `links: true`, while a question is pending: a link for each person asked, by name. */
  links?: Record<string, string>;
}

/** The JSON that a webhook is sent. Later releases may add types, so keep a default branch when you switch on one. */
export type WebhookBody =
  | Body<'question.asked' | 'question.escalated' | 'question.message' | 'question.settled', Question>
  | Body<'notice.posted' | 'notice.ended', Question>
  | Body<'question.reassigned' | 'question.regrouped' | 'question.edited' | 'question.reminded', Question>
  | Body<'task.parked' | 'task.moved' | 'task.ended', Task>;

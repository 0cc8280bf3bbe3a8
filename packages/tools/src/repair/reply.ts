import { checkText, type Issue, LIMITS, throwIfInvalid } from '@askuser/core';
import { argumentsOf, refuse } from './fields.ts';
import { example } from './question.ts';
import { prose } from './wording.ts';

/** A call of `ask_user` that answers what a person asked back. With no `reply`, it only waits again. */
export interface ModelReply {
  replyTo: string;
  reply: string | undefined;
}

/** Undefined for a call that asks. A question beside `replyTo` is not read, since strict modes make a model repeat it. */
export function repairReply(input: unknown): ModelReply | undefined {
  const fields = argumentsOf(input, example);
  const replyTo = fields.text('replyTo', 'inReplyTo')?.trim();
  if (replyTo === undefined) {
    const isLone =
      fields.any('reply') !== undefined &&
      fields.all('question', 'questions').flatMap(([, value]) => value).length === 0;
    return isLone ? refuse('replyTo', 'is required with "reply": it is the id of the "asked_back" result.') : undefined;
  }
  const reply = prose(fields, 'reply', 'response', 'message', 'text');
  const issues: Issue[] = [];
  checkText(issues, 'reply', reply, LIMITS.message);
  throwIfInvalid(issues);
  return { replyTo, reply };
}

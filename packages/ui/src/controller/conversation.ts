// Asking back. A message is kept beside the answer's draft, and is never a part of the answer.
import {
  awaitsReply,
  countCodePoints,
  isBlank,
  isOpenAct,
  LIMITS,
  type Question,
  type QuestionMessage,
} from '@askuser/core';
import type { Draft } from '../form/form.ts';
import { eraseDraft, isUntouched, loadDraft, saveDraft } from './drafts.ts';

export interface FormConversation {
  /** Oldest first. */
  readonly messages: readonly QuestionMessage[];
  /** The agent listens, there is room for a message, and the form is not being sent. */
  readonly isOpen: boolean;
  /** The message that the person is typing. */
  readonly text: string;
  readonly status: 'editing' | 'sending' | 'failed';
  /** Whether `sendMessage` would send `text`. */
  readonly canSend: boolean;
  /** `text` is over `limit`, in code points. */
  readonly isTooLong: boolean;
  readonly limit: number;
  readonly isAwaitingReply: boolean;
}

/** Empty once the question holds it, as when the page was reloaded before the server's reply. */
export function unsentMessageOf({ messages = [], user }: Question, { message }: Draft): string {
  const since = messages.slice(message?.sentAfter ?? messages.length);
  const isDelivered = since.some(({ from, by, text }) => from === 'user' && by === user && text === message?.text);
  return isDelivered ? '' : (message?.text ?? '');
}

/** Only the message is taken from `draft`: another form of this tab may have taken the question over, and saved a newer one. */
export function saveMessage(question: Question, draft: Draft): void {
  const saved = loadDraft(question);
  const next = { ...(saved ?? draft), message: draft.message };
  if (isUntouched(next)) eraseDraft(question);
  else saveDraft(question, next, saved?.sent);
}

/** Undefined if the agent neither listens nor has said anything. */
export function conversationOf(
  question: Question,
  draft: Draft,
  status: FormConversation['status'],
  isEditable: boolean,
): FormConversation | undefined {
  const { discuss, messages = [] } = question;
  if (!discuss && messages.length === 0) return undefined;
  const text = unsentMessageOf(question, draft);
  const isOpen = isEditable && isOpenAct(question, 'message');
  const limit = LIMITS.message;
  const isTooLong = countCodePoints(text) > limit;
  return {
    messages,
    isOpen,
    text,
    status: text ? status : 'editing',
    canSend: isOpen && status !== 'sending' && !isBlank(text) && !isTooLong,
    isTooLong,
    limit,
    isAwaitingReply: awaitsReply(question),
  };
}

// What a form's state says, worked out from the little that a controller holds.
import { isBlank, isLeftToOthers, isNotice, isOpenAct, isWatcher, type Question } from '@askuser/core';
import { countdownOf } from '../form/countdown.ts';
import type { Draft, Form, FormField } from '../form/form.ts';
import type { Labels } from '../form/labels.ts';
import { conversationOf, type FormConversation } from './conversation.ts';
import type { Sent } from './drafts.ts';
import type { Ending, FormPhase, FormState } from './types.ts';

type Held = 'question' | 'form' | 'phase' | 'showsProblems' | 'connection' | 'attachments' | 'needsDismissal';
type Facts = Pick<FormState, Held> & {
  readonly isAllShown: boolean;
  readonly wasPressIgnored: boolean;
  readonly draft: Draft;
  readonly messageStatus: FormConversation['status'];
};

export function stateOf(
  { isAllShown, wasPressIgnored, draft, messageStatus, ...facts }: Facts,
  now: number,
): FormState {
  const { question, form, phase } = facts;
  const countdown = countdownOf(question, now);
  const isEditable = phase.name === 'editing' || phase.name === 'failed';
  const conversation = conversationOf(question, draft, messageStatus, isEditable);
  const state = {
    ...facts,
    isEditable,
    countdown,
    conversation,
    showsProblems: facts.showsProblems && phase.name !== 'ended',
    canExtend: isEditable && isOpenAct(question, 'extend') && countdown.isLastMinute && countdown.fractionLeft > 0,
    canApprove: isEditable && isOpenAct(question, 'approve') && isAllShown,
    unsentText: [entriesOf(form, wasSubmitted(phase)), conversation?.text ?? '']
      .filter((part) => !isBlank(part))
      .join('\n'),
  };
  return { ...state, messages: messagesOf(state, wasPressIgnored) };
}

export function wasSubmitted(phase: FormPhase): boolean {
  return phase.name !== 'editing' && phase.sent !== undefined && phase.sent !== 'skip';
}

/** Secrets count too: someone may be in the middle of typing one. */
export function hasTypedText({ answer, fields = [] }: Form): boolean {
  return !isBlank(answer.text ?? '') || fields.some(({ isChanged, text }) => isChanged && !isBlank(text));
}

function entriesOf({ options, answer, fields = [] }: Form, hasPicks: boolean): string {
  const partsOf = (picks: FormField['options'], text = ''): string[] =>
    [...picks.filter(({ isChosen }) => hasPicks && isChosen).map(({ label }) => label), text].filter(
      (part) => !isBlank(part),
    );
  const lines = fields.flatMap(({ definition, isChanged, options, text }) => {
    const parts = isChanged && definition.type !== 'secret' ? partsOf(options, text) : [];
    return parts.length > 0 ? `${definition.label}: ${parts.join(', ')}` : [];
  });
  return [...lines, ...partsOf(options, answer.text)].join('\n');
}

/** The label that says what the person did. */
export function receiptOf(question: Question, sent: Sent): keyof Labels {
  if (!isNotice(question)) return `${sent}Sent`;
  return sent === 'skip' ? 'noticeDismissed' : 'replySent';
}

function whyOver(question: Question, ending: Ending): keyof Labels {
  if (isNotice(question)) return 'noticeGone';
  if (question.status === 'pending' && isLeftToOthers(question))
    return isWatcher(question) ? 'onlyWatching' : 'respondedElsewhere';
  // Not by `assumed`: the refusal of a late answer can come before the feed's news.
  return ending === 'expired' && question.assume ? 'assumed' : ending;
}

function messagesOf(state: Omit<FormState, 'messages'>, wasPressIgnored: boolean): (keyof Labels)[] {
  const { question, form, phase, connection, countdown, needsDismissal } = state;
  if (phase.name === 'sent') return [receiptOf(question, phase.sent)];
  if (phase.name === 'ended') {
    const hasEntries =
      needsDismissal || form.answer.selected?.length || form.fields?.some(({ isChanged }) => isChanged);
    const why = whyOver(question, phase.ending);
    return hasEntries && why !== 'expired' ? [why, 'notSent'] : [why];
  }
  const isSending = phase.name === 'sending';
  const isTimeUp = countdown.fractionLeft === 0;
  const messages: (keyof Labels)[] = [];
  // Past the deadline nothing can be promised, nor denied: it may be only the reply that was lost.
  if (isTimeUp && phase.name !== 'editing' && connection === 'offline') return ['sendingTooLate'];
  if (phase.name === 'editing' && wasPressIgnored) messages.push('pressIgnored');
  if (question.inputVersion) messages.push('inputChanged');
  if (phase.name === 'failed') messages.push(phase.isRefused && isNotice(question) ? 'replyRefused' : 'sendFailed');
  if (connection === 'unauthorized') messages.push('unauthorized');
  if (connection === 'offline') messages.push(isSending ? 'sendingOffline' : 'offline');
  if (isSending || !countdown.isLastMinute || isNotice(question)) return messages;
  return [...messages, isTimeUp ? 'timeUp' : question.type === 'approval' ? 'lastMinuteToApprove' : 'lastMinute'];
}

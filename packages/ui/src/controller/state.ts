// What a form's state says, worked out from the little that a controller holds.
import { isBlank, isLeftToOthers, isOpenAct, isWatcher } from '@askuser/core';
import { countdownOf } from '../form/countdown.ts';
import type { Form, FormField } from '../form/form.ts';
import type { Labels } from '../form/labels.ts';
import type { FormPhase, FormState } from './types.ts';

type Held = 'question' | 'form' | 'phase' | 'showsProblems' | 'connection' | 'attachments' | 'needsDismissal';
type Facts = Pick<FormState, Held> & { readonly isAllShown: boolean; readonly wasPressIgnored: boolean };

export function stateOf({ isAllShown, wasPressIgnored, ...facts }: Facts, now: number): FormState {
  const { question, form, phase } = facts;
  const countdown = countdownOf(question, now);
  const isEditable = phase.name === 'editing' || phase.name === 'failed';
  const state = {
    ...facts,
    isEditable,
    countdown,
    showsProblems: facts.showsProblems && phase.name !== 'ended',
    canExtend: isEditable && isOpenAct(question, 'extend') && countdown.isLastMinute && countdown.fractionLeft > 0,
    canApprove: isEditable && isOpenAct(question, 'approve') && isAllShown,
    unsentText: entriesOf(form, wasSubmitted(phase)),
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

function messagesOf(state: Omit<FormState, 'messages'>, wasPressIgnored: boolean): (keyof Labels)[] {
  const { question, form, phase, connection, countdown, needsDismissal } = state;
  if (phase.name === 'sent') return [`${phase.sent}Sent`];
  if (phase.name === 'ended') {
    const hasEntries =
      needsDismissal || form.answer.selected?.length || form.fields?.some(({ isChanged }) => isChanged);
    const leftWhy = isWatcher(question) ? 'onlyWatching' : 'respondedElsewhere';
    const why = question.status === 'pending' && isLeftToOthers(question) ? leftWhy : phase.ending;
    return hasEntries && phase.ending !== 'expired' ? [why, 'notSent'] : [why];
  }
  const isSending = phase.name === 'sending';
  const isTimeUp = countdown.fractionLeft === 0;
  const messages: (keyof Labels)[] = [];
  // Past the deadline nothing can be promised, nor denied: it may be only the reply that was lost.
  if (isTimeUp && phase.name !== 'editing' && connection === 'offline') return ['sendingTooLate'];
  if (phase.name === 'editing' && wasPressIgnored) messages.push('pressIgnored');
  if (question.inputVersion) messages.push('inputChanged');
  if (phase.name === 'failed') messages.push('sendFailed');
  if (connection === 'unauthorized') messages.push('unauthorized');
  if (connection === 'offline') messages.push(isSending ? 'sendingOffline' : 'offline');
  if (isSending || !countdown.isLastMinute) return messages;
  return [...messages, isTimeUp ? 'timeUp' : question.type === 'approval' ? 'lastMinuteToApprove' : 'lastMinute'];
}

// Whoever has approved a shared question may still deny it, until the quorum is reached.
import { styleText } from 'node:util';
import type { Question, UserClient, UserState } from '@askuser/client/node';
import { cutToFit } from '@askuser/core';
import { answerOfValues, canOnlyDeny } from '@askuser/core/present';
import { log, select, text } from '@clack/prompts';
import { oneLine } from '../printable.ts';
import { actionLines } from '../question-types/action-lines.ts';
import { howItEnded, joined } from '../team.ts';
import { type Keyboard, withoutSigns } from './keyboard.ts';
import { printListing } from './listing.ts';
import { mostRows, show } from './prompts.ts';
import { send } from './send.ts';

const longestTitle = 61;

export function stillDeniable({ responded = [] }: UserState): Question[] {
  return responded.filter(canOnlyDeny);
}

/** Lists them, and denies the one that the person picks. With no question pending, the list is where the command waits. */
export async function offerDenial(user: UserClient, keyboard: Keyboard, leave: AbortSignal): Promise<void> {
  const offered = stillDeniable(user.getState());
  const isIdle = user.getState().pending.length === 0;
  const noticesBefore = user.getState().notices;
  const over = new AbortController();
  const status = (): string =>
    user.getState().connection === 'open' ? styleText('dim', 'Ctrl+C leaves') : styleText('yellow', 'reconnecting');
  const showing = { keyboard, signal: AbortSignal.any([leave, over.signal]), status };
  const ended: Question[] = [];
  let chosen: Question | undefined;

  const stopListening = user.on('settled', (question) => {
    if (offered.some(({ id }) => id === question.id)) ended.push(question);
  });
  const stopFollowing = user.subscribe((state) => {
    const ids = stillDeniable(state).map(({ id }) => id);
    const hasNews =
      state.pending.length > 0 || state.notices.some(({ id }) => !noticesBefore.some((old) => old.id === id));
    const isListStale = ids.join() !== offered.map(({ id }) => id).join() || (isIdle && hasNews);
    // Once one is chosen, only its own ending interrupts the typing of a reason.
    if (chosen ? !ids.includes(chosen.id) : isListStale) over.abort();
  });
  let reason: string | undefined;
  try {
    const options = [
      { value: '', label: isIdle ? 'Keep waiting' : 'Back to the question' },
      ...offered.map((question) => ({ value: question.id, label: `Deny instead: ${titleOf(question)}` })),
    ];
    const title = `${isIdle ? 'No questions. ' : ''}Your approvals wait for others`;
    const id = offered.length > 0 && (await show(showing, title, select<string>, { options, maxItems: mostRows() }));
    chosen = offered.find((question) => question.id === id);
    if (chosen?.type === 'approval') {
      printListing(`Action: ${chosen.action.name}`, actionLines(chosen.action, {}));
      reason = await show(showing, 'Give a reason, or press Enter to deny for everyone', text, {});
    }
  } finally {
    stopListening();
    stopFollowing();
  }

  for (const question of ended)
    log.info(oneLine(joined(titleOf(question), howItEnded(question) ?? `It is ${question.status}.`)));
  if (chosen && over.signal.aborted && !leave.aborted) log.warn('It ended before you could deny it.');
  if (!chosen || reason === undefined) return;
  await send(user.respond(chosen.id, answerOfValues(chosen, { text: withoutSigns(reason) })), 'Denied.', leave);
}

function titleOf({ question }: Question): string {
  return cutToFit(oneLine(question), longestTitle);
}

import { styleText } from 'node:util';
import type { AnswerInput, Question, UserClient } from '@askuser/client/node';
import { cutToFit, revealBrokenContinuations } from '@askuser/core';
import { alsoApprovedBy } from '@askuser/core/grant-terms';
import { isOpenAct, type Outcome, outcomeOf, standingOf } from '@askuser/core/present';
import { log, note } from '@clack/prompts';
import { answerText } from '../answer-text.ts';
import { formatDuration } from '../duration.ts';
import { formatTime } from '../lists/table.ts';
import { oneLine, printable } from '../printable.ts';
import { dialogueOf } from '../question-types/index.ts';
import { howItEnded, joined, teamSentences } from '../team.ts';
import { attachmentsOf } from './attachments.ts';
import { stillDeniable } from './deny-instead.ts';
import type { Keyboard } from './keyboard.ts';
import { askForWayOut, type Draft, promptsFor, type Showing } from './prompts.ts';
import { progressTeller, send } from './send.ts';
import { Thread } from './thread.ts';

/** What lasts from one question to the next. */
export interface Terminal {
  keyboard: Keyboard;
  /** By question id. */
  drafts: Map<string, Draft>;
}

const lastMinuteMs = 60_000;

const endingsElsewhere: Record<Outcome, string> = {
  pending: 'You have responded elsewhere.',
  answered: 'This question was answered elsewhere.',
  approved: 'This action was approved elsewhere.',
  granted: 'This action was approved by a grant.',
  denied: 'This action was denied elsewhere.',
  skipped: 'This question was skipped elsewhere.',
  expired: 'This question has expired.',
  assumed: 'This question has expired, and the agent goes on with its assumption.',
  cancelled: 'The agent has cancelled this question.',
  unknown: 'This question is no longer known.',
};

/** Shows one question until it ends, is put off, or the person leaves. */
export async function present(
  question: Question,
  user: UserClient,
  { keyboard, drafts }: Terminal,
  leave: AbortSignal,
): Promise<'later' | 'denyInstead' | undefined> {
  const over = new AbortController();
  const signal = AbortSignal.any([leave, over.signal]);
  /** It has ended, or is shared and has this person's response. */
  let gone: Question | undefined;
  const onGone = (changed: Question): void => {
    if (changed.id !== question.id) return;
    gone = changed;
    over.abort();
  };
  const stopListening = user.on('settled', onGone);
  // A pending question can change, as when its deadline moves. Once it has ended, its last version stays on screen.
  let latest = question;
  const stopFollowing = user.subscribe(({ pending, responded = [] }) => {
    latest = pending.find(({ id }) => id === question.id) ?? latest;
    responded.forEach(onGone);
    // What is on the screen can no longer be approved, so it is drawn afresh.
    if (latest.inputVersion !== question.inputVersion) over.abort();
  });
  let remarksTold = '';
  const newRemarks = (): string => (teamSentences(latest).remarks ?? '').slice(remarksTold.length);
  const thread = new Thread(user, () => latest);
  function tellNews(): void {
    thread.tell();
    const untold = newRemarks();
    if (untold) log.warn(oneLine(untold));
    remarksTold += untold;
  }
  const status = (): string =>
    statusOf(latest, user) +
    thread.news +
    (newRemarks() && styleText('yellow', ` · ${cutToFit(oneLine(newRemarks()), 101)}`));
  const draft = drafts.get(question.id) ?? { texts: new Map(), values: new Map() };
  drafts.set(question.id, draft);
  const attachments = attachmentsOf(question, user, signal);
  const showing: Showing = {
    keyboard,
    draft,
    isShared: question.users !== undefined,
    signal,
    status,
    escapeHint: question.discuss ? 'Esc: ask back, or skip' : 'Esc offers Skip',
    showAttachments: attachments.show,
    alsoApproves: (text) => alsoApprovedBy(question, text, user.getState().pending).length,
    // An open prompt has room only for the start of what others wrote meanwhile. The whole comes before the last step.
    beforeConfirming: tellNews,
  };
  const prompts = promptsFor(showing);
  const ask = dialogueOf(question);

  let isExtending = false;
  async function extend(): Promise<void> {
    if (isExtending) return;
    isExtending = true;
    // If it is refused, the countdown goes on, and says all there is to say.
    await user.extend(question.id).catch(() => {});
    isExtending = false;
  }
  keyboard.onKey = () => {
    if (isOpenAct(latest, 'extend') && latest.expiresAt.getTime() - user.now() <= lastMinuteMs) void extend();
  };

  try {
    introduce(question);
    if (question.attachments?.length) {
      await attachments.show();
      // They may have pushed the question off the screen, and the person may have pressed keys meanwhile.
      if (!signal.aborted) log.info(styleText('bold', printable(revealBrokenContinuations(question.question))));
      await keyboard.untilQuiet(signal);
    }
    if (!ask) log.warn('This question cannot be shown here: its type is newer than this askuser.');
    while (!signal.aborted) {
      tellNews();
      const answer = await ask?.(latest, prompts);
      if (answer) {
        const sending = user.respond(
          question.id,
          { ...answer, inputVersion: question.inputVersion },
          { signal: leave, onProgress: progressTeller() },
        );
        if (!(await send(sending, confirmationOf(answer), leave))) continue;
        // If the question comes back after someone's edit, these edits must not be made again.
        drafts.delete(question.id);
        return;
      }
      thread.tell();
      const offers = {
        askBack: isOpenAct(latest, 'message'),
        later: user.getState().pending.length > 1,
        extend: isOpenAct(latest, 'extend'),
        denyInstead: stillDeniable(user.getState()).length > 0,
      };
      const way = await askForWayOut(showing, ask && offers);
      if (way === 'askBack') await thread.askBack(showing, leave);
      if (way === 'extend') void extend();
      if (way === 'later' || way === 'denyInstead') return way;
      if (way === 'skip' && (await send(user.skip(question.id), 'Skipped.', leave))) return;
    }
    if (!gone && over.signal.aborted) log.warn('The input was changed. Look at it again.');
    if (gone)
      log.warn(
        oneLine(joined(howItEnded(gone) ?? endingsElsewhere[outcomeOf(gone)], 'The agent got nothing from here.')),
      );
  } finally {
    keyboard.onKey = undefined;
    attachments.close();
    stopListening();
    stopFollowing();
  }
}

export function introduce(asked: Question): void {
  const { agent, workflow, question, context, assume, expiresAt } = asked;
  const asker = workflow === 'default' ? oneLine(agent) : `${oneLine(agent)} (${oneLine(workflow)})`;
  const lines = printable(revealBrokenContinuations(question)).split('\n');
  log.info(
    [`${asker} ${asked.type === 'notice' ? 'says' : 'asks'}:`, ...lines.map((line) => styleText('bold', line))].join(
      '\n',
    ),
  );
  const { others, skippers, later, approvals, rule, edit } = teamSentences(asked);
  for (const line of [joined(others, skippers, later), joined(approvals, rule), edit])
    if (line) log.message(oneLine(line));
  if (context) note(printable(revealBrokenContinuations(context)), 'Context');
  if (assume)
    log.warn(
      oneLine(`If you do not answer by ${formatTime(expiresAt)}, the agent goes on with: ${answerText(asked, assume)}`),
    );
}

function confirmationOf({ approved }: AnswerInput): string {
  if (approved === undefined) return 'Sent.';
  return approved ? 'Approved.' : 'Denied.';
}

function statusOf(question: Question, user: UserClient): string {
  const { pending, connection } = user.getState();
  const leftMs = question.expiresAt.getTime() - user.now();
  const { approvals } = standingOf(question);
  return [
    approvals && styleText('dim', `${approvals.by.length} of ${approvals.quorum} approvals`),
    styleText(leftMs < 30_000 ? 'yellow' : 'dim', `${formatDuration(leftMs)} left`),
    leftMs <= lastMinuteMs && isOpenAct(question, 'extend') && styleText('yellow', 'any key gives more time'),
    pending.length > 1 && styleText('dim', `${pending.length - 1} more waiting`),
    connection !== 'open' && styleText('yellow', 'reconnecting'),
  ]
    .filter(Boolean)
    .join(' · ');
}

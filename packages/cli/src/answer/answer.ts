import { AskUserError, type Question, type UserClient } from '@askuser/client';
import { isWatcher } from '@askuser/core';
import { intro, log, outro } from '@clack/prompts';
import { destinationOf, withUser } from '../connect.ts';
import { UsageError } from '../failure.ts';
import type { ConnectionFlags } from '../flags.ts';
import { actionLines } from '../question-types/action-lines.ts';
import { stopSignal, untilAborted } from '../stop-signal.ts';
import { signInAsDevice } from './as-device.ts';
import { offerDenial, stillDeniable } from './deny-instead.ts';
import { Keyboard } from './keyboard.ts';
import { printListing } from './listing.ts';
import { presentNotice } from './notice.ts';
import { introduce, present, type Terminal } from './present.ts';

export interface AnswerFlags extends ConnectionFlags {
  user?: string;
}

const onlyDevice =
  'This terminal is your only device. Once it ends, the next to sign in is trusted, whoever that is.\nTo close that for good, sign a browser in with "askuser sign-in" meanwhile.';

export async function answer(flags: AnswerFlags): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new UsageError('"askuser answer" needs a terminal. Scripts can read "askuser history --json".');
  }
  const leave = new AbortController();
  const stopped = stopSignal();
  stopped.addEventListener('abort', () => leave.abort());
  const device = await signInAsDevice(flags, stopped);
  const destination = { ...destinationOf(flags), ...(device && { token: device.token, isImplied: true }) };
  await withUser(
    flags,
    async (user) => {
      // The feed would keep trying for ever, but at the start a wrong URL or token is a mistake to report.
      await user.history({ limit: 1 });
      user.subscribe(({ connection }) => connection === 'unauthorized' && leave.abort());
      const keyboard = new Keyboard(() => leave.abort());
      intro('askuser');
      if (device?.isFirst) log.info(onlyDevice);
      try {
        await answerOneByOne(user, { keyboard, drafts: new Map() }, leave.signal);
      } finally {
        keyboard.close();
      }
      const { connection, pending } = user.getState();
      if (connection === 'unauthorized')
        throw new AskUserError(
          'unauthorized',
          device ? 'This terminal has been signed out.' : 'The token is no longer accepted.',
        );
      outro(pending.length > 0 ? `Left with ${pending.length} still waiting.` : 'Nothing is waiting.');
    },
    destination,
  );
}

async function answerOneByOne(user: UserClient, terminal: Terminal, leave: AbortSignal): Promise<void> {
  const putOff = new Set<string>();
  const noticesPutOff = new Set<string>();
  const nextNotice = (): Question | undefined => user.getState().notices.find(({ id }) => !noticesPutOff.has(id));
  const told = new Set<string>();
  const nextWatched = (): Question | undefined =>
    user.getState().responded?.find((question) => isWatcher(question) && !told.has(question.id));
  while (!leave.aborted) {
    await terminal.keyboard.untilQuiet(leave);
    const { pending, notices } = user.getState();
    if (pending.length + notices.length === 0) terminal.drafts.clear();
    if (pending.every(({ id }) => putOff.has(id))) putOff.clear();
    const question: Question | undefined = pending.find(({ id }) => !putOff.has(id));
    const [notice, watched] = [nextNotice(), nextWatched()];
    if (leave.aborted) return;
    if (question) {
      const way = await present(question, user, terminal, leave);
      if (way === 'later') putOff.add(question.id);
      if (way === 'denyInstead') await offerDenial(user, terminal.keyboard, leave);
    } else if (watched) {
      told.add(watched.id);
      introduce(watched);
      if (watched.type === 'approval') printListing(`Action: ${watched.action.name}`, actionLines(watched.action, {}));
    } else if (notice) {
      if ((await presentNotice(notice, user, terminal, leave)) === 'later') noticesPutOff.add(notice.id);
    } else if (stillDeniable(user.getState()).length > 0) await offerDenial(user, terminal.keyboard, leave);
    else if ((await untilNews(user, terminal.keyboard, () => nextNotice() ?? nextWatched(), leave)) === 'key')
      noticesPutOff.clear();
  }
}

/** A key ends the wait too, while there are notices to come back to. */
async function untilNews(
  user: UserClient,
  keyboard: Keyboard,
  nextToRead: () => Question | undefined,
  leave: AbortSignal,
): Promise<'key' | undefined> {
  const news = new AbortController();
  let lastShown: string | undefined;
  const unsubscribe = user.subscribe((state) => {
    const { pending, notices, connection } = state;
    if (pending.length > 0 || stillDeniable(state).length > 0 || nextToRead()) return news.abort();
    if (connection === lastShown) return;
    const back = notices.length > 0 ? ' Any other key shows the notices again.' : '';
    if (connection === 'open') log.message(`No questions. Waiting for one; Ctrl+C leaves.${back}`);
    if (connection === 'offline') log.warn('The server is out of reach. Trying again…');
    lastShown = connection;
  });
  keyboard.onKey = () => user.getState().notices.length > 0 && news.abort('key');
  await untilAborted(AbortSignal.any([leave, news.signal]));
  keyboard.onKey = undefined;
  unsubscribe();
  return news.signal.reason === 'key' ? 'key' : undefined;
}

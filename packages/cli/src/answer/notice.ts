// A notice is shown while no question waits, and gives way to one unless a reply is being typed.
import { styleText } from 'node:util';
import type { Question, UserClient } from '@askuser/client/node';
import { isOpenAct } from '@askuser/core/present';
import { log, select } from '@clack/prompts';
import { oneLine } from '../printable.ts';
import type { Choice } from '../prompt-types.ts';
import { attachmentsOf } from './attachments.ts';
import { introduce, type Terminal } from './present.ts';
import { promptsFor, type Showing, show } from './prompts.ts';
import { send } from './send.ts';

type Act = 'later' | 'reply' | 'dismiss';

const endingsElsewhere: Partial<Record<Question['status'], string>> = {
  answered: 'This notice was replied to elsewhere.',
  skipped: 'This notice was dismissed elsewhere.',
  expired: 'This notice has expired.',
};

/** Shows one notice until it ends, is put off, a question comes, or the person leaves. */
export async function presentNotice(
  notice: Question,
  user: UserClient,
  { keyboard, drafts }: Terminal,
  leave: AbortSignal,
): Promise<'later' | undefined> {
  const [ended, asked] = [new AbortController(), new AbortController()];
  const signal = AbortSignal.any([leave, ended.signal]);
  const stops = [
    user.on('settled', ({ id, status }) => id === notice.id && ended.abort(status)),
    user.on('asked', () => asked.abort()),
  ];
  const draft = drafts.get(notice.id) ?? { texts: new Map(), values: new Map() };
  drafts.set(notice.id, draft);
  const attachments = attachmentsOf(notice, user, signal);
  const showing: Showing = {
    keyboard,
    draft,
    signal,
    isShared: false,
    status: () => statusOf(user),
    escapeHint: 'Esc goes back',
    showAttachments: attachments.show,
    alsoApproves: () => 0,
    beforeConfirming() {},
  };
  const choosing = { ...showing, signal: AbortSignal.any([signal, asked.signal]) };
  const options: Choice<Act>[] = [
    { value: 'later', label: 'Later', hint: 'leave it in the inbox' },
    ...(isOpenAct(notice, 'answer') ? [{ value: 'reply', label: 'Reply' } as const] : []),
    { value: 'dismiss', label: 'Dismiss' },
  ];

  try {
    introduce(notice);
    const { session } = notice.metadata ?? {};
    if (typeof session === 'string') log.message(styleText('dim', oneLine(`In the session: ${session}`)));
    if (notice.attachments?.length) {
      await attachments.show();
      await keyboard.untilQuiet(signal);
    }
    while (!choosing.signal.aborted) {
      const act = await show(choosing, 'A notice', select<Act>, { options });
      if (act === 'dismiss' && (await send(user.skip(notice.id), 'Dismissed.', leave))) return;
      if (act === 'later' || (act === undefined && !choosing.signal.aborted)) return 'later';
      if (act !== 'reply') continue;
      const text = await promptsFor(showing).text('Your reply', { placeholder: notice.placeholder });
      if (text?.trim() && (await send(user.respond(notice.id, { text }), 'Sent.', leave))) return;
    }
    if (ended.signal.aborted) {
      const how =
        endingsElsewhere[ended.signal.reason as Question['status']] ?? 'The agent has taken this notice back.';
      log.warn(`${how} Nothing was sent from here.`);
    } else if (!leave.aborted) log.message('A question comes first.');
  } finally {
    attachments.close();
    for (const stop of stops) stop();
  }
}

function statusOf(user: UserClient): string {
  const { pending, notices, connection } = user.getState();
  if (connection !== 'open') return styleText('yellow', 'reconnecting');
  if (pending.length > 0) return styleText('yellow', 'a question waits');
  return styleText('dim', notices.length > 1 ? `${notices.length - 1} more` : 'no questions');
}

// How a turn ended, and the notice that says so.
import type { NoticeRequest } from '@askuser/client';
import { countCodePoints, cutToFit, LIMITS } from '@askuser/core';
import type { HookEvent } from './event.ts';
import type { Host } from './host.ts';

export interface Ending {
  how: 'finished' | 'failed' | 'limit';
  lastMessage: string;
  /** Of a limit after which the host does not go on by itself. Epoch milliseconds. */
  resetAt?: number;
  backgroundTasks?: number;
}

interface Offer {
  reply?: boolean;
  remark?: string;
}

export const hostNames: Record<Host, string> = { claude: 'Claude', codex: 'Codex' };
const deeds = { finished: 'has finished', failed: 'has stopped with an error', limit: 'has reached a usage limit' };
// Claude keeps a further reply back until its person types.
const mostWakes = 8;
// A character takes six bytes of JSON at most.
const mostAttachedCharacters = Math.floor(LIMITS.attachmentBytes / 8);

/** For `Stop` and `StopFailure`. */
export function endingOf(event: HookEvent): Ending {
  const { hook_event_name: kind, error, last_assistant_message: message, background_tasks: tasks } = event;
  return {
    how: kind === 'Stop' ? 'finished' : error === 'rate_limit' ? 'limit' : 'failed',
    lastMessage: String(message ?? error ?? ''),
    backgroundTasks: Array.isArray(tasks) ? tasks.length : 0,
  };
}

/** For a session that stays open. `wakes` counts the replies that have woken Claude in a row. */
export function offerOfReply(host: Host, { how, resetAt }: Ending, wakes: number): Offer {
  if (host === 'codex')
    return { reply: true, remark: resetAt ? 'If away is on at the reset, it is told to go on.' : '' };
  // It goes on by itself, or shows a menu that would hold a reply back.
  if (how === 'limit') return {};
  return wakes < mostWakes ? { reply: true } : { remark: 'It takes no more replies until you type in its terminal.' };
}

export function noticeOf(host: Host, ending: Ending, { reply, remark }: Offer = {}): NoticeRequest {
  const { how, lastMessage, backgroundTasks } = ending;
  const text = [
    `${hostNames[host]} ${deeds[how]}.`,
    backgroundTasks && 'Work of its own still runs in the background.',
    remark,
  ];
  // An agent may cut its own text in the middle of a character.
  const message = Buffer.from(lastMessage).toString().trim();
  return {
    text: text.filter(Boolean).join(' '),
    reply,
    ...(message && { context: cutToFit(message, LIMITS.context), markdown: how === 'finished' }),
    ...(countCodePoints(message) > LIMITS.context && {
      attachments: [{ type: 'markdown', title: 'The whole message', text: cutToFit(message, mostAttachedCharacters) }],
    }),
  };
}

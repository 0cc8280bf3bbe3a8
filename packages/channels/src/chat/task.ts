import type { ChannelNotice } from '@askuser/server';
import type { Words } from '../labels/words.ts';
import { fill, named } from './line.ts';
import { shorten } from './split.ts';

/** The server's words about a task are in English, so they are written anew from the labels. A trial keeps its own. */
export function translated(notice: ChannelNotice, words: Words): { title: string; text: string } {
  const { kind, task } = notice;
  if (!task) return notice;
  const until = task.blocked?.until;
  const names = { agent: named(shorten(task.doneBy, 64)), from: named(shorten(task.from, 64)) };
  const state = kind === 'failed' ? words.taskFailed : until ? words.taskParkedUntil : words.taskParked;
  return {
    title: fill(kind === 'failed' ? words.taskFailedTitle : words.taskParkedTitle, names),
    text: `${fill(state, { ...names, ...(until && { time: { time: until } }) })}\n\n${fill(words.task, { id: task.id })}`,
  };
}

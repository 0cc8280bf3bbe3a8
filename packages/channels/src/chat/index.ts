// What Telegram and Slack have in common. No I/O.
export type { Worded, Words } from '../labels/words.ts';
export * from './answerable.ts';
export * from './content.ts';
export * from './grants.ts';
export * from './line.ts';
export * from './mark.ts';
export * from './replies.ts';
export * from './split.ts';
export * from './talk.ts';
export * from './task.ts';
export * from './unpaced.ts';
export * from './wording.ts';

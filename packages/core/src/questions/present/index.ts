// What a person may do, and how an answer reads, as data with no words. The page, the terminal, the chats and the tools
// draw from it. This entry is apart from core's index, so that a page's first bundle holds only the acts and selections.
export { type Deed, deedsOf, deedsOfSeveral } from '../deeds.ts';
export { unansweredOf } from '../messages.ts';
export * from './acts.ts';
export * from './answer.ts';
export * from './fields.ts';
export * from './outcome.ts';
export * from './selection.ts';
export * from './standing.ts';
export * from './waiting.ts';

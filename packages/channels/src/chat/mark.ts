import type { ChannelMessage } from '@askuser/server';

/** Two questions' messages may arrive mingled, so each says which it belongs to. Those of an edited input have a mark of their own. */
export function markOf({ handle, question: { inputVersion } }: ChannelMessage): string {
  return handle.replace(/[_-]/g, '').slice(0, 5).toUpperCase() + (inputVersion ? `-${inputVersion + 1}` : '');
}

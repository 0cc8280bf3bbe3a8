import type { Paced } from '@askuser/server';

/** For a call that cannot wait, or that is made with no server. */
export const unpaced: Paced = (_limits, call) => call();

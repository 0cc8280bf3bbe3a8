import { DAY_MS } from '../limits.ts';
import { isNotice } from './question-types/notice.ts';

/** How the server treats a question, whatever it says. */
export interface Traits {
  /** Whether an open breaker refuses it, and its expiry counts towards one. */
  readonly countsForBreaker: boolean;
  /** Its timeout by default, which is also allowed where the server's limit is lower. Absent if the server's apply. */
  readonly lastsMs?: number;
}

/** The breaker spares an agent a wait in vain. Nobody waits for a notice, and an assumption is as good as an answer. */
export function traitsOf(post: { readonly type: string; readonly assume?: unknown }): Traits {
  return isNotice(post)
    ? { countsForBreaker: false, lastsMs: DAY_MS }
    : { countsForBreaker: post.assume === undefined };
}

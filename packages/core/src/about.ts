// Whom or what a question or a task is about, so that all of it can be erased together.
import type { Issue } from './errors.ts';
import { checkFilledText, issueAt, LIMITS, overLimit } from './limits.ts';

/** Stands where erased words were. */
export const ERASED_TEXT = '[erased]';

export interface Erasable {
  /** Its subjects, with those that it has inherited. */
  readonly about?: readonly string[];
  /**
   * With `all`, it is a stub: its text is `[erased]`, it has no values, and its key, workflow and subjects are hashes. With
   * `answer`, a shared question has lost only its answer. An erased `answer` is empty, and approves nothing.
   */
  readonly erased?: 'all' | 'answer';
}

/** What only the server knows of a stub. */
export interface Erasure {
  /** Of the erasure that made it. */
  readonly id: string;
  /** The key of its row, which can no longer be worked out from its own. */
  readonly rowKey: string;
}

export function checkAbout(issues: Issue[], about: unknown): void {
  if (about === undefined) return;
  if (!Array.isArray(about) || about.some((subject) => typeof subject !== 'string'))
    issues.push(issueAt('about', 'must be a list of subjects, such as ["customer:42"].'));
  else if (about.length > LIMITS.about) issues.push(overLimit('about', LIMITS.about, about.length, 'subjects long'));
  else for (const [index, subject] of about.entries()) checkFilledText(issues, `about[${index}]`, subject, LIMITS.name);
}

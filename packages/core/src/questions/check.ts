import { checkAbout } from '../about.ts';
import type { Issue } from '../errors.ts';
import { checkJson } from '../input/json.ts';
import { checkDuration, checkFilledText, checkNames, checkText, issueAt, LIMITS } from '../limits.ts';
import { type Attached, checkAttachments } from './attachments.ts';
import { type LooseQuestion, questionTypes, typeOf } from './question-types/index.ts';
import type { TeamOptions } from './team.ts';
import { checkReminders, checkTeam } from './team-check.ts';

export interface PostQuestion extends LooseQuestion, Attached, TeamOptions {
  key?: string;
  user?: string;
  workflow?: string;
  timeoutMs?: number;
  maxExtensionMs?: number;
  metadata?: unknown;
  toolCallId?: string;
  topic?: string;
  about?: readonly string[];
  remindAfterMs?: readonly number[];
}

const typeFields = new Set(Object.values(questionTypes).flatMap(({ defaults }) => Object.keys(defaults)));

/**
 * Checks the limits and the sense of a question. Clients run it to fail early, and the server runs it again. It passes
 * over values of the wrong type, which the server's schema refuses, so that browsers need no schema library.
 */
export function checkQuestion(input: PostQuestion, maxNesting: number = LIMITS.nesting): Issue[] {
  const issues: Issue[] = [];
  checkFilledText(issues, 'question', input.question, LIMITS.question);
  checkText(issues, 'context', input.context, LIMITS.context);
  checkText(issues, 'placeholder', input.placeholder, LIMITS.placeholder);
  checkNames(issues, input);
  checkAbout(issues, input.about);
  checkFilledText(issues, 'toolCallId', input.toolCallId, LIMITS.key);
  checkFilledText(issues, 'topic', input.topic, LIMITS.key);
  checkDuration(issues, 'timeoutMs', input.timeoutMs);
  if (input.maxExtensionMs !== 0) checkDuration(issues, 'maxExtensionMs', input.maxExtensionMs);
  checkTeam(issues, input);
  checkReminders(issues, input.remindAfterMs, input.timeoutMs);
  checkAttachments(issues, input.attachments);
  checkJson(issues, 'metadata', input.metadata, LIMITS.metadataBytes, maxNesting);

  const type = typeOf(input);
  if (!type) return issues;
  type.check(issues, input, maxNesting);
  for (const field of typeFields) {
    if (field in type.defaults || type.ignores.includes(field) || Reflect.get(input, field) === undefined) continue;
    issues.push(issueAt(field, `is not a field of the type "${input.type}".`));
  }
  return issues;
}

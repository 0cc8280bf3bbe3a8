import { type AskUserError, type Issue, invalid, throwIfInvalid, toError } from './errors.ts';

/** The fixed limits on content. Text counts Unicode code points; `…Bytes` count UTF-8 bytes of JSON. */
export const LIMITS = {
  /** Characters in a `question`, or in a notice's text. */
  question: 2_000,
  /** Characters in a `context`. */
  context: 5_000,
  /** The `options` of a question. */
  options: 20,
  /** Characters in an option's `id`. */
  optionId: 64,
  /** The `fields` of a form, or of an `object` field. */
  fields: 20,
  /** Characters in a field's `id`. */
  fieldId: 64,
  /** The `options` of a `select` or `multiselect` field. */
  fieldOptions: 300,
  /** Levels of a form's objects and lists. */
  formLevels: 3,
  /** Values in a form, with all those inside its objects and lists. */
  formValues: 200,
  /** Characters in a `label`, an attachment's `title`, an offered grant or a `search`. */
  label: 256,
  /** Characters in the `description` of an option or a field. */
  description: 1_000,
  /** Characters in an option's `preview`. */
  preview: 5_000,
  /** Characters in a `placeholder`. */
  placeholder: 256,
  /** The `attachments` of a question. */
  attachments: 10,
  /** A question's attachments, texts and images together. */
  attachmentBytes: 1024 * 1024,
  /** Characters in an attachment's `language`. */
  language: 64,
  /** Files in one answer. */
  files: 10,
  /** One file of an answer. */
  fileBytes: 10 * 1024 * 1024,
  /** All the files of an answer. */
  answerFileBytes: 25 * 1024 * 1024,
  /** One part of a file, as it is uploaded or read. */
  filePartBytes: 1024 * 1024,
  /** Characters in an answer's `text`, or in a text field. */
  answerText: 10_000,
  /** Characters in a message about a question. What `onMessage` returns is cut to fit. */
  message: 2_000,
  /** Messages about one question. One more is `quota_exceeded`. */
  messages: 50,
  /** Characters in the name of a person, agent, group, workflow, action or subject. */
  name: 256,
  /** Characters in a `key`, a `topic` or a `toolCallId`. */
  key: 256,
  /** A question's `metadata`. */
  metadataBytes: 16 * 1024,
  /** The value of one field of a form. */
  jsonValueBytes: 256 * 1024,
  /** An action's `input`, or its stored `result`. */
  actionBytes: 256 * 1024,
  /** Each of a task's `instruction`, `input`, `result` and checkpoint. */
  taskValueBytes: 256 * 1024,
  /** Levels of JSON. A server's `limits.maxNesting` is lower by default. */
  nesting: 500,
  /** Subjects in the `about` of one call. */
  about: 10,
  /** Levels of tasks that delegate to other tasks. */
  delegationDepth: 8,
  /** Names in a task's `fallback`. */
  fallback: 8,
  /** Characters in a task's `folder`. */
  folder: 4_096,
  /** Characters in a line of a task's progress. A longer one is cut. */
  progress: 200,
  /** Lines in a task's log. The oldest are dropped. */
  logSteps: 50,
  /** Characters in a worker's `description`. */
  workerDescription: 500,
  /** People whom one question names, with those of its escalations. */
  team: 50,
  /** Members of one group, or names in `except`. */
  group: 200,
  /** Groups that one question asks, with those of its escalations. */
  groups: 5,
  /** Reminders of one question. */
  reminders: 10,
  /** Times that one question is reassigned. One more is `quota_exceeded`. */
  reassignments: 20,
  /** Grants of one person. The oldest are dropped. */
  grants: 100,
  /** Grants that one approval offers. */
  grantOffers: 8,
} as const;

export const DEFAULT_NAME = 'default';
export const DEFAULT_QUESTION_TIMEOUT_MS: number = 5 * 60_000;
/** How far from now one wish for more time moves a deadline. */
export const EXTENSION_STEP_MS: number = 5 * 60_000;
export const DAY_MS: number = 24 * 60 * 60_000;
export const DEFAULT_TASK_TIMEOUT_MS: number = 8 * DAY_MS;

const blank = /^[\s\u200b-\u200d\u2060]*$/;
// With the `u` flag a whole pair is one code point, so only a half can match.
const halfPair = /[\ud800-\udfff]/u;

export function isBlank(text: string): boolean {
  return blank.test(text);
}

export function hasHalfPair(text: string): boolean {
  return halfPair.test(text);
}

export function countCodePoints(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; count++) index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  return count;
}

export function overLimit(field: string, limit: number, actual: number, unit: string): Issue {
  return { field, message: `${field} is ${actual} ${unit}; the limit is ${limit}.`, limit, actual };
}

export function issueAt(field: string, problem: string): Issue {
  return { field, message: `${field} ${problem}` };
}

/** The error for an input with this one issue. */
export function invalidAt(field: string, problem: string): AskUserError {
  return toError(invalid([issueAt(field, problem)]));
}

/** Checks text that may be absent or blank. A value of another type is the schema's to refuse. */
export function checkText(issues: Issue[], field: string, text: unknown, limit: number): void {
  if (typeof text !== 'string') return;
  const length = text.length > limit ? countCodePoints(text) : text.length;
  if (length > limit) issues.push(overLimit(field, limit, length, 'characters long'));
  else if (hasHalfPair(text)) issues.push(issueAt(field, 'holds half of a surrogate pair, which is not text.'));
}

export function checkFilledText(issues: Issue[], field: string, text: unknown, limit: number): void {
  const before = issues.length;
  checkText(issues, field, text, limit);
  if (issues.length === before && typeof text === 'string' && isBlank(text)) {
    issues.push(issueAt(field, 'must not be blank.'));
  }
}

const nameFields = ['agent', 'user', 'workflow', 'to', 'key'] as const;

/** Checks whichever names and key an input has. */
export function checkNames(issues: Issue[], input: { [F in (typeof nameFields)[number]]?: unknown }): void {
  for (const field of nameFields)
    checkFilledText(issues, field, input[field], field === 'key' ? LIMITS.key : LIMITS.name);
}

/** Throws `invalid` for what `checkNames` finds. */
export function requireNames(input: Parameters<typeof checkNames>[1]): void {
  const issues: Issue[] = [];
  checkNames(issues, input);
  throwIfInvalid(issues);
}

/** JSON would turn NaN and Infinity into null, so the sender has to check this too. */
export function checkDuration(
  issues: Issue[],
  field: string,
  ms: unknown,
  limit: number = Number.MAX_SAFE_INTEGER,
): void {
  if (ms === undefined) return;
  if (typeof ms !== 'number' || !Number.isFinite(ms) || ms <= 0) {
    issues.push(issueAt(field, 'must be a positive number of milliseconds.'));
  } else if (ms > limit) issues.push(overLimit(field, limit, ms, 'ms'));
}

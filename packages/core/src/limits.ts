import { type AskUserError, type Issue, invalid, throwIfInvalid, toError } from './errors.ts';

/** The fixed limits on content. Text counts Unicode code points; `…Bytes` count UTF-8 bytes of JSON. */
export const LIMITS = {
  question: 2_000,
  context: 5_000,
  options: 20,
  optionId: 64,
  fields: 20,
  fieldId: 64,
  /** Of a `select` or `multiselect` field. */
  fieldOptions: 300,
  /** How deep a form's objects and lists go, and how many values it holds in all. */
  formLevels: 3,
  formValues: 200,
  label: 256,
  description: 1_000,
  preview: 5_000,
  placeholder: 256,
  attachments: 10,
  /** Of their texts and images together. */
  attachmentBytes: 1024 * 1024,
  language: 64,
  /** In one answer. */
  files: 10,
  fileBytes: 10 * 1024 * 1024,
  answerFileBytes: 25 * 1024 * 1024,
  filePartBytes: 1024 * 1024,
  answerText: 10_000,
  /** One message about a question, and how many of those it keeps. */
  message: 2_000,
  messages: 50,
  name: 256,
  key: 256,
  metadataBytes: 16 * 1024,
  jsonValueBytes: 256 * 1024,
  actionBytes: 256 * 1024,
  taskValueBytes: 256 * 1024,
  /** Levels of JSON. No server takes more; `limits.maxNesting` is lower by default. */
  nesting: 500,
  /** The subjects that one call may give. */
  about: 10,
  delegationDepth: 8,
  /** The names in a task's `fallback`. */
  fallback: 8,
  folder: 4_096,
  /** One line of a task's progress, and how many of those its log keeps. */
  progress: 200,
  logSteps: 50,
  workerDescription: 500,
  /** The people whom one question may ask, with those of its escalations. */
  team: 50,
  /** The members of one group, and the groups of one question's asking and escalations. */
  group: 200,
  groups: 5,
  /** For each question. */
  reminders: 10,
  reassignments: 20,
  /** For each user. */
  grants: 100,
  /** For each approval. */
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

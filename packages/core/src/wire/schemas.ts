// The schemas that core's own types call for. This entry is apart from the index to keep zod out of browsers.
import * as z from 'zod';
import { type Issue, invalid, MOST_ISSUES_SHOWN, toError } from '../errors.ts';
import { notKnown } from '../input/known-options.ts';
import { type Schema, schemaKit } from '../input/schema-kit.ts';
import { issueAt, LIMITS, overLimit } from '../limits.ts';
import type { Attachment } from '../questions/attachments.ts';
import { type LooseQuestion, questionTypes } from '../questions/question-types/index.ts';
import type { AnswerInput, Prompt } from '../questions/question-types/question-type.ts';
import type { StoredStatus } from '../questions/types.ts';
import type { ValuesInput } from '../questions/values.ts';
import type { TaskStatus } from '../tasks/types.ts';

export { type Schema, schemaKit };

type ShapeOf<Value> = {
  [F in keyof Required<Value>]: undefined extends Value[F] ? z.ZodOptional<Schema<Value[F]>> : Schema<Value[F]>;
};

const { text, list, record, either } = schemaKit;

const promptShape: ShapeOf<Prompt> = {
  question: text(LIMITS.question, 'The question.'),
  context: text(LIMITS.context, 'Why the agent asks.').optional(),
  markdown: z.boolean().meta({ description: 'Has context drawn as markdown.' }).optional(),
  placeholder: text(LIMITS.placeholder, 'The hint in the text field.').optional(),
};

/** The fields of every type side by side. `checkQuestion` says which go together. */
export const questionShape: ShapeOf<LooseQuestion> = Object.assign(
  { type: z.enum(Object.keys(questionTypes)), ...promptShape },
  ...Object.values(questionTypes).map((type) => type.shape(schemaKit)),
);

const title = text(LIMITS.label, 'Shown above it.');

export const attachment: Schema<Attachment> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.enum(['markdown', 'diff', 'code']),
    title: title.optional(),
    text: z.string(),
    language: text(LIMITS.language, 'Such as sql.').optional(),
  }),
  z.strictObject({
    type: z.literal('image'),
    title,
    mediaType: z.enum(['image/png', 'image/jpeg', 'image/webp']),
    base64: z.string(),
  }),
]);

export const answerShape: ShapeOf<AnswerInput> = {
  selected: list(z.string(), LIMITS.options).optional(),
  text: text(LIMITS.answerText, 'What the person typed.').optional(),
  files: list(
    z.strictObject({ upload: text(LIMITS.key, 'The key of a finished upload.') }),
    LIMITS.files,
  ).optional() as never,
  values: record<ValuesInput>(
    'What the person gave for each field, by its id. A file field takes a list, as files does.',
  ).optional(),
  approved: z.boolean().meta({ description: 'An approval needs it. With false, text is the reason.' }).optional(),
  remember: either(
    z.boolean(),
    text(LIMITS.label, 'The text of an offered grant.'),
    'must be true, or the text of a grant that the approval offers.',
    'Gives the offered grant with this text, or with true the first. It also approves the waiting approvals that it covers.',
  ).optional(),
  inputVersion: z
    .int()
    .min(0)
    .meta({ description: "The question's inputVersion as it was shown. Absent is 0, and a stale one is refused." })
    .optional(),
};

/** Keyed by themselves, so that the compiler sees one that is missing. */
const statuses = <Status extends string>(all: { [S in Status]: S }) => z.enum(all);

export const questionStatus = statuses<StoredStatus>({
  pending: 'pending',
  answered: 'answered',
  denied: 'denied',
  skipped: 'skipped',
  expired: 'expired',
  cancelled: 'cancelled',
});

export const taskStatus = statuses<TaskStatus>({
  queued: 'queued',
  running: 'running',
  parked: 'parked',
  completed: 'completed',
  failed: 'failed',
  expired: 'expired',
  cancelled: 'cancelled',
});

/** A compiled schema takes a quarter of the time for good input, and leaves bad input to the schema itself. */
const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** Throws `invalid`, naming each field that has the wrong shape. Make each schema once, since it is compiled at first use. */
export function parse<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  const parsed = (compiled.get(schema) as S).safeParse(input, { error: knownFields });
  if (parsed.success) return parsed.data;
  throw toError(invalid(parsed.error.issues.slice(0, MOST_ISSUES_SHOWN).flatMap(toIssues)));
}

/** zod's issue does not say which fields it knows, so they go in its message, for `toIssues`. */
function knownFields({ code, inst }: z.core.$ZodRawIssue): string | undefined {
  return code === 'unrecognized_keys' ? Object.keys((inst as z.ZodObject).shape).join() : undefined;
}

function toIssues(issue: z.core.$ZodIssue): Issue[] {
  const fieldAt = (path: PropertyKey[]): string => z.core.toDotPath(path) || 'The input';
  if (issue.code === 'unrecognized_keys') {
    return issue.keys
      .slice(0, MOST_ISSUES_SHOWN)
      .map((key) => key.slice(0, 64))
      .map((key) => issueAt(fieldAt([...issue.path, key]), notKnown(key, issue.message.split(','), 'field')));
  }
  if (issue.code === 'custom' && issue.params?.limit) {
    return [overLimit(fieldAt(issue.path), issue.params.limit, issue.params.actual, 'items long')];
  }
  if (issue.message.startsWith('must ')) return [issueAt(fieldAt(issue.path), issue.message)];
  const problem = issue.message.replace(/^Invalid \w+: /, '').replace(/^Too/, 'too');
  return [issueAt(fieldAt(issue.path), `is not valid: ${problem}.`)];
}

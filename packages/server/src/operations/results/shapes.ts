// What REST and webhooks send. These only describe; none forbids more fields, because later releases may add some.
import type * as core from '@askuser/core';
import { answerShape, attachment, questionShape, questionStatus, schemaKit, taskStatus } from '@askuser/core/schemas';
import * as z from 'zod';
import { defaultKeys, metadata, toolCallId, traceparent } from '../fields.ts';

export const isoDate: z.ZodISODateTime = z.iso.datetime({ offset: true });

/** The compiler sees to it that every field is described. */
type Described<View> = Record<keyof View, z.ZodType>;

const json = z.unknown().optional();
const facts = {
  id: z.string(),
  key: z.string(),
  user: z.string(),
  workflow: z.string(),
  traceparent,
  about: z.array(z.string()).meta({ description: 'Its subjects, with the inherited ones.' }).optional(),
  erased: z
    .enum(['all', 'answer'])
    .meta({ description: 'Its words are gone, or only those of its answer. Act on neither its answer nor its result.' })
    .optional(),
  parentId: z.string().meta({ description: 'The task whose handler asked.' }).optional(),
  createdAt: isoDate,
  expiresAt: isoDate,
  settledAt: isoDate.meta({ description: 'Present once it has ended.' }).optional(),
};

const fileInfo = z.object({
  name: z.string(),
  mediaType: z.string(),
  bytes: z.int(),
  index: z.int().meta({ description: "Its place among all of the answer's files." }),
} satisfies Described<core.FileInfo>);

const answer = z
  .object({
    selected: z.array(z.string()),
    text: z.string().optional(),
    files: z.array(fileInfo).optional(),
    values: answerShape.values,
    approved: z.boolean().optional(),
    input: schemaKit.record("The approved action's input, with the person's edits.").optional(),
  } satisfies Described<core.Answer>)
  .optional();

const response = z.object({
  by: z.string(),
  at: isoDate,
  via: z
    .string()
    .meta({ description: 'Such as client, rest, link or grant. Absent if an earlier release stored it.' })
    .optional(),
  remember: z.string().meta({ description: 'The text of the grant that it gave, or that approved.' }).optional(),
  device: z.string().meta({ description: "At the askuser command's server, the id of the device." }).optional(),
  skipped: z.literal(true).optional(),
  answer,
  inputVersion: z.int().meta({ description: 'The version of the input that it is about. Absent is 0.' }).optional(),
} satisfies Described<core.QuestionResponse>);

const names = (description: string): z.ZodType => z.array(z.string()).meta({ description }).optional();

const escalation = z.object({
  afterMs: z.int(),
  users: z.array(z.string()),
  group: z.string().optional(),
  watchers: z.array(z.string()).optional(),
  at: isoDate.meta({ description: 'Present once it has happened.' }).optional(),
});

const message = z.object({
  from: z.enum(['user', 'agent']),
  by: z.string(),
  at: isoDate,
  text: z.string(),
} satisfies Described<core.QuestionMessage>);

const Question = z.object({
  ...facts,
  status: questionStatus,
  agent: z.string(),
  users: names('Only on a shared question: those who are asked now.'),
  named: names('The users that it was first asked of by name, if users can differ from them.'),
  group: z.string().meta({ description: 'The group that it was first asked of.' }).optional(),
  except: names('Those who can never answer it.'),
  watchers: names('Those who can read it, and cannot answer.'),
  formerUsers: names('Those who were asked, and no longer are.'),
  reassigned: z
    .array(z.object({ at: isoDate, users: z.array(z.string()).optional(), group: z.string().optional() }))
    .optional(),
  inputVersion: z
    .int()
    .meta({ description: 'How often action.input was edited under a quorum. Send it with a response.' })
    .optional(),
  editedBy: z.string().meta({ description: 'Who made the latest of those edits.' }).optional(),
  originalInput: schemaKit.record('The input that the agent gave, once action.input is an edited one.').optional(),
  lapsedResponses: z
    .array(response.extend({ because: z.enum(['edited', 'left']) }))
    .meta({ description: 'The latest responses that no longer count.' })
    .optional(),
  remindAfterMs: z.array(z.int()).optional(),
  reminded: z.int().meta({ description: 'How many reminders have fallen due.' }).optional(),
  quorum: z.int().meta({ description: 'How many must approve. Absent if one is enough.' }).optional(),
  escalate: z.array(escalation).optional(),
  ...questionShape,
  attachments: z
    .array(
      z.object({
        type: z.string(),
        title: z.string().optional(),
        bytes: z.int(),
      } satisfies Described<core.AttachmentInfo>),
    )
    .optional(),
  extendableUntil: isoDate.meta({ description: 'The latest that more time can make expiresAt.' }).optional(),
  grantMs: z.number().meta({ description: 'The longest that a grant which is given on it will last.' }).optional(),
  metadata,
  toolCallId,
  taskId: z.string().meta({ description: 'Of a notice that tells how a task ended.' }).optional(),
  discuss: z.literal(true).meta({ description: 'Its asker listens for messages.' }).optional(),
  listener: z.string().meta({ description: "Which of its asker's parts replies to them." }).optional(),
  messages: z.array(message).optional(),
  repliedTo: z.int().meta({ description: 'The agent has dealt with this many of the first messages.' }).optional(),
  assume: answer.meta({ description: 'What the agent goes on with if nobody answers.' }),
  assumed: z.literal(true).meta({ description: 'It has expired, and the agent goes on with assume.' }).optional(),
  answer,
  reason: z.string().meta({ description: 'The words that came with a denial.' }).optional(),
  proof: z.string().meta({ description: 'A JWS of who approved what, if the server has a key for proofs.' }).optional(),
  responses: z.array(response),
} satisfies Described<core.Question>);

const ApprovalClaim = z.object({
  id: z.string(),
  status: z
    .enum(['claimed', 'running', 'completed', 'released'])
    .meta({ description: 'Act only on claimed. With running, another caller has the claim.' }),
  claimedAt: isoDate,
  result: json,
} satisfies Described<core.ClaimView<Date>>);

const Grant = z.object({
  id: z.string(),
  agent: z.string(),
  user: z.string(),
  workflow: z.string().meta({ description: 'Where it was given.' }),
  everywhere: z.literal(true).meta({ description: 'It holds in every workflow.' }).optional(),
  action: z.string().meta({ description: "The action's name." }),
  remember: z.string(),
  createdAt: isoDate,
  expiresAt: isoDate,
} satisfies Described<core.Grant>);

const Breaker = z.object({
  workflow: z.string(),
  expiries: z.int().meta({ description: 'How many questions have expired in a row.' }),
  retryAt: isoDate,
} satisfies Described<core.OpenBreaker>);

const AskedOfOther = z.object({
  kind: z.enum(['question', 'task']),
  status: z.union([questionStatus, taskStatus]),
} satisfies Described<core.AskedOfOther>);

const blocked = z.object({ reason: z.enum(['usage_limit', 'paused', 'retry']), until: isoDate.optional() }).optional();
const failures = [
  'handler',
  'unanswered',
  'invalid_input',
  'too_many_parks',
  'too_many_retries',
  'lost_leases',
] as const;

const Task = z.object({
  ...facts,
  status: taskStatus,
  from: z.string(),
  to: z.string(),
  instruction: z.string(),
  input: json,
  folder: z.string().optional(),
  continues: z.string().meta({ description: 'The task that it follows up.' }).optional(),
  byUser: z.literal(true).meta({ description: 'A person posted it, and from is their name.' }).optional(),
  doneBy: z.string().meta({ description: 'The agent that has it, or had it last. It is to, until it moves.' }),
  fallback: z.array(z.string()).optional(),
  fallbackAfterMs: z.number().optional(),
  handover: z.object({ from: z.string(), progress: z.string().optional() }).optional(),
  noWorker: z.literal(true).meta({ description: 'Its agent has had no worker in the last minute.' }).optional(),
  progress: z.string().meta({ description: "The worker's latest line." }).optional(),
  log: z
    .array(z.object({ at: isoDate, text: z.string() }))
    .meta({ description: 'The last 50 lines of progress, oldest first.' })
    .optional(),
  attempt: z.int().min(0).meta({ description: 'How often it has been claimed. Every write of a worker names it.' }),
  result: json,
  error: z.object({ reason: z.enum(failures), message: z.string() }).optional(),
  blocked,
  redacted: z
    .literal(true)
    .meta({ description: 'You see only its progress: key and instruction are empty, with no values, log or error.' })
    .optional(),
} satisfies Described<core.Task>);

const ClaimedTask = Task.extend({
  checkpoint: json,
  defaultKeys,
  previous: z
    .object({ id: z.string(), result: json, checkpoint: json })
    .meta({ description: 'Of the task that it continues.' })
    .optional(),
  ancestorIds: z.array(z.string()).meta({ description: 'The tasks above it, the topmost first.' }).optional(),
});

const Worker = z.object({
  name: z.string(),
  description: z.string().optional(),
  running: z.int(),
  queued: z.int().meta({ description: 'The parked tasks too.' }),
  paused: z.enum(['usage_limit', 'paused']).optional(),
  pausedUntil: isoDate.optional(),
} satisfies Described<core.WorkerInfo>);

const pageOf = (item: z.ZodType): z.ZodType =>
  z.object({
    items: z.array(item),
    nextCursor: z.string().meta({ description: 'Pass it as cursor for the next page. Absent on the last.' }).optional(),
  });

const issue = z.object({
  field: z.string(),
  message: z.string(),
  limit: z.number().optional(),
  actual: z.number().optional(),
});

const webhookOf = (data: z.ZodType): z.ZodObject =>
  z.object({ type: z.string(), timestamp: isoDate, tenant: z.string(), data });

export const shapes = {
  Question,
  QuestionPage: pageOf(Question),
  QuestionWebhook: webhookOf(Question).extend({
    links: z
      .record(z.string(), z.string())
      .meta({ description: 'A link for each person asked, if the webhook has links: true.' })
      .optional(),
  }),
  Attachment: attachment,
  Upload: z.object({
    receivedBytes: z.int().meta({ description: "The next part's offset. At the file's size it is whole." }),
  }),
  FilePart: fileInfo.extend({ parts: z.int().meta({ description: 'How many the file has.' }), base64: z.string() }),
  ApprovalClaim,
  Grant,
  GrantPage: pageOf(Grant),
  Breaker,
  BreakerPage: pageOf(Breaker),
  Task,
  TaskPage: pageOf(Task),
  TaskWebhook: webhookOf(Task),
  AskedOfOther,
  AskedOfOthersPage: pageOf(AskedOfOther),
  Worker,
  WorkerPage: pageOf(Worker),
  ClaimedTask,
  Claim: z.object({ tasks: z.array(ClaimedTask), leaseMs: z.int() }),
  Pause: z.object({ blocked }),
  Health: z.object({ status: z.literal('ok') }),
  Error: z.object({
    error: z.object({
      code: z.string().meta({ description: 'Such as invalid, not_found or already_settled. More may be added.' }),
      message: z.string(),
      issues: z.array(issue).optional(),
      retryAt: isoDate.optional(),
      status: z.string().optional(),
      key: z.string().optional(),
      by: z.array(z.string()).meta({ description: 'Whose word stands, on a shared question.' }).optional(),
    }),
  }),
} satisfies Record<string, z.ZodType>;

export type ShapeName = keyof typeof shapes;

// What each audience gets of a stored record. A field that is not listed here never leaves the server, and the compiler
// holds each list to its type. The order is that of the JSON that is sent.
import { merged } from '../merged.ts';
import { contentOf } from '../questions/content.ts';
import type { Grant } from '../questions/grants.ts';
import type { QuestionFacts, QuestionRecord, WireQuestion } from '../questions/types.ts';
import type { TakenTask, TaskRecord, WireTask } from '../tasks/types.ts';
import type { QuestionProgress, TaskRevision } from './protocol.ts';

type Listed<View> = Record<keyof View, true>;

function pick<View>(record: View, fields: Partial<Listed<View>>, view: Partial<View> = {}): View {
  for (const field in fields) if (record[field] !== undefined) view[field] = record[field];
  return view as View;
}

const beforeContent = {
  id: true,
  key: true,
  agent: true,
  user: true,
  workflow: true,
  status: true,
  createdAt: true,
  expiresAt: true,
} as const;

const afterContent: Listed<
  Omit<QuestionFacts<number> & Pick<WireQuestion, 'version' | 'responses'>, keyof typeof beforeContent>
> = {
  users: true,
  named: true,
  group: true,
  except: true,
  watchers: true,
  formerUsers: true,
  reassigned: true,
  inputVersion: true,
  editedBy: true,
  originalInput: true,
  lapsedResponses: true,
  remindAfterMs: true,
  reminded: true,
  quorum: true,
  escalate: true,
  attachments: true,
  extendableUntil: true,
  grantMs: true,
  metadata: true,
  toolCallId: true,
  traceparent: true,
  about: true,
  erased: true,
  parentId: true,
  taskId: true,
  discuss: true,
  listener: true,
  messages: true,
  repliedTo: true,
  assume: true,
  assumed: true,
  answer: true,
  reason: true,
  proof: true,
  settledAt: true,
  version: true,
  responses: true,
};

/** For the agent that asked, the person, and webhooks. */
export function toWireQuestion(record: QuestionRecord): WireQuestion {
  return pick<WireQuestion>(record, afterContent, Object.assign(pick(record, beforeContent), contentOf(record)));
}

type Unusual = 'responses' | 'reason' | 'proof' | 'messages' | 'repliedTo' | 'assume' | 'assumed';

const usualProgress: Listed<Omit<QuestionProgress, Unusual | 'users' | 'escalate'>> = {
  id: true,
  key: true,
  status: true,
  answer: true,
  expiresAt: true,
  settledAt: true,
  version: true,
  erased: true,
};
const wholeProgress: Listed<Omit<QuestionProgress, 'users' | 'escalate'>> = /* @__PURE__ */ merged(usualProgress, {
  responses: true,
  reason: true,
  messages: true,
  repliedTo: true,
  assume: true,
  assumed: true,
  proof: true,
});

const escalatingProgress: Listed<QuestionProgress> = /* @__PURE__ */ merged(wholeProgress, {
  users: true,
  escalate: true,
});

/** For a reader that has the question's text already. */
export function toProgress(question: WireQuestion): QuestionProgress {
  if (hasUsualResponse(question)) return pick<QuestionProgress>(question, usualProgress);
  return pick<QuestionProgress>(question, question.escalate ? escalatingProgress : wholeProgress);
}

/** Most questions are plain, and are ended by their own person through a client. `withEnding` takes that for granted. */
function hasUsualResponse({ type, user, users, responses, messages }: WireQuestion): boolean {
  if (users || messages || (type !== 'choice' && type !== 'text' && type !== 'mixed')) return false;
  const only = responses?.length === 1 ? responses[0] : undefined;
  return only?.by === user && only.via === 'client' && only.device === undefined;
}

const grantFields: Listed<Grant> = {
  id: true,
  agent: true,
  user: true,
  workflow: true,
  everywhere: true,
  action: true,
  remember: true,
  createdAt: true,
  expiresAt: true,
};

/** For the person who gave it. */
export function toWireGrant(grant: Grant<number>): Grant<number> {
  return pick(grant, grantFields);
}

const taskFields: Listed<WireTask> = {
  id: true,
  key: true,
  from: true,
  to: true,
  instruction: true,
  user: true,
  workflow: true,
  status: true,
  version: true,
  attempt: true,
  createdAt: true,
  expiresAt: true,
  input: true,
  parentId: true,
  result: true,
  error: true,
  settledAt: true,
  blocked: true,
  redacted: true,
  folder: true,
  continues: true,
  byUser: true,
  doneBy: true,
  handover: true,
  fallback: true,
  fallbackAfterMs: true,
  noWorker: true,
  progress: true,
  log: true,
  traceparent: true,
  about: true,
  erased: true,
};

/** For the agent that delegated, the person, and webhooks. */
export function toWireTask(record: TaskRecord): WireTask {
  return pick<WireTask>(record, taskFields);
}

/** For a reader that has the task's instruction and input already. */
export function toTaskRevision(record: TaskRecord): TaskRevision {
  const { instruction: _instruction, input: _input, ...revision } = toWireTask(record);
  return revision;
}

type Withheld =
  | 'key'
  | 'instruction'
  | 'input'
  | 'folder'
  | 'continues'
  | 'handover'
  | 'log'
  | 'result'
  | 'error'
  | 'redacted'
  | 'about';

const redactedFields: Listed<Omit<WireTask, Withheld>> = {
  id: true,
  from: true,
  to: true,
  user: true,
  workflow: true,
  status: true,
  version: true,
  attempt: true,
  createdAt: true,
  expiresAt: true,
  parentId: true,
  settledAt: true,
  blocked: true,
  byUser: true,
  doneBy: true,
  fallback: true,
  fallbackAfterMs: true,
  noWorker: true,
  progress: true,
  traceparent: true,
  erased: true,
};

/**
 * For a user who is shown only a task's progress. It stays a record, so that searches and presenters need not tell the
 * two apart. The key goes too, since a handler's default key is a hash of the instruction and the input.
 */
export function toRedactedTask(record: TaskRecord): TaskRecord {
  const blank = { key: '', instruction: '', redacted: true, ancestors: [], parks: 0, lostLeases: 0 } as const;
  return pick<TaskRecord>(record, redactedFields, { kind: 'task', tenant: record.tenant, show: record.show, ...blank });
}

const workerFields: Listed<Omit<TakenTask, keyof WireTask>> = {
  checkpoint: true,
  defaultKeys: true,
  previous: true,
  ancestorIds: true,
};

/** For the worker that has taken it. */
export function toTakenTask(record: TaskRecord): TakenTask {
  return pick<TakenTask>(record, workerFields, toWireTask(record));
}

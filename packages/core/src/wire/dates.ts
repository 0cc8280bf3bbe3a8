// On the wire, instants are epoch milliseconds and records have versions. Callers get Dates, and no versions.
import { merged } from '../merged.ts';
import type { Grant } from '../questions/grants.ts';
import { responsesOf, soleResponse } from '../questions/responses.ts';
import type { Question, WireQuestion } from '../questions/types.ts';
import type { Blocked, Task, WireTask, WorkerInfo } from '../tasks/types.ts';
import type { QuestionProgress, TaskRevision } from './protocol.ts';

interface Times<Time> {
  createdAt: Time;
  expiresAt: Time;
  settledAt?: Time;
}

function datesOf({ createdAt, expiresAt, settledAt }: Times<number>): Times<Date> {
  const dates: Times<Date> = { createdAt: new Date(createdAt), expiresAt: new Date(expiresAt) };
  if (settledAt !== undefined) dates.settledAt = new Date(settledAt);
  return dates;
}

export function toQuestion(wire: WireQuestion): Question {
  const question: Question & { version?: number } = Object.assign({}, wire, datesOf(wire), {
    responses: responsesOf(wire),
  }) as Question;
  if (question.version) delete question.version;
  withMessages(question, wire);
  const { extendableUntil } = wire;
  for (const list of ['escalate', 'reassigned', 'lapsedResponses'] as const) {
    const dated = wire[list]?.map((step) => (step.at === undefined ? step : { ...step, at: new Date(step.at) }));
    if (dated) Object.assign(question, { [list]: dated });
  }
  return extendableUntil ? Object.assign(question, { extendableUntil: new Date(extendableUntil) }) : question;
}

function withMessages(target: object, { messages, repliedTo }: QuestionProgress): void {
  if (!messages) return;
  const dated = messages.map((message) => ({ ...message, at: new Date(message.at) }));
  Object.assign(target, { messages: dated }, repliedTo && { repliedTo });
}

export function withEnding(question: Question, progress: QuestionProgress): Question {
  const { status, answer, reason, assumed, expiresAt, settledAt = 0, responses } = progress;
  const facts = { user: question.user, status, answer, settledAt, responses };
  facts.responses ??= soleResponse(facts, 'client');
  const ending = {
    status,
    expiresAt: new Date(expiresAt),
    settledAt: new Date(settledAt),
    responses: responsesOf(facts),
  };
  Object.assign(ending, reason && { reason }, assumed && { assumed });
  withMessages(ending, progress);
  return merged(question, answer ? merged(ending, { answer }) : ending) as Question;
}

export function toGrant(wire: Grant<number>): Grant {
  return merged(wire, datesOf(wire));
}

export function toBlocked({ reason, until }: Blocked<number>): Blocked {
  return until === undefined ? { reason } : { reason, until: new Date(until) };
}

export function toTask({ version: _version, ...wire }: WireTask): Task {
  const { blocked, log } = wire;
  return {
    doneBy: wire.to,
    ...wire,
    ...datesOf(wire),
    ...(blocked && { blocked: toBlocked(blocked) }),
    ...(log && { log: log.map(({ at, text }) => ({ at: new Date(at), text })) }),
  } as Task;
}

export function toWorkerInfo(wire: WorkerInfo<number>): WorkerInfo {
  return (wire.pausedUntil ? { ...wire, pausedUntil: new Date(wire.pausedUntil) } : wire) as WorkerInfo;
}

/** Gives a task back what `toTaskRevision` left out. One that is whole stays as it is. */
export function withTaskText(task: TaskRevision, { instruction, input }: WireTask): WireTask {
  return { instruction, ...(input !== undefined && { input }), ...task };
}

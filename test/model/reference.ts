// What a server must do, written plainly and apart from its rules: one world, one command at a time, and no store.
// A record is known by its name, which is all that its key belongs to.
import { isValidFormAnswer, masked } from './reference-forms.ts';

export const limits = {
  maxPendingPerUser: 5,
  maxOpenTasksPerAgent: 5,
  leaseMs: 30_000,
  maxExtensionMs: 60_000,
  grantMs: 30_000,
};

export const newWorld = (now) => ({ now, records: [], breakers: {}, pauses: {}, grants: {} });

export const isOpen = (record) => record.settledAt === undefined;

export const isGranted = ({ responses }) => responses?.[0]?.via === 'grant';

export function nameOf({ kind, tenant, user, workflow, to, agent, from, key }, parentName) {
  const owner = parentName ? `(${parentName})` : (agent ?? from);
  return [tenant, kind, ...(kind === 'question' ? [user, workflow] : [to]), owner, key].join(' ');
}

export const queueOf = ({ tenant, kind, user, to }) => `${tenant} ${kind} ${kind === 'question' ? user : to}`;

export function isValidAnswer(question, { selected = [], text = '', values }) {
  if (question.type === 'form') return isValidFormAnswer(question, { selected, text, values });
  if (values) return false;
  if (question.type === 'text') return selected.length === 0 && text.trim() !== '';
  const offered = question.options.filter(({ id }) => selected.includes(id));
  return (
    text === '' &&
    selected.length > 0 &&
    offered.length === selected.length &&
    (question.multiple || selected.length === 1)
  );
}

/** One step of the fold over a user's and a workflow's endings. */
export function breakerAfter({ expiries, retryAt } = { expiries: 0, retryAt: 0 }, ending) {
  const { status, settledAt } = ending;
  if (['answered', 'denied', 'skipped'].includes(status) && !isGranted(ending)) return { expiries: 0, retryAt: 0 };
  if (status !== 'expired') return { expiries, retryAt };
  return { expiries: expiries + 1, retryAt: expiries >= 2 && settledAt >= retryAt ? settledAt + 60_000 : retryAt };
}

export const breakerOf = ({ tenant, user, workflow }) => `${tenant} ${user} ${workflow}`;

export function end(world, record, status, fields) {
  Object.assign(
    record,
    { status, settledAt: world.now, lease: undefined, lapsed: undefined, retryAt: undefined },
    fields,
  );
  if (record.kind === 'question')
    world.breakers[breakerOf(record)] = breakerAfter(world.breakers[breakerOf(record)], record);
}

export function pauseOf(world, queue) {
  world.pauses[queue] ??= { keys: [] };
  return world.pauses[queue];
}

export function liftPause(world, queue) {
  pauseOf(world, queue).blocked = undefined;
  for (const task of world.records)
    if (queueOf(task) === queue && task.status === 'parked' && !task.retryAt) task.status = 'queued';
}

export function nextDeadline(world) {
  const ofRecords = world.records
    .filter(isOpen)
    .flatMap(({ expiresAt, lease, retryAt }) => [expiresAt, lease?.until, retryAt]);
  const ofPauses = Object.values(world.pauses).map(({ blocked }) => blocked?.until);
  return Math.min(...[...ofRecords, ...ofPauses].filter((at) => at !== undefined));
}

/** What a handler asked for, and nobody is left to use. A server cancels these soon, but not in the same commit. */
export function orphansIn({ records }) {
  const gone = records
    .filter(({ status }) => ['cancelled', 'expired', 'failed'].includes(status))
    .map(({ name }) => name);
  return records.filter((record) => isOpen(record) && gone.includes(record.parent));
}

export function cancelOrphans(world) {
  for (let [orphan] = orphansIn(world); orphan; [orphan] = orphansIn(world)) end(world, orphan, 'cancelled');
}

/** Whether timers fire changes one thing only: how soon orphans are cancelled. */
export function passTime(world, until, timersFire) {
  for (let at = nextDeadline(world); at <= until; at = nextDeadline(world)) {
    world.now = at;
    for (const record of world.records.filter(isOpen)) {
      if (record.expiresAt === at) end(world, record, 'expired');
      else if (record.retryAt === at) Object.assign(record, { status: 'queued', retryAt: undefined });
      else if (record.lease?.until !== at) continue;
      else if (++record.lostLeases === 5) end(world, record, 'failed', { reason: 'lost_leases' });
      else Object.assign(record, { status: 'queued', lease: undefined, lapsed: record.lease });
    }
    for (const [queue, { blocked }] of Object.entries(world.pauses)) if (blocked?.until === at) liftPause(world, queue);
    if (timersFire) cancelOrphans(world);
  }
  world.now = until;
}

/** The part of a record that is compared with the server's. */
export function factsOf(record) {
  const {
    name,
    status,
    expiresAt,
    settledAt,
    answer,
    attempt,
    result,
    error,
    reason = error?.reason,
    blocked,
    redacted,
    progress: line,
    log,
  } = record;
  const granted = isGranted(record) || undefined;
  const progress = { name, status, expiresAt, settledAt, attempt, blocked, line };
  const steps = log?.map(({ text }) => text);
  return redacted ? { ...progress, redacted } : { ...progress, answer: masked(answer), result, reason, granted, steps };
}

export function show(world, record) {
  const isWaiting = record.status === 'queued' || record.status === 'parked';
  return factsOf({
    ...record,
    blocked: isWaiting ? blockOn(record, world.pauses[queueOf(record)]?.blocked) : undefined,
  });
}

/** A waiting task shows its queue's pause or its own retry, whichever ends later. */
export function blockOn({ retryAt }, paused) {
  const isPauseLonger = paused && !(paused.until < retryAt);
  return retryAt === undefined || isPauseLonger ? paused : { reason: 'retry', until: retryAt };
}

// What each command does to the reference's world, and what it replies.
import { isDeepStrictEqual } from 'node:util';
import {
  breakerOf,
  end,
  isOpen,
  isValidAnswer,
  liftPause,
  limits,
  nameOf,
  pauseOf,
  queueOf,
  show,
} from './reference.ts';
import { offersOf, respondToApproval, runOnClaim, runOnGrants, useGrant } from './reference-approvals.ts';
import { keptValues } from './reference-forms.ts';

const workerWrites = ['renew', 'checkpoint', 'complete', 'fail', 'park', 'release', 'retry', 'progress'];
const lists = (list = [], name) => list === '*' || list.includes(name);
const refuse = (error, retryAt) => ({ error, retryAt });

/** Whether this principal may have this record in the reply to this verb. */
export function mayReach({ tenant, role, name }, verb, record) {
  if (record?.tenant !== tenant) return false;
  if (verb === 'claim' || workerWrites.includes(verb)) return role === 'agent' && record.to === name;
  return role === 'user' ? name === record.user && record.show !== 'nothing' : name === (record.agent ?? record.from);
}

export function mayCall({ who, statedName = who.name, kind, verb }) {
  if (kind === 'grant') return statedName === who.name && who.role === 'user';
  const isForBoth = verb === 'get' || verb === 'list' || (verb === 'cancel' && kind === 'task');
  return (
    statedName === who.name &&
    (isForBoth || who.role === (['respond', 'skip', 'extend'].includes(verb) ? 'user' : 'agent'))
  );
}

export function mayAsk(who, { kind, user, to, parent }) {
  if (kind === 'question') return lists(who.users, user);
  return lists(who.agents, to) && (parent !== undefined || user === 'default' || lists(who.users, user));
}

/** Changes the world, and returns the reply. A child's parent is read from `earlier`, because that read is a step of its own. */
export function run(world, command, earlier) {
  const { who, verb, target } = command;
  if (!mayCall(command)) return refuse('forbidden');
  if (command.kind === 'grant') return runOnGrants(world, command);
  if (command.kind === 'approval') return runOnClaim(world, command);
  if (verb === 'list') return {};
  if (verb === 'post' || verb === 'withdraw') return post(world, command, earlier);
  if (verb in onQueue)
    return onQueue[verb](world, queueOf({ tenant: who.tenant, kind: 'task', to: who.name }), command.input);
  const record = world.records.find(({ name }) => name === target);
  if (!mayReach(who, verb, record)) return refuse('not_found');
  if (who.role === 'user' && record.show === 'progress')
    return verb === 'cancel' ? refuse('forbidden') : show(world, { ...record, redacted: true });
  const refusal = workerWrites.includes(verb)
    ? work(world, record, command)
    : onRecord[verb](world, record, command.input);
  return refusal ?? show(world, record);
}

function post(world, { who, kind, verb, input, target }, earlier) {
  const parent = input.parent && earlier.records.find(({ name }) => name === target);
  if (input.parent && !mayReach(who, 'renew', parent)) return refuse('not_found');
  if (parent && !holds(parent, input.parent.attempt) && !mayRegain(parent, input.parent.attempt)) return stale(parent);
  const {
    key,
    timeoutMs,
    maxExtensionMs = 0,
    parent: _,
    show: _show,
    user = parent?.user ?? 'default',
    workflow = parent?.workflow,
    ...asked
  } = input;
  const content = { ...asked, user, workflow, remember: offersOf(input) };
  const record = { ...content, kind, tenant: who.tenant, agent: who.name, key, content, parent: parent?.name };
  if (!mayAsk(who, record)) return refuse('forbidden');
  if (parent && user !== parent.user && !lists(who.users, user)) return refuse('forbidden');
  if (kind === 'task') record.show = shownOf(who, input, parent);

  const name = nameOf(record, parent?.name);
  let stored = world.records.find((other) => other.name === name);
  if (stored && !isDeepStrictEqual(stored.content, content)) return refuse('key_conflict');
  if (!stored) {
    const chain = [...(parent?.chain ?? []), who.name];
    const start =
      kind === 'task' ? { status: 'queued', attempt: 0, parks: 0, lostLeases: 0, chain } : { status: 'pending' };
    stored = { ...record, ...start, name, expiresAt: world.now + timeoutMs };
    stored.latest = stored.expiresAt + Math.min(maxExtensionMs, limits.maxExtensionMs);
    if (input.continues) {
      const continued = earlier.records.find((other) => other.name === target);
      const isUnfit = () => isOpen(continued) || continued.to !== input.to;
      const problem = mayContinue(who, user, continued) ? isUnfit() && 'invalid' : 'not_found';
      if (problem && verb === 'post') return refuse(problem);
      const passedOn = continued?.status === 'completed' ? undefined : continued?.previous?.checkpoint;
      if (!problem) stored.previous = { result: continued.result, checkpoint: continued.checkpoint ?? passedOn };
    }
    if (verb === 'post') useGrant(world, stored);
    const refusal = verb === 'post' && isOpen(stored) && obstacleTo(world, stored);
    if (refusal) return refusal;
    world.records.push(stored);
    // Age counts within a queue only. Keeping queues together makes equal worlds equal as text.
    world.records.sort((a, b) => queueOf(a).localeCompare(queueOf(b)));
  }
  if (verb === 'withdraw') onRecord.cancel(world, stored);
  return show(world, stored);
}

function mayContinue(who, user, task) {
  if (task?.tenant !== who.tenant) return false;
  return task.agent === who.name || (task.user === user && lists(who.users, user) && task.show === 'all');
}

/** What the user of a new task sees of it. */
function shownOf(who, { user, show: wanted }, parent) {
  if (!parent) return lists(who.users, user ?? 'default') ? (wanted ?? 'all') : 'nothing';
  if (parent.show === 'nothing' && !(user && lists(who.users, user))) return 'nothing';
  return wanted ?? (user ? 'all' : 'progress');
}

function obstacleTo(world, record) {
  const retryAt = record.kind === 'question' ? world.breakers[breakerOf(record)]?.retryAt : 0;
  if (world.now < retryAt) return refuse('breaker_open', retryAt);
  if (record.chain?.slice(1).includes(record.to)) return refuse('delegation_cycle');
  const open = world.records.filter((other) => isOpen(other) && queueOf(other) === queueOf(record));
  const most = record.kind === 'question' ? limits.maxPendingPerUser : limits.maxOpenTasksPerAgent;
  return open.length >= most ? refuse('quota_exceeded') : undefined;
}

const tooLate = ({ status }) => refuse(status === 'expired' ? 'expired' : 'already_settled');

const onRecord = {
  get() {},
  cancel: (world, record) => (isOpen(record) ? end(world, record, 'cancelled') : undefined),
  skip(world, question) {
    if (isOpen(question)) return end(world, question, 'skipped');
    return question.status === 'skipped' ? undefined : tooLate(question);
  },
  extend(world, question) {
    if (!isOpen(question)) return tooLate(question);
    question.expiresAt = Math.max(question.expiresAt, Math.min(world.now + 300_000, question.latest));
  },
  respond(world, question, input) {
    if (question.type === 'approval') {
      const problem = respondToApproval(world, question, input);
      return problem === 'tooLate' ? tooLate(question) : problem && refuse(problem);
    }
    const { selected = [], text, values } = input;
    const isValid = input.approved === undefined && isValidAnswer(question, { selected, text, values });
    // The options are in alphabetical order.
    const answer = {
      selected: selected.toSorted(),
      ...(text && { text }),
      ...(values && { values: keptValues(values) }),
    };
    if (isOpen(question)) return isValid ? end(world, question, 'answered', { answer }) : refuse('invalid');
    return isValid && isDeepStrictEqual(question.answer, answer) ? undefined : tooLate(question);
  },
};

const holds = (task, attempt) => task.status === 'running' && task.attempt === attempt;
const mayRegain = (task, attempt) => task.lapsed && task.attempt === attempt;
const stale = ({ status }) => refuse(status === 'cancelled' || status === 'expired' ? status : 'lease_lost');

function work(world, task, { verb, input: { attempt, checkpoint, result, retryAt, afterMs, reason, steps = [] } }) {
  if (task.lastWord === `${verb} ${attempt}` && task.attempt === attempt) return undefined;
  if (verb !== 'release' && mayRegain(task, attempt)) {
    const lease = { ...task.lapsed, until: world.now + limits.leaseMs };
    Object.assign(task, { status: 'running', lease, lapsed: undefined, lostLeases: task.lostLeases - 1 });
  }
  if (!holds(task, attempt)) return stale(task);
  // Each command's one step is numbered higher than all before it.
  for (const text of steps.filter((step) => Number(step) > (task.lastStep ?? 0)))
    Object.assign(task, { progress: text, log: [...(task.log ?? []), { text }], lastStep: Number(text) });
  if (verb === 'progress') return undefined;
  task.checkpoint = checkpoint ?? task.checkpoint;
  if (verb === 'renew' || verb === 'checkpoint') {
    task.lease.until = world.now + limits.leaseMs;
    return undefined;
  }
  Object.assign(task, {
    lastWord: `${verb} ${attempt}`,
    lease: undefined,
    status: verb === 'park' || verb === 'retry' ? 'parked' : 'queued',
  });
  if (verb === 'complete') end(world, task, 'completed', { result });
  if (verb === 'fail') end(world, task, 'failed', { reason: reason ?? 'handler' });
  if (verb === 'retry') task.retryAt = Math.min(task.expiresAt, world.now + afterMs);
  if (verb === 'park') {
    const until = retryAt > world.now ? retryAt : world.now + Math.min(900_000, 1_000 * 2 ** task.parks);
    lengthen(pauseOf(world, queueOf(task)), { reason: 'usage_limit', until });
    task.parks += retryAt > world.now || task.parks < 10 ? 1 : 0.25;
    if (task.parks >= 50) end(world, task, 'failed', { reason: 'too_many_parks' });
  }
}

function lengthen(pause, blocked) {
  const endOf = ({ until = Number.POSITIVE_INFINITY }) => until;
  if (!pause.blocked || endOf(blocked) > endOf(pause.blocked)) pause.blocked = blocked;
}

function once(pause, key, change) {
  if (!pause.keys.includes(key)) {
    pause.keys = [...pause.keys, key].sort();
    change();
  }
  return { blocked: pause.blocked };
}

const onQueue = {
  claim(world, queue, { key, max }) {
    const tasks = world.records.filter((task) => queueOf(task) === queue);
    let claimed = tasks.filter(({ lease }) => lease?.key === key);
    if (claimed.length === 0 && !world.pauses[queue]?.blocked) {
      claimed = tasks.filter(({ status }) => status === 'queued').slice(0, max);
      for (const task of claimed)
        Object.assign(task, { status: 'running', attempt: task.attempt + 1, lapsed: undefined, lastStep: undefined });
    }
    for (const task of claimed) task.lease = { key, until: world.now + limits.leaseMs };
    return {
      tasks: claimed.map((task) => ({ ...show(world, task), checkpoint: task.checkpoint, previous: task.previous })),
    };
  },
  pause(world, queue, { key, until }) {
    const pause = pauseOf(world, queue);
    return once(pause, key, () => until <= world.now || lengthen(pause, { reason: 'paused', until }));
  },
  resume: (world, queue, { key }) => once(pauseOf(world, queue), key, () => liftPause(world, queue)),
};

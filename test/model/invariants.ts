// The promises that can be read off the journal and off what was seen. The reference checks the rest.
import { textOf } from './oracle.ts';
import { blockOn, breakerAfter, breakerOf, isOpen, isValidAnswer } from './reference.ts';
import { mayAsk, mayCall, mayReach } from './reference-commands.ts';
import { masked } from './reference-forms.ts';

const invariants = {
  1: 'Each record ends once at most, and all observers agree on how',
  2: 'All that was acknowledged or published survives a crash',
  3: 'An accepted answer is valid and dated before the deadline; nothing expires early',
  4: "Each breaker equals a plain fold over its questions' endings",
  5: 'A key names one record; a replay changes nothing',
  6: "A user's questions are some committed revision, and each task a committed state. Nothing goes back, and all converges",
  7: 'Only the current attempt writes. Claims take the oldest task, never during a pause',
  8: 'No principal reads or changes anything beyond its permissions',
  9: 'Once faults stop, every wait settles, and no timer, listener or subscription is left',
  10: "No approval resolves without a quorum of different, asked people, or a live grant; and it gives the input that they saw or edited, or under a grant the action's",
  11: 'Everyone who was asked comes to see a shared question, and its one ending, across any crash',
  12: "A secret appears in clear nowhere but in its asker's result",
  13: 'An ending, a grant or a claim serves only the call, task and input that it was given for',
  14: 'A task is held by one agent at a time, and its result reaches its requester once, through any fallback and crash',
  15: "A message, a notice's reply or an assumption never approves, and is never recorded as a person's decision",
  16: "An approval counts only from a current member outside except, for the input that they saw. After erase, no row, blob or message holds the subject's words",
};

export function demand(invariant, isKept, problem, evidence) {
  if (!isKept)
    throw new Error(`Invariant ${invariant} (${invariants[invariant]}): ${problem}\n${textOf(evidence) ?? ''}`);
}

const endingOf = ({ status, answer, result }) => textOf({ status, answer: masked(answer), result });
const hasEnded = ({ status }) => !['pending', 'queued', 'running', 'parked'].includes(status);

/** A stored record as readers see it: a waiting task shows its queue's pause, whose changes are its version's fraction. */
export function behind({ blocked, changes = 0 } = {}, record) {
  const isWaiting = record.status === 'queued' || record.status === 'parked';
  return isWaiting
    ? { ...record, blocked: blockOn(record, blocked), version: record.version + changes / 2 ** 32 }
    : record;
}

/** Replays one scope's commits, and gives the open records after each. */
export function checkJournal(commits, now) {
  const [records, folded, breakers, history] = [new Map(), new Map(), new Map(), [[]]];
  let pause = {};
  for (const commit of commits) {
    const written = commit.records.filter(({ id }) => id);
    const pauseAfter = commit.records.find(({ kind }) => kind === 'pause') ?? pause;
    const untouched = [...records.values()].filter(({ id }) => !written.some((record) => record.id === id));
    for (const record of written) {
      const before = records.get(record.id);
      demand(1, !before || isOpen(before), 'an ended record was written again.', [before, record]);
      checkEnding(record, now);
      if (record.attempt > (before?.attempt ?? 0)) {
        const older = untouched.find(({ id, status }) => status === 'queued' && id < record.id);
        demand(7, !older, 'a claim passed over an older task.', [record, older]);
        const turnsOf = ({ changedAt, recentKeys }) => textOf([changedAt, recentKeys]);
        const wasPausedThroughout = pause.blocked && turnsOf(pauseAfter) === turnsOf(pause);
        demand(7, !wasPausedThroughout, 'a task was claimed during a pause.', [record, pause]);
      }
      records.set(record.id, record);
    }
    pause = pauseAfter;

    // A commit applies overdue deadlines before any command.
    const turnOf = ({ status, settledAt }) => settledAt + (status === 'expired' ? 0 : 0.5);
    const endings = written.filter((record) => record.kind === 'question' && !isOpen(record));
    for (const breaker of commit.records) if (breaker.kind === 'breaker') breakers.set(breaker.workflow, breaker);
    for (const ending of endings.toSorted((a, b) => turnOf(a) - turnOf(b)))
      folded.set(breakerOf(ending), breakerAfter(folded.get(breakerOf(ending)), ending));
    for (const ending of endings) {
      const { expiries = 0, retryAt = 0 } = breakers.get(ending.workflow) ?? {};
      const expected = folded.get(breakerOf(ending));
      demand(4, textOf(expected) === textOf({ expiries, retryAt }), 'the breaker differs.', [
        expected,
        { expiries, retryAt },
      ]);
    }
    history.push([...records.values()].filter(isOpen).map((record) => behind(pause, record)));
  }
  return history;
}

function checkEnding(record, now) {
  const { status, answer, settledAt, expiresAt } = record;
  if (status === 'expired')
    demand(3, settledAt === expiresAt && expiresAt <= now, 'it expired at the wrong time.', record);
  else if (!isOpen(record)) demand(3, settledAt < expiresAt, 'it ended at or after its deadline.', record);
  if (status === 'answered' && record.type !== 'approval')
    demand(3, isValidAnswer(record, answer), 'the answer is not valid.', record);
}

export function checkKeys(stored) {
  const names = stored.map(({ facts }) => facts.name);
  const repeated = names.filter((name, index) => names.indexOf(name) !== index);
  demand(5, repeated.length === 0, 'a key names two records.', repeated);
}

/** `seen` is a record, or a part of one, that reached `who` in a reply or an event. `record` is how it is stored now. */
export function checkSighting({ who, verb, seen }, record) {
  demand(2, record && (seen.version ?? 0) <= (record.version ?? 0), 'what was seen is not in the store.', seen);
  demand(8, mayReach(who, verb, record), "a principal saw another's record.", { who, verb, record });
  const isRedacted = who.role === 'user' && record.show === 'progress';
  const withheld = [seen.key, seen.instruction, seen.input, seen.result, seen.error, seen.log];
  demand(8, !isRedacted || !withheld.some(Boolean), "a user saw more than a task's progress.", [seen, record]);
  if (!hasEnded(seen)) return;
  demand(2, !isOpen(record), 'an ending that was seen is not in the store.', seen);
  const isSame = verb === 'claim' || isRedacted ? seen.status === record.status : endingOf(seen) === endingOf(record);
  demand(1, isSame, 'an observer saw another ending.', [seen, record]);
}

export function checkAccepted(command, value) {
  const { who, kind, verb, input } = command;
  const isAllowed = verb !== 'post' || mayAsk(who, { ...value, kind, parent: input.parent });
  demand(8, mayCall(command) && isAllowed, 'a command was accepted that its principal may not give.', command);
  demand(7, (input.attempt ?? value.attempt) === value.attempt, "an old attempt's write was accepted.", [
    command,
    value,
  ]);
}

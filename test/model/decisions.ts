// Invariant 13, read off what was sent, what was replied and what is stored.
import { demand } from './invariants.ts';
import { textOf } from './oracle.ts';
import { isGranted, isOpen } from './reference.ts';
import { offeredTerms, offersOf, pickedTerms } from './reference-approvals.ts';

const inputOf = ({ type, question, action, instruction, input, ...rest }) =>
  textOf({ type, question, action, offers: offersOf(rest), instruction, input });

/** All that makes a stored question or task the answer to one call, and to no other. */
function callOf(record) {
  const { tenant, kind, key, agent = record.from, parentId, user, workflow, to } = record;
  return { tenant, kind, key, agent, task: parentId, user, workflow, to, input: inputOf(record) };
}

function termsOf(record) {
  const { tenant, agent, user, workflow, action } = record;
  return { tenant, agent, user, workflow, action: action.name, text: textOf(offersOf(record)) };
}

const differences = (a, b) => Object.keys(a).filter((part) => a[part] !== b[part]);

/** `calls` are the latest, with their results. `sent` is every command ever sent, and `records` is the store by id. */
export function checkDecisions({ calls, sent, records }) {
  for (const { command, result } of calls) {
    if (!result?.value) continue;
    if (command.kind === 'approval') checkClaim(command, result.value, records.get(command.input.id), sent);
    else if (command.verb === 'post' || command.verb === 'withdraw') checkPost(command, result.value, records);
  }
  const approvals = [...records.values()].filter(({ answer }) => answer?.approved);
  const grantOf = ({ tenant, user }, terms) => [tenant, user, terms].join(' ');
  const grantsFrom = (record) =>
    sent
      .filter(({ verb, input }) => verb === 'respond' && input.id === record.id && input.remember)
      .map(({ input }) => grantOf(record, pickedTerms(record, input.remember)));
  const given = approvals.filter((record) => !isGranted(record)).flatMap(grantsFrom);
  for (const record of approvals.filter(isGranted)) {
    const wasGiven = offeredTerms(record).some((terms) => given.includes(grantOf(record, terms)));
    demand(13, wasGiven, 'a grant served what it was not given for.', record);
  }
}

function checkPost({ who, kind, input }, { id }, records) {
  const parent = records.get(input.parent?.id);
  const { user = parent?.user ?? 'default', workflow = parent?.workflow } = input;
  const asked = callOf({ ...input, tenant: who.tenant, kind, agent: who.name, parentId: parent?.id, user, workflow });
  const got = callOf(records.get(id));
  demand(13, differences(asked, got).length === 0, "a call got another call's question or task.", { asked, got });
}

function checkClaim({ who, verb, input }, claim, approval, sent) {
  const isOwn = claim.id === approval?.id && who.tenant === approval.tenant && who.name === approval.agent;
  demand(13, isOwn && approval.answer?.approved, 'a claim was had on what was not approved for its caller.', claim);
  const about = sent.filter((other) => other.kind === 'approval' && other.input.id === approval.id);
  const tried = (wanted, isMatch) => about.some((other) => other.verb === wanted && isMatch(other.input));
  const isExplained = {
    claimed: () => true,
    running: () => tried('claim', ({ key }) => key !== input.key),
    completed: () => tried('complete', ({ result }) => result === claim.result),
    released: () => tried('release', () => true),
  }[claim.status]();
  demand(13, isExplained, "a call got another approval's claim.", { verb, input, claim });
}

/** `holders` has, for each approval, the keys that were ever told `claimed`. All but one must have let go. */
export function checkHolders(holders, calls, sent) {
  for (const { command, result } of calls) {
    if (command.kind !== 'approval' || result?.value?.status !== 'claimed') continue;
    const { id, key } = command.input;
    holders.set(id, new Set(holders.get(id)).add(key));
    const releases = sent.filter(
      ({ kind, verb, input }) => kind === 'approval' && verb === 'release' && input.id === id,
    );
    const holding = [...holders.get(id)].filter((each) => !releases.some(({ input }) => input.key === each));
    demand(13, holding.length <= 1, 'one approval served two calls.', { id, holding });
  }
}

/** Names the cases in which an earlier decision could have served a later call, had one part been overlooked. */
export function nearMissesIn(records, grantMs) {
  const misses = new Set();
  for (const earlier of records.filter((record) => !isOpen(record))) {
    for (const later of records.filter(({ id, createdAt }) => id !== earlier.id && createdAt >= earlier.settledAt)) {
      const parts = differences(callOf(earlier), callOf(later));
      if (parts.length === 1) misses.add(`same key, other ${parts[0]}`);
      const mayHaveGrant = earlier.remember && earlier.answer && later.createdAt < earlier.settledAt + grantMs;
      if (!mayHaveGrant || !later.remember || isGranted(later)) continue;
      const terms = differences(termsOf(earlier), termsOf(later));
      const isOtherTask = earlier.parentId && later.parentId && earlier.parentId !== later.parentId;
      if (terms.length === 1) misses.add(`grant, other ${isOtherTask && terms[0] === 'text' ? 'task' : terms[0]}`);
    }
  }
  return misses;
}

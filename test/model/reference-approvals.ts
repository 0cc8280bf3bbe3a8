// What the reference does with approvals and grants. A grant has the name of the question that it was first given on.
import { isDeepStrictEqual } from 'node:util';
import { end, isOpen, limits, queueOf } from './reference.ts';

/** What a question offers, however it was spelled. A task's offers nothing that is everywhere. */
export const offersOf = ({ remember = [], parent, parentId }) =>
  (typeof remember === 'string' ? [{ text: remember }] : remember).filter(
    ({ everywhere }) => !(everywhere && (parent || parentId)),
  );
const termsOf = ({ agent, workflow, action }, { text, everywhere }) =>
  [agent, everywhere ? '*' : workflow, action.name, text].join(' ');
/** The terms of all the grants that would cover a question. */
export const offeredTerms = (question) => offersOf(question).map((offer) => termsOf(question, offer));
/** The terms of the grant that an answer's `remember` picks, if any. */
export function pickedTerms(question, remember) {
  const offer = remember === true ? offersOf(question)[0] : offersOf(question).find(({ text }) => text === remember);
  return offer && termsOf(question, offer);
}
export const editedInput = ({ action }, values) => ({ ...action.input, ...values });

const grantsOf = (world, whose) => world.grants[queueOf({ ...whose, kind: 'question' })] ?? [];
const isLive = (world, { expiresAt, isRevoked }) => !isRevoked && world.now < expiresAt;
const liveGrant = (world, whose, terms) =>
  grantsOf(world, whose).find((grant) => isLive(world, grant) && grant.terms === terms);

/** Approves a new question at once, if a grant covers it. */
export function useGrant(world, question) {
  if (offeredTerms(question).some((terms) => liveGrant(world, question, terms))) approveByGrant(world, question);
}

function approveByGrant(world, question) {
  const answer = { selected: [], approved: true, input: question.action.input };
  end(world, question, 'answered', { answer, responses: [{ via: 'grant' }] });
}

/** Gives `invalid` or `tooLate`, unless the response is taken. Only the amount can be edited, up to 200. */
export function respondToApproval(world, question, { approved, values = {}, remember, text, selected = [] }) {
  const input = editedInput(question, values);
  const isEdited = !isDeepStrictEqual(input, question.action.input);
  const terms = pickedTerms(question, remember);
  const isValid =
    approved !== undefined &&
    selected.length === 0 &&
    Object.keys(values).every((id) => id === 'amount' && question.fields && values.amount <= 200) &&
    (approved || !isEdited) &&
    (!remember || (approved && !isEdited && terms));
  const ending = approved
    ? { status: 'answered', answer: { selected: [], approved, input, ...(text && { text }) }, reason: undefined }
    : { status: 'denied', answer: undefined, reason: text };
  if (!isOpen(question)) {
    const { status, answer, reason } = question;
    return isValid && isDeepStrictEqual({ status, answer, reason }, ending) ? undefined : 'tooLate';
  }
  if (!isValid) return 'invalid';
  end(world, question, ending.status, ending);
  if (!remember) return undefined;
  const earlier = liveGrant(world, question, terms);
  world.grants[queueOf(question)] = [
    { name: (earlier ?? question).name, terms, expiresAt: world.now + limits.grantMs },
    ...grantsOf(world, question).filter((grant) => grant !== earlier),
  ];
  for (const other of world.records)
    if (isOpen(other) && queueOf(other) === queueOf(question) && offeredTerms(other).includes(terms))
      approveByGrant(world, other);
}

/** A server's grant, as it is compared with the reference's. */
export const grantFactsOf = ({ action, remember, everywhere, expiresAt, ...grant }) => ({
  terms: termsOf({ ...grant, action: { name: action } }, { text: remember, everywhere }),
  expiresAt,
});

export function runOnGrants(world, { who, verb, target }) {
  const grants = grantsOf(world, { tenant: who.tenant, user: who.name });
  const shown = ({ terms, expiresAt }) => ({ terms, expiresAt });
  if (verb === 'list') return grants.filter((grant) => isLive(world, grant)).map(shown);
  const grant = grants.find(({ name }) => name === target);
  if (!grant) return { error: 'not_found' };
  return [shown(Object.assign(grant, { isRevoked: true, expiresAt: Math.min(grant.expiresAt, world.now) }))];
}

/** An approval has one claim, which one key holds at a time. */
export function runOnClaim(world, { who, verb, target, input: { key, result } }) {
  const question = world.records.find(({ name }) => name === target);
  if (question?.tenant !== who.tenant || question.agent !== who.name) return { error: 'not_found' };
  const { claim } = question;
  const isMine = claim?.key === key;
  if (verb === 'claim') {
    if (!question.answer?.approved) return { error: 'invalid' };
    if (!claim || (claim.status === 'released' && !isMine)) question.claim = { key, status: 'held' };
  } else if (!claim || (verb === 'complete' && (!isMine || claim.status === 'released'))) {
    return { error: 'key_conflict' };
  } else if (isMine && claim.status === 'held') {
    Object.assign(claim, verb === 'complete' ? { status: 'completed', result } : { status: 'released' });
  }
  const after = question.claim;
  const held = after.key === key ? 'claimed' : 'running';
  return { status: after.status === 'held' ? held : after.status, result: after.result };
}

// What the reference does with approvals and grants. A grant has the name of the question that it was first given on.
import { isDeepStrictEqual } from 'node:util';
import { end, isOpen, limits, queueOf } from './reference.ts';

export const termsOf = ({ agent, workflow, action, remember }) => [agent, workflow, action.name, remember].join(' ');
export const editedInput = ({ action }, values) => ({ ...action.input, ...values });

const grantsOf = (world, whose) => world.grants[queueOf({ ...whose, kind: 'question' })] ?? [];
const isLive = (world, { expiresAt, isRevoked }) => !isRevoked && world.now < expiresAt;
const liveGrantFor = (world, question) =>
  grantsOf(world, question).find((grant) => isLive(world, grant) && grant.terms === termsOf(question));

/** Approves a new question at once, if a grant covers it. */
export function useGrant(world, question) {
  if (!question.remember || !liveGrantFor(world, question)) return;
  const answer = { selected: [], approved: true, input: question.action.input };
  end(world, question, 'answered', { answer, responses: [{ via: 'grant' }] });
}

/** Gives `invalid` or `tooLate`, unless the response is taken. Only the amount can be edited, up to 200. */
export function respondToApproval(world, question, { approved, values = {}, remember, text, selected = [] }) {
  const input = editedInput(question, values);
  const isEdited = !isDeepStrictEqual(input, question.action.input);
  const isValid =
    approved !== undefined &&
    selected.length === 0 &&
    Object.keys(values).every((id) => id === 'amount' && question.fields && values.amount <= 200) &&
    (approved || !isEdited) &&
    (!remember || (approved && !isEdited && question.remember));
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
  const earlier = liveGrantFor(world, question);
  world.grants[queueOf(question)] = [
    { name: (earlier ?? question).name, terms: termsOf(question), expiresAt: world.now + limits.grantMs },
    ...grantsOf(world, question).filter((grant) => grant !== earlier),
  ];
}

/** A server's grant, as it is compared with the reference's. */
export const grantFactsOf = ({ action, expiresAt, ...grant }) => ({
  terms: termsOf({ ...grant, action: { name: action } }),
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

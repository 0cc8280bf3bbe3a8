// Invariant 10, read off the journal and off what people sent.
import { isDeepStrictEqual } from 'node:util';
import { demand } from './invariants.ts';
import { isGranted, limits } from './reference.ts';
import { editedInput, grantFactsOf, offeredTerms, pickedTerms } from './reference-approvals.ts';

/** `sent` is every command that was ever sent, whether or not a reply came. */
export function checkApprovals(commits, sent) {
  const approvalsOf = (record) =>
    sent
      .filter(({ verb, input }) => verb === 'respond' && input.id === record.id && input.approved === true)
      .filter(({ who }) => who.role === 'user' && who.tenant === record.tenant && who.name === record.user)
      .map(({ input }) => input);
  const granting = [];
  let grants = [];
  for (const { records } of commits) {
    const grantsAfter = records.find(({ kind }) => kind === 'grants')?.grants ?? grants;
    const approvals = records.filter(({ type }) => type === 'approval');
    for (const each of approvals.filter((each) => each.answer && !isGranted(each)))
      for (const { remember } of approvalsOf(each))
        granting.push({ terms: pickedTerms(each, remember), settledAt: each.settledAt });
    for (const record of approvals) {
      const { status, answer, action, settledAt, responses } = record;
      demand(10, (status === 'answered') === (answer !== undefined), 'only an approved action has an answer.', record);
      if (!answer) continue;
      demand(
        10,
        answer.approved === true && responses.at(-1).by === record.user,
        'its person did not approve.',
        record,
      );
      if (!isGranted(record)) {
        const wasSent = approvalsOf(record).some(({ values }) =>
          isDeepStrictEqual(editedInput(record, values), answer.input),
        );
        demand(10, wasSent, 'its person never approved this input.', record);
        continue;
      }
      demand(
        10,
        isDeepStrictEqual(answer.input, action.input),
        "a grant gave another input than the action's.",
        record,
      );
      const offered = offeredTerms(record);
      const wasGiven = granting.some(
        (given) => offered.includes(given.terms) && settledAt < given.settledAt + limits.grantMs,
      );
      // Within one commit, a grant can be given, used and revoked.
      const wasRevoked = ({ id }) => grants.some((grant) => grant.id === id && grant.isRevoked);
      const isInForce = grantsAfter.some((grant) => offered.includes(grantFactsOf(grant).terms) && !wasRevoked(grant));
      demand(10, wasGiven && isInForce, 'no live grant covers it.', [record, grants]);
    }
    grants = grantsAfter;
  }
}

// A proof must hold against someone who can write to the database. So it is made in the commit of the decision, and says
// nothing on the store's word alone. What a decision builds on (what was asked and of whom, earlier approvals, a grant) was
// stamped in the commit that wrote it, and counts only with its stamp.
import {
  comparableTeam,
  contentOf,
  type Decision,
  type GrantsRecord,
  groupsIn,
  namesIn,
  type QuestionRecord,
  type QuestionResponse,
  type StoredGrant,
  type TaskRecord,
  without,
} from '@askuser/core';
import { grantTermsOf } from '@askuser/core/grant-terms';
import { digestedText } from '@askuser/core/proofs';
import { type ProofKey, type ProofOptions, sha256, toProofKeys } from './keys.ts';

type ApprovalRecord = QuestionRecord & { type: 'approval' };
type Response = QuestionResponse<number>;
type Write = { readonly kind: string };
type Deciding<W> = Decision<W, QuestionRecord>;

export class Notary {
  readonly #keys: [ProofKey, ...ProofKey[]];

  constructor(options: ProofOptions) {
    this.#keys = toProofKeys(options);
  }

  /** Whether a server with one of the keys gave this grant, for this person. */
  honours(grant: StoredGrant, tenant: string, user: string): boolean {
    return this.#hasStamped(granted(grant, tenant, user), [grant.stamp]);
  }

  /** For a post's decision. Only the question with this id is new, and only a grant that is honoured has approved it. */
  onAsk<W extends Write>(decision: Deciding<W>, id: string): Deciding<W> {
    return rewritten(decision, (write) => {
      if (!isApproval(write) || write.id !== id) return write;
      return write.answer ? this.#withProof(write) : { ...write, stamps: [this.#keys[0].stamp(asked(write))] };
    });
  }

  /** For an approval or a reassignment of `question`. `state` has the others that its grant approves, as they were. */
  onChange<W extends Write>(
    decision: Deciding<W>,
    question: QuestionRecord,
    state: { get(id: string): QuestionRecord | undefined },
  ): Deciding<W> {
    if (decision.refusal || decision.writes.length === 0 || !this.#isAsAsked(question)) return decision;
    return rewritten(decision, (write) => {
      if (isGrants(write)) return this.#withNewestStamped(write, question);
      if (!isApproval(write)) return write;
      const before = write.id === question.id ? question : state.get(write.id);
      if (!before || (before !== question && !this.#isAsAsked(before))) return write;
      const digest = digestOf(write);
      const isGenuine = (response: Response): boolean =>
        !before.responses?.includes(response) || this.#hasStamped(approved(write, digest, response), before.stamps);
      const approvals = approvalsIn(write);
      const counted = approvals.filter((each) => isGenuine(each) && (write.users?.includes(each.by) ?? true));
      if (write.answer) {
        const people = new Set(counted.map(({ by }) => by)).size;
        return people === approvals.length && people >= (write.quorum ?? 1) ? this.#withProof(write) : write;
      }
      const statements = [asked(write), ...counted.map((each) => approved(write, digest, each))];
      return { ...write, stamps: statements.map(this.#keys[0].stamp) };
    });
  }

  #isAsAsked(question: QuestionRecord): boolean {
    if (question.type !== 'approval' || question.answer !== undefined) return false;
    return this.#hasStamped(asked(question), question.stamps) && asksOnlyItsTeam(question);
  }

  #hasStamped(statement: unknown, stamps: readonly unknown[] = []): boolean {
    return this.#keys.some((key) => stamps.includes(key.stamp(statement)));
  }

  #withNewestStamped({ grants, ...record }: GrantsRecord, { tenant, user }: QuestionRecord): GrantsRecord {
    const stamped = (grant: StoredGrant): StoredGrant => ({
      ...grant,
      stamp: this.#keys[0].stamp(granted(grant, tenant, user)),
    });
    return { ...record, grants: grants.map((grant, index) => (index === 0 ? stamped(grant) : grant)) };
  }

  #withProof({ stamps: _stamps, ...question }: ApprovalRecord): ApprovalRecord {
    const { id, tenant, agent, action, settledAt = 0 } = question;
    const proof = this.#keys[0].sign({
      jti: id,
      iat: Math.floor(settledAt / 1000),
      tenant,
      agent,
      action: action.name,
      digest: digestOf(question),
      approvals: approvalsIn(question).map(({ by, via = 'client', at }) => ({
        by,
        via,
        at: new Date(at).toISOString(),
      })),
    });
    return { ...question, proof };
  }
}

/** The trouble to report, if this commit gave an approval that the notary would not sign. */
export function unproven(question: QuestionRecord | TaskRecord): Error | undefined {
  if (question.kind === 'task' || question.answer?.approved !== true || question.proof) return undefined;
  return new Error(
    `The approval ${question.id} has no proof: its record was changed in the store while it waited, or was written by a server without this key.`,
  );
}

// The statements that are stamped.

function asked(question: ApprovalRecord): unknown {
  const { tenant, id, agent, user, users, reassigned, inputVersion, grantMs } = question;
  const whom = users ? [comparableTeam(question), reassigned] : user;
  const grant = [grantTermsOf(question, question), grantMs];
  return ['asked', tenant, id, agent, contentOf(question), inputVersion, whom, grant];
}

function approved({ tenant, id }: QuestionRecord, digest: string, { by, via, at }: Response): unknown {
  return ['approved', tenant, id, digest, by, via, at];
}

function granted(grant: StoredGrant, tenant: string, asked: string): unknown {
  const { user, agent, workflow, everywhere, action, remember, stint, expiresAt } = grant;
  return ['granted', tenant, asked, user, agent, workflow, everywhere, action, remember, stint, expiresAt];
}

function digestOf({ id, action, answer }: ApprovalRecord): string {
  return sha256(digestedText(id, answer?.input ?? action.input));
}

/** `users` and `roster` change with escalations and groups, and so have no stamp. They must follow from what has one. */
function asksOnlyItsTeam({
  users,
  named = users,
  group,
  except,
  escalate,
  reassigned,
  roster,
}: QuestionRecord): boolean {
  if (!users) return true;
  const team = { ...(reassigned?.at(-1) ?? { users: named, group }), escalate };
  // With groups, `users` has just been worked out from the roster and a look-up.
  const names = roster?.groups.length ? roster.named : users;
  const strangers = [...without(namesIn(team), names), ...without(groupsIn(team), roster?.groups ?? [])];
  return strangers.length === 0 && !users.some((name) => except?.includes(name));
}

function approvalsIn({ responses = [] }: QuestionRecord): Response[] {
  return responses.filter(({ skipped, answer }) => !skipped && answer?.approved !== false);
}

function isApproval(write: Write): write is ApprovalRecord {
  return write.kind === 'question' && (write as QuestionRecord).type === 'approval';
}

function isGrants(write: Write): write is GrantsRecord {
  return write.kind === 'grants';
}

function rewritten<W extends Write>(decision: Deciding<W>, rewrite: (write: Write) => Write): Deciding<W> {
  if (decision.refusal) return decision;
  const writes = decision.writes.map(rewrite);
  const result = writes[decision.writes.indexOf(decision.result as Write as W)] ?? decision.result;
  return { writes: writes as W[], result: result as QuestionRecord };
}

import { decidersOf } from '../deciders.ts';
import type { Question } from '../types.ts';
import { type Deed, deedsOf } from './outcome.ts';

/** Where a shared question stands. A list is empty, and a part is absent, where there is nothing to say. */
export interface Standing {
  /** Whose word ended it, and what that was. */
  readonly ending: { readonly did: Deed['did']; readonly by: string[] } | undefined;
  /** Whose approvals count towards a quorum that has not been reached. Someone who then denied is not among them. */
  readonly approvals: { readonly quorum: number; readonly by: string[] } | undefined;
  /** Who has been asked, but for the reader. */
  readonly others: string[];
  /** Whom the escalations that are yet to come will ask. */
  readonly later: string[];
  /** Who has been asked, and has not responded. */
  readonly awaited: string[];
  /** Who has skipped, unless that is how it ended. */
  readonly skippers: string[];
  /** What the reader's response does for the others. */
  readonly rule: 'denialCounts' | 'firstAnswerCounts' | undefined;
  /** The approvals of a quorum that came with words. Any other words are the answer's or the reason. */
  readonly remarks: Deed[];
}

export function standingOf(question: Question): Standing {
  const { user, users = [user], escalate = [], status, quorum } = question;
  const isPending = status === 'pending';
  const deeds = deedsOf(question);
  const latest = new Map(deeds.map(({ by, did }) => [by, did]));
  const who = (did: Deed['did']): string[] => [...latest.keys()].filter((name) => latest.get(name) === did);
  const [deciders, approvers] = [decidersOf(question), who('approved')];
  const others = users.filter((name) => name !== user);
  const did = latest.get(deciders.at(-1) ?? '');
  return {
    ending: did && { did, by: deciders },
    approvals:
      quorum && (isPending || (status !== 'answered' && approvers.length > 0)) ? { quorum, by: approvers } : undefined,
    others,
    later: isPending ? escalate.flatMap((step) => (step.at ? [] : step.users)) : [],
    awaited: isPending ? users.filter((name) => !latest.has(name)) : [],
    skippers: status === 'skipped' ? [] : who('skipped'),
    rule: isPending && others.length > 0 ? (quorum ? 'denialCounts' : 'firstAnswerCounts') : undefined,
    remarks: quorum ? deeds.filter(({ did, text }) => did === 'approved' && text) : [],
  };
}

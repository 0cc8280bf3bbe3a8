import { isSameJson } from '../../input/json.ts';
import { type Deed, decidersOf, deedsOf } from '../deeds.ts';
import { isWatcher } from '../responses.ts';
import { without } from '../team.ts';
import type { Question } from '../types.ts';

/** Where a shared question stands. A list is empty, and a part is absent, where there is nothing to say. */
export interface Standing {
  /** Whose word ended it, and what that was. */
  readonly ending: { readonly did: Deed['did']; readonly by: string[] } | undefined;
  /** Whose approvals count towards a quorum that has not been reached. Someone who then denied is not among them. */
  readonly approvals: { readonly quorum: number; readonly by: string[] } | undefined;
  /** Who has been asked, but for the reader. */
  readonly others: string[];
  /** Whom the escalations that are yet to come will ask: people, and groups by their names. */
  readonly later: string[];
  /** Who has been asked, and has not responded. */
  readonly awaited: string[];
  /** Who has skipped, unless that is how it ended. */
  readonly skippers: string[];
  /** What the reader's response does for the others, or that they can give none. */
  readonly rule: 'denialCounts' | 'firstAnswerCounts' | 'onlyWatching' | undefined;
  /** Who last edited the input under a quorum, and each value that differs from what the agent asked for. */
  readonly edit: { readonly by: string; readonly changes: InputChange[] } | undefined;
  /** The approvals of a quorum that came with words. Any other words are the answer's or the reason. */
  readonly remarks: Deed[];
}

export interface InputChange {
  readonly key: string;
  readonly from: unknown;
  readonly to: unknown;
}

export function standingOf(question: Question): Standing {
  const { user, users = [user], escalate = [], except = [], status, quorum, editedBy } = question;
  const isPending = status === 'pending';
  const deeds = deedsOf(question);
  const latest = new Map(deeds.map(({ by, did }) => [by, did]));
  const who = (did: Deed['did']): string[] => [...latest.keys()].filter((name) => latest.get(name) === did);
  const [deciders, approvers] = [decidersOf(question), who('approved')];
  const others = users.filter((name) => name !== user);
  const did = latest.get(deciders.at(-1) ?? '');
  const toCome = escalate.flatMap((step) =>
    step.at ? [] : (step.group ?? without([...users, ...except], step.users)),
  );
  const counts = others.length === 0 ? undefined : quorum ? 'denialCounts' : 'firstAnswerCounts';
  return {
    ending: did && { did, by: deciders },
    approvals:
      quorum && (isPending || (status !== 'answered' && approvers.length > 0)) ? { quorum, by: approvers } : undefined,
    others,
    later: isPending ? toCome : [],
    awaited: isPending ? users.filter((name) => !latest.has(name)) : [],
    skippers: status === 'skipped' ? [] : who('skipped'),
    rule: isPending ? (isWatcher(question) ? 'onlyWatching' : counts) : undefined,
    edit: editedBy === undefined ? undefined : { by: editedBy, changes: changesIn(question) },
    remarks: quorum ? deeds.filter(({ did, text }) => did === 'approved' && text) : [],
  };
}

function changesIn(question: Question): InputChange[] {
  const current = question.type === 'approval' ? question.action.input : {};
  return Object.entries(question.originalInput ?? {})
    .map(([key, from]) => ({ key, from, to: current[key] }))
    .filter(({ from, to }) => !isSameJson(from, to));
}

/** A change on one line, with long values cut. The action itself shows the whole of what it is now. */
export function writeChange({ key, from, to }: InputChange): string {
  const [before, after] = [from, to].map((value) => JSON.stringify(value).replace(/^(.{60}).+/su, '$1…'));
  return `${key}: ${before} → ${after}`;
}

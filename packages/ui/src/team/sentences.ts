// What is said of a shared question's people, in the modal, in a notice and in the inbox.
import { type Question, standingOf } from '@askuser/core';
import { html } from 'lit';
import { type FormLabels, fillLabel, partsOf } from '../form/labels.ts';
import { type TeamLabels, teamLabels } from '../form/team-labels.ts';

export interface Speech {
  readonly labels: FormLabels;
  readonly language: keyof typeof teamLabels;
}

/** Each is undefined where there is nothing to say. */
export interface Sentences {
  readonly ending: unknown;
  readonly approvals: unknown;
  readonly others: unknown;
  /** Stands for `others` where they are too many to read at a glance. */
  readonly manyOthers: unknown;
  readonly later: unknown;
  readonly skips: unknown;
  readonly awaited: unknown;
  /** What this person's answer will do. */
  readonly rule: unknown;
}

const mostNamesAtAGlance = 6;

export function sentencesOf(question: Question, { labels: given, language }: Speech): Sentences {
  const labels = { ...teamLabels[language], ...given };
  const { user, status, answer, quorum } = question;
  const { others, later, awaited, approvers, skippers, deciders } = standingOf(question);
  const isPending = status === 'pending';

  function say(label: keyof TeamLabels, names: string[]): unknown {
    if (names.length === 0) return undefined;
    // Each name is isolated, so that a right-to-left one does not reorder the words around it.
    const list = new Intl.ListFormat(language).formatToParts(names).map(({ type, value }) => {
      if (type === 'literal') return value;
      return value === user ? labels.you : html`<bdi>${value}</bdi>`;
    });
    return partsOf<unknown>(labels[label], { names: list, count: names.length, quorum });
  }

  const endedBy = status === 'denied' || status === 'skipped' ? status : answer?.approved ? 'approved' : 'answered';
  const noApprovals = isPending ? fillLabel(labels.noApprovals, { quorum: quorum ?? 1 }) : undefined;
  const count = others.length;
  return {
    ending: say(`${endedBy}By`, deciders),
    approvals: quorum && status !== 'answered' ? (say('someApprovals', approvers) ?? noApprovals) : undefined,
    others: say('alsoAsked', others),
    manyOthers: count > mostNamesAtAGlance ? fillLabel(labels.alsoAskedMany, { count }) : undefined,
    later: isPending ? say('askedLater', later) : undefined,
    skips: status === 'skipped' ? undefined : say('skippedBy', skippers),
    awaited: isPending && awaited.length <= mostNamesAtAGlance ? say('waitingFor', awaited) : undefined,
    rule: isPending && count > 0 ? labels[quorum ? 'denialCounts' : 'firstAnswerCounts'] : undefined,
  };
}

/** The sentences that there are, with a space after each. */
export function inTurn(...sentences: unknown[]): unknown[] {
  return sentences.flatMap((sentence) => (sentence ? [sentence, ' '] : []));
}

// What is said of a shared question's people, in the modal, in a notice and in the inbox.
import { type Question, revealInvisible } from '@askuser/core';
import { type Standing, standingOf, writeChange } from '@askuser/core/present';
import { html } from 'lit';
import { type FormLabels, fillLabel, type Language, partsOf } from '../form/labels.ts';
import { type TeamLabels, teamLabels } from '../form/team-labels.ts';

export interface Speech {
  readonly labels: FormLabels;
  readonly language: Language;
  /** A person's display name, or else their name. */
  nameOf(user: string): string;
}

/** Each is undefined where there is nothing to say. `manyOthers` stands for `others` where they are too many to read at a glance. */
type Sentences = { readonly [Part in keyof Standing | 'manyOthers']?: unknown };

const mostNamesAtAGlance = 6;

/** A notice or a row has little room, and the question's own view has the whole. */
export function shorten(words: string): string {
  return words.replace(/^(.{160}).+/su, '$1…');
}

export function sentencesOf(question: Question, { labels: given, language, nameOf }: Speech, cut = shorten): Sentences {
  const labels = { ...teamLabels, ...given };
  const { user, quorum = 1 } = question;
  const { ending, approvals, others, later, awaited, skippers, rule, edit, remarks } = standingOf(question);

  function say(label: keyof TeamLabels, names: string[]): unknown {
    if (names.length === 0) return undefined;
    // Each name is isolated, so that a right-to-left one does not reorder the words around it. Two people may have one display name.
    const list = new Intl.ListFormat(language).formatToParts(names).map(({ type, value }) => {
      if (type === 'literal') return value;
      return value === user ? labels.you : html`<bdi title=${value}>${nameOf(value)}</bdi>`;
    });
    return partsOf<unknown>(labels[label], { names: list, count: names.length, quorum });
  }

  const count = others.length;
  return {
    ending: ending && say(`${ending.did}By`, ending.by),
    approvals: approvals && (say('someApprovals', approvals.by) ?? fillLabel(labels.noApprovals, { quorum })),
    others: say('alsoAsked', others),
    manyOthers: count > mostNamesAtAGlance ? fillLabel(labels.alsoAskedMany, { count }) : undefined,
    later: say('askedLater', later),
    skippers: say('skippedBy', skippers),
    awaited: awaited.length <= mostNamesAtAGlance ? say('waitingFor', awaited) : undefined,
    rule: rule && labels[rule],
    edit: edit && [
      say('changedBy', [edit.by]),
      edit.changes.map((change) => html` <code dir="ltr">${revealInvisible(writeChange(change))}</code>`),
    ],
    remarks:
      remarks.length > 0 &&
      remarks.map(({ by, text = '' }) => html`<br>${say('approvedBy', [by])} <q dir="auto">${cut(text)}</q>`),
  };
}

/** The sentences that there are, with a space after each. */
export function joinSentences(...sentences: unknown[]): unknown[] {
  return sentences.flatMap((sentence) => (sentence ? [sentence, ' '] : []));
}

// What the terminal says of a shared question's people. The text is not yet safe to print.
import type { Question } from '@askuser/client/node';
import { type Standing, standingOf, writeChange } from '@askuser/core/present';

/** Each is absent where there is nothing to say. */
type TeamSentences = { readonly [Part in keyof Standing]?: string | undefined };

const mostNames = 10;

const rules = {
  denialCounts: 'One denial ends it.',
  firstAnswerCounts: 'The first answer counts for everyone.',
  onlyWatching: 'You can read this, and others answer it.',
};

/** To a person, they are "you". An agent's list names everyone. */
export function teamSentences(question: Question, reader: 'person' | 'agent' = 'person'): TeamSentences {
  const { user, users } = question;
  if (!users) return {};
  const { ending, approvals, others, later, awaited, skippers, rule, edit, remarks } = standingOf(question);
  const spoken = (name: string): string => (reader === 'person' && name === user ? 'you' : name);
  const say = (lead: string, names: readonly string[]): string | undefined =>
    names.length > 0 ? `${lead} ${new Intl.ListFormat('en').format(atAGlance(names.map(spoken)))}.` : undefined;
  const count = `${approvals?.by.length} of ${approvals?.quorum} approvals`;
  return {
    ending: ending && say(`${ending.did.replace(/^./, (letter) => letter.toUpperCase())} by`, ending.by),
    approvals: approvals && (say(`${count}, from`, approvals.by) ?? `${count}.`),
    others: reader === 'person' ? say('Also asked:', others) : say('Asked:', users),
    later: say('Asked later, if need be:', later),
    skippers: say('Skipped by', skippers),
    awaited: say('Waiting for', awaited),
    rule: rule && rules[rule],
    edit: edit && `Changed by ${spoken(edit.by)}${edit.changes.map((change) => `, ${writeChange(change)}`).join('')}.`,
    remarks: joined(...remarks.map(({ by, text }) => `Approved by ${spoken(by)}, who wrote ${JSON.stringify(text)}.`)),
  };
}

/** A group of 200 would push the question off the screen. */
function atAGlance(names: string[]): string[] {
  return names.length > mostNames + 1 ? [...names.slice(0, mostNames), `${names.length - mostNames} others`] : names;
}

/** Undefined unless the question is shared, and people ended it. */
export function howItEnded(question: Question): string | undefined {
  const { ending, remarks } = teamSentences(question);
  return ending && joined(ending, question.reason && `Reason: ${JSON.stringify(question.reason)}.`, remarks);
}

export function joined(...sentences: (string | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

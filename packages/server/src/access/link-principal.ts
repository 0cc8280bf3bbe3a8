import { AskUserError, notYours, type QuestionRecord, toError } from '@askuser/core';
import { askedAt } from './bearer.ts';

/**
 * Whoever holds a link: its person, for one question. It is a class so that nothing that a host's `authenticate`
 * returns can be taken for one.
 */
export class LinkPrincipal {
  readonly role = 'user';
  readonly name: string;
  readonly tenant: string;
  readonly issuedAt: number;
  /** As it was when the token was checked. */
  readonly question: QuestionRecord;

  constructor(name: string, question: QuestionRecord) {
    this.name = name;
    this.tenant = question.tenant;
    this.issuedAt = askedAt(name, question);
    this.question = question;
  }

  /** An operation is closed to links unless it says otherwise. */
  requireAllowed(
    { allowsLink }: { allowsLink?: boolean },
    { id, remember }: { id?: unknown; remember?: unknown },
  ): void {
    if (!allowsLink || id === undefined) throw beyondLink();
    if (id !== this.question.id) throw toError(notYours('question').refusal);
    if (remember) {
      throw new AskUserError('forbidden', 'A link gives no grant. Approve without remember, or sign in to the inbox.');
    }
  }
}

export function beyondLink(): AskUserError {
  return new AskUserError(
    'forbidden',
    'A link can only read, answer, skip, extend or discuss its own question, by its id. Anything else needs a sign-in.',
  );
}

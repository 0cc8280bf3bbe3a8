import type { Labels } from '../../../form/labels.ts';
import type { Inbox } from '../state/inbox.ts';
import type { Place } from '../state/place.ts';
import type { Words } from '../words/en.ts';

export interface Wording {
  readonly words: Words;
  readonly labels: Labels;
  readonly locale: string;
  /** The server's time. */
  readonly now: number;
  /** A person's display name, or else their name. */
  nameOf(user: string): string;
}

/** What a question that no longer waits for the person is drawn with, here and on a link's page. */
export interface Reading extends Wording {
  readonly inbox: Pick<Inbox, 'client' | 'acts' | 'denyInstead'> & { readonly counts: { connections: number } };
  readonly isOffline: boolean;
}

/** What every part of the inbox is drawn with. */
export interface Scene extends Reading {
  readonly inbox: Inbox;
  readonly place: Place;
}

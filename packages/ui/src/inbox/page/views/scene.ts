import type { Labels } from '../../../form/labels.ts';
import type { Inbox } from '../state/inbox.ts';
import type { Place } from '../state/place.ts';
import type { Words } from '../words/en.ts';

/** What a question's answer is drawn with, here and on a link's page. */
export interface Wording {
  readonly words: Words;
  readonly labels: Labels;
  readonly locale: string;
  /** The server's time. */
  readonly now: number;
}

/** What every part of the inbox is drawn with. */
export interface Scene extends Wording {
  readonly inbox: Inbox;
  readonly place: Place;
  readonly isOffline: boolean;
}

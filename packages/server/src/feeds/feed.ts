import type { Beat } from '@askuser/core';
import type { AudienceMember } from '../broker/changes/audiences.ts';
import type { Interest } from '../broker/changes/tracker.ts';
import type { Summary } from '../broker/scope/summary.ts';
import { KIB } from '../weight.ts';
import type { Filter } from './own-endings.ts';

export type Content<Event extends Beat> = Omit<Event, keyof Beat>;

/** What one kind of reader follows, and what it is told. `Streams` does the rest. */
export interface Feed<Event extends Beat> extends Interest {
  /** The lane of its reads. See `laneOf`. */
  readonly lane: string;
  /** How many items it keeps a note of, to know what the reader has been told. */
  countNotes?(): number;
  /** What the changes must pass on their way to the backlog. */
  filter?(backlog: AudienceMember): Filter | undefined;
  /** Called at each heartbeat, beside the stream, which waits for nothing that it starts. */
  onBeat?(startOver: () => void): void;
  /** The events of a snapshot. It must note what is open before it awaits anything, since changes count from then. */
  snapshot(): AsyncIterable<Content<Event>> | Iterable<Content<Event>>;
  /** Undefined when none of the changes is this reader's concern. `startOver` has a new snapshot follow. */
  changes(changed: Summary[], startOver: () => void): Content<Event> | undefined | Promise<Content<Event> | undefined>;
}

/** An event passes this by one item at most. A host's own tRPC adapter can take a tenth of a second to send so much. */
export const MOST_WEIGHT_IN_EVENT: number = 256 * KIB;

import type { Broker } from '../broker/broker.ts';
import type { Limits } from '../limits.ts';
import type { LinkPayload } from '../links/tokens.ts';
import type { Bounded } from '../look-ups/bounded.ts';
import type { SlowTenants } from '../look-ups/slow-tenants.ts';
import type { Call } from '../operations/operation.ts';
import type { Profiles } from '../profiles/profiles.ts';
import type { Channel, ChannelAddress } from './channel.ts';
import type { Hearing } from './hearing.ts';
import type { Pacer } from './pacer.ts';
import type { Person } from './people.ts';
import type { ChannelRecords } from './records.ts';

/** What the parts that run one channel work with. */
export interface ChannelContext {
  readonly channel: Channel;
  readonly broker: Broker;
  readonly limits: Limits;
  readonly records: ChannelRecords;
  readonly hearing: Hearing;
  readonly pacer: Pacer;
  readonly linkTo: ((payload: LinkPayload) => Promise<string>) | undefined;
  readonly aliasesOf: Call['aliasesOf'];
  readonly profiles?: Profiles | undefined;
  /** Guards the calls of the host's functions. */
  readonly lookUp: Bounded;
  readonly slowTenants: SlowTenants;
  /** Asks the channel's `people`, behind that guard. */
  addressOf(person: Person): Promise<ChannelAddress | undefined>;
  /** `what` completes "The telegram channel …". */
  report(what: string, error: unknown): void;
}

/** A message in a channel's part of the outbox. It says what to look at, and never what to send. */
export type Job = QuestionJob | TaskJob;

export interface QuestionJob extends Person {
  readonly kind: 'question';
  readonly id: string;
  /** The person had been asked before. */
  readonly isRewrite?: boolean;
  /** The channel has something new to show, though the question may not. */
  readonly isRedraw?: boolean;
}

export interface TaskJob extends Person {
  readonly kind: 'parked' | 'failed';
  readonly id: string;
  readonly attempt: number;
  /** When it was parked, or failed. */
  readonly at: number;
}

/** Presses from before `until` may have been lost. */
export interface GapJob {
  readonly kind: 'gap';
  readonly until: number;
  /** The scopes whose questions to look at. Absent until they have been listed. */
  readonly scopes?: readonly string[];
}

export function topicNameOf({ name }: Channel): string {
  return `channel/${name}`;
}

import type { AnswerInput, Attachment, Clock, Json, Question, Task } from '@askuser/core';

/**
 * A way to reach people who have no page open. The server decides who is told and when, stores what was sent, and tries
 * again. A channel only speaks to its platform. `describeChannel` in `askuser/testing/conformance` checks one.
 *
 * A method fails by rejecting, with a `ChannelError` if it knows when to try again or that it should not. Only the
 * error's message is reported. A channel needs no timer or socket outside a call, and must end each when its signal aborts.
 *
 * `Receipt` is any JSON value: what the channel needs in order to find its message again.
 */
export interface Channel<Address extends ChannelAddress = ChannelAddress, Receipt = unknown> {
  /** Lower-case letters, digits and hyphens. It is the `via` of its answers, and names what is stored for it. */
  readonly name: string;
  readonly people: People<Address>;
  /** Only a question that is still pending this long after it was asked is sent. 0 by default. */
  readonly delayMs?: number;
  /** It is of no use without links, so a server that has none refuses it. */
  readonly needsLinks?: boolean;
  /** Its tokens and passwords. The server blanks them in all that it reports. */
  readonly secrets?: readonly string[];
  /** By default one server of those on a store runs `listen`, and another takes over when that one closes or dies. */
  readonly listensOnEveryServer?: boolean;
  /**
   * When `reconcile` is called for a message that has been sent: after every change, by default. With `sparingly`, a team
   * of over ten is told of each other's responses only now and then; see `followsResponses`. With `messages`, only when the
   * agent adds to the question's `messages`, which suits a platform that cannot rewrite. A new `round` calls it in any case.
   */
  readonly rewrites?: 'always' | 'sparingly' | 'messages' | 'never';
  /** The platform's limits, by names of your own. Each server keeps the calls that go through `paced` within them. */
  readonly rateLimits?: Readonly<Record<string, RateLimit>>;

  /**
   * Names whoever holds an address, the same for all its spellings and on every channel to that platform, such as
   * `mailto:ann@example.com`. Users with one owner count once towards a quorum. Undefined for an address from which nobody
   * can answer. Without it, only equal addresses of this channel have one owner.
   */
  ownerOf?(address: Address): string | undefined;

  /**
   * Rejects, saying what to put right, if the platform is out of reach or refuses the token. It sends nobody anything.
   * The server calls it once as it starts, and holds nothing up for it.
   */
  check(signal: AbortSignal): Promise<void>;

  /**
   * Makes the platform show what `message.question` now says: with no `receipt` it sends, and with one it rewrites, or
   * does nothing where a message cannot be changed. It is called when the person is asked, after changes to the
   * question, and after `redraw`. Changes that come close together may share a call, and after a crash one may be repeated.
   *
   * A notice comes here too, as a question of the type `notice`. So do new `messages`: count in the receipt those that you
   * have shown. Say beforehand what a question's `assume` is.
   *
   * With no receipt, it is called only while the question waits for this person, or they watch it. Calls for one message never
   * overlap, on any server. Those for different messages do, also to one address.
   */
  reconcile(message: OutgoingChannelMessage<Address, Receipt>, host: ChannelHost<Address, Receipt>): Promise<void>;

  /** Sends words that need no answer, and are never rewritten. It must work with no server, for a trial. */
  notify(notice: ChannelNotice<Address>): Promise<void>;

  /**
   * For a channel that takes answers. It receives from the platform until `signal` aborts, then lets go of its sockets
   * and settles. If it settles sooner, it is called again after a wait, unless its error `isPermanent`. After a rejection
   * the channel counts as deaf, until it calls `host.noteHearing()`, or has listened for two minutes.
   */
  listen?(host: ChannelHost<Address, Receipt>, signal: AbortSignal): Promise<void>;
}

/** No more than `calls` in any `perMs`: to each address, or by default to all of them together. */
export interface RateLimit {
  readonly calls: number;
  readonly perMs: number;
  readonly isPerAddress?: boolean;
  /** Each tenant has this many to itself, as when each has its own account on the platform. */
  readonly isPerTenant?: boolean;
}

/**
 * Makes a call that counts towards these `rateLimits`. If one has no room, it rejects without calling. Let that through:
 * the message comes again in its turn, so save what each call has done. If `call` rejects with a `retryAfterMs`, the
 * first of the limits is shut for that long.
 */
export type Paced = <Result>(limits: readonly string[], call: () => Promise<Result>) => Promise<Result>;

/** Where a platform reaches a person, and how it names them as a sender. Two are the same if they are as strings. */
export type ChannelAddress = string | number;

/**
 * Gives a user's address. An object serves the default tenant only. Someone with no address is passed over. It is
 * consulted afresh for every message and every answer, and a message is tried again if a function throws.
 */
export type People<Address extends ChannelAddress = ChannelAddress> =
  | Readonly<Record<string, Address | undefined>>
  | ((person: { user: string; tenant: string }) => Address | null | undefined | Promise<Address | null | undefined>);

/** One question, as one channel shows it to one person. */
export interface ChannelMessage<Address extends ChannelAddress = ChannelAddress, Receipt = unknown> {
  /** Names this message in a button, for `host.find`: 22 letters, digits, `-` and `_`. It never changes, and is no secret. */
  readonly handle: string;
  readonly user: string;
  readonly tenant: string;
  /** Once there is a receipt, the address that it was sent to. If that is no longer theirs, it is not reconciled again. */
  readonly address: Address;
  /** As this person sees it now. Once they are no longer asked, it is a `text` question of the same words, whose status is `unknown`. */
  readonly question: Question;
  /** The person's, from the server's `profiles`, such as `de-CH`. Once there is a receipt it stays as it was then. */
  readonly locale: string | undefined;
  /** By user, for those whom a shared question names, as far as `profiles` knows them. */
  readonly displayNames: ReadonlyMap<string, string>;
  /** The question is pending, and this person is asked and has neither answered nor skipped it. */
  readonly isWaiting: boolean;
  /** The question is pending, and this person may read it and not answer. */
  readonly isWatching: boolean;
  /**
   * It is 0 at first, and changes when the person is to be called again: by a reminder, an edit of the input, or because a
   * watcher is now asked. Keep it in the receipt, and send the question afresh when it differs.
   */
  readonly round: number;
  /** If false, the message is not rewritten for every response, so show nothing that the next would make untrue. */
  readonly followsResponses: boolean;
  /** `noteGap` has covered this message, and its person has not used it since. Tell them to press again if they did. */
  readonly mayHaveMissedPress: boolean;
  /** What was last saved. Undefined if nothing has been sent. */
  readonly receipt: Receipt | undefined;
  /** The body of one of `question.attachments`. A diff comes without git's colours. */
  attachment(index: number): Promise<Attachment>;
  /**
   * Lets whoever holds it answer as this person, so never send it to a group or save it. It works only while the
   * address is theirs. Undefined with no `links`, and once it could no longer work.
   */
  link(): Promise<string | undefined>;
}

/** A message that a channel is to send. */
export interface OutgoingChannelMessage<Address extends ChannelAddress = ChannelAddress, Receipt = unknown>
  extends ChannelMessage<Address, Receipt> {
  /** Aborts when the server closes, or after `limits.channelTimeoutMs`. The call is then repeated later. */
  readonly signal: AbortSignal;
  /** Stores the receipt durably, even if the call then fails. Save after each part, so that none is sent twice. */
  save(receipt: Receipt): Promise<void>;
  readonly paced: Paced;
}

/** A message whose own person has pressed a button on it, or replied to it. */
export interface IncomingChannelMessage<Address extends ChannelAddress = ChannelAddress, Receipt = unknown>
  extends ChannelMessage<Address, Receipt> {
  /**
   * Answers as this person, with the channel's name as `via`. The message is then reconciled, as after any change. It
   * rejects as `user.respond` does, with `invalid`, `expired` or `already_settled`; and with `forbidden` if this sender
   * has approved towards a quorum under another name. Those errors' messages are fit to show to the sender.
   * Give the `inputVersion` of the question as the pressed message showed it, and not that of `question`, which may be newer.
   * After `unavailable` it can be repeated, as can any call that succeeded.
   */
  respond(answer: AnswerInput): Promise<Question>;
  /** Rejects as `respond` does. */
  skip(): Promise<Question>;
  /** Rejects as `user.sendMessage` does. With a `key`, such as the platform's id for what was typed, a repeat is harmless. */
  sendMessage(text: string, options?: { key?: string }): Promise<Question>;
  /** Has `reconcile` called although the question is unchanged, as when a box was ticked. Resolves once that is stored. */
  redraw(): Promise<void>;
}

/**
 * What the server lends a channel. A call rejects `unavailable` while the store says that it is down, and is worth
 * repeating. Any other failure, of the store or of `people`, comes as it was thrown: have the person try again.
 */
export interface ChannelHost<Address extends ChannelAddress = ChannelAddress, Receipt = unknown> {
  /**
   * The message with this handle, whether or not its question has ended. Undefined if there is none, or if `sender` is
   * not the address that `people` now gives for its person. `sender` must be the platform's word on who acted.
   * `onSlow` is called if this, or an act on the message, is for a tenant whose look-ups are slow. A channel that takes
   * presses one at a time should then go on with other people's.
   */
  find(
    handle: string,
    sender: Address,
    onSlow?: () => void,
  ): Promise<IncomingChannelMessage<Address, Receipt> | undefined>;
  readonly state: ChannelState;
  /** The time that deadlines go by. */
  readonly clock: Clock;
  /** Tells the operator of a failure that the channel carries on after. */
  report(error: unknown): void;
  /** Counts a call that cannot wait, such as a reply, towards these `rateLimits`. */
  noteCall(limits: readonly string[], address: Address, tenant?: string): void;
  /** Calls a function of your user's as `people` is called: if it hangs, it holds up only that tenant, and then rejects. */
  lookUp<Result>(tenant: string, call: () => Result): Promise<Awaited<Result>>;
  /** Says that `listen` has reached the platform, so that presses come through. */
  noteHearing(): void;
  /**
   * Says that presses from before this time, by `clock`, may have been lost. The messages of pending questions that are
   * older are then reconciled, with `mayHaveMissedPress`. Resolves once that is stored.
   */
  noteGap(until: number): Promise<void>;
}

/**
 * Small values of the channel's own, in the store: they outlast a restart, and every server sees the same. Keep what a person
 * has typed under the key `draft:HANDLE`, which erasing deletes with the receipt.
 */
export interface ChannelState {
  get<Value = Json>(key: string): Promise<Value | undefined>;
  /** `value` is JSON, and `undefined` deletes. With `until` it is gone from then on. Without, it is kept for ever. */
  set(key: string, value: unknown, options?: { until?: Date }): Promise<void>;
  /** Changes a value in one step, whatever other servers do, and gives the new one. `change` may be called again. */
  update<Value = Json>(
    key: string,
    change: (value: Value | undefined) => Value | undefined,
    options?: { until?: Date },
  ): Promise<Value | undefined>;
}

/** What a channel tells a person that is about no question. */
export interface ChannelNotice<Address extends ChannelAddress = ChannelAddress> {
  /** A task has been parked for over 15 minutes, or has failed; or `askuser channels test` tries the channel. */
  readonly kind: 'parked' | 'failed' | 'trial';
  readonly address: Address;
  /** Absent in a trial. */
  readonly tenant?: string;
  /** The person's, if `profiles` gives one. `title` and `text` are in English whatever it is. */
  readonly locale?: string | undefined;
  /** One line of plain text. Like `text`, it holds agents' names, and never a task's instruction or error. */
  readonly title: string;
  /** Plain text, of 1,500 characters at most. */
  readonly text: string;
  /** Absent in a trial. It is whole, so send none of it that must stay in the inbox. */
  readonly task?: Task;
  /** Absent in a trial. */
  readonly paced?: Paced;
  readonly signal: AbortSignal;
}

import type { Channel, ChannelAddress } from '@askuser/server';
import type { Option } from 'commander';

/** One channel, as the command offers it. Every command loads this part, so it must import next to nothing. */
export interface ChannelModule {
  /** The channel's own name, which is also its key in the file of people. */
  readonly name: string;
  flags(): Option[];
  /** Whether these flags turn it on, or change it. */
  isNamedBy(flags: GivenFlags): boolean;
  /** Called only for a channel that is named or remembered, so only then is its library loaded. */
  load(): Promise<ChannelSetup>;
}

/** As commander gives them: `--email-from` is `emailFrom`. */
export type GivenFlags = { readonly [flag: string]: unknown };

/** `Settings` is JSON. It is remembered in a file that only its owner can read, so it may hold tokens. */
export interface ChannelSetup<Settings = unknown, Address extends ChannelAddress = ChannelAddress> {
  /**
   * For flags that name the channel: its settings, and the address of `--user` if they give one. Throws a `UsageError`
   * that says which flag or variable is missing or wrong. `isElsewhere` drops the remembered addresses.
   */
  read(
    flags: GivenFlags,
    remembered: Settings | undefined,
    known: KnownPeople,
  ): { settings: Settings; address?: Address; isElsewhere?: boolean };
  /** Whether it sends links, so that whoever has the links' secret can answer. */
  readonly sendsLinks?: true;
  /** Who could answer at this address, for the approval that it needs. Agents can read that, so it must hold no secret. */
  describe(settings: Settings, address: Address): string;
  /** It makes no call to the platform. An `invalid` error is shown as a mistake in this channel's settings. */
  create(settings: Settings, context: SetupContext<Address>): CreatedChannel<Address>;
}

/** What is known of people before a channel's flags are read. */
interface KnownPeople {
  /** The remembered address of `--user`. */
  readonly address: ChannelAddress | undefined;
  readonly hasFile: boolean;
}

export interface SetupContext<Address extends ChannelAddress = ChannelAddress> {
  /** Whom `--user` names. */
  readonly user: string;
  /** The addresses in force. This same object changes with them. */
  readonly people: Readonly<Record<string, Address>>;
  readonly delayMs: number | undefined;
  /** Pairs a user with an address. When it resolves, `people` has the address if the server has accepted it. */
  remember(user: string, address: Address): Promise<void>;
}

export type InviteOptions = { user: string; hideLink: boolean; signal: AbortSignal };

export interface CreatedChannel<Address extends ChannelAddress = ChannelAddress> {
  readonly channel: Channel<Address>;
  /** Its invitation holds a code, which only the running server can make and take. */
  readonly canPair?: boolean;
  /**
   * It may begin a pairing for `user`, and gives what to print for it, safe for a terminal. `signal` aborts when the
   * server stops. A rejection is printed as a warning. With `hideLink` the output may go to a log, so it must hold no
   * code that pairs.
   */
  invite?(options: InviteOptions): Promise<string | undefined>;
}

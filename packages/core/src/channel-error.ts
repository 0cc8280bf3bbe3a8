import { checkOptions } from './input/known-options.ts';

/**
 * How a channel says what should follow a failure. Any other error is tried again, after a wait that doubles.
 *
 * @example
 * throw new ChannelError('Too many messages.', { retryAfterMs: 30_000 });
 * throw new ChannelError('The person has blocked the bot.', { isPermanent: true });
 */
export class ChannelError extends Error {
  override readonly name: string = 'ChannelError';
  /** The platform's own wait. This message is not tried again sooner. */
  readonly retryAfterMs: number | undefined;
  /** To try again would not help. */
  readonly isPermanent: boolean;

  constructor(message: string, options: { retryAfterMs?: number; isPermanent?: boolean } = {}) {
    super(message);
    checkOptions(options, { retryAfterMs: 1, isPermanent: 1 });
    this.retryAfterMs = options.retryAfterMs;
    this.isPermanent = options.isPermanent ?? false;
  }
}

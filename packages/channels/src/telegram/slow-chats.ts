import type { ChannelHost } from '@askuser/server';

const PATIENCE_MS = 2_000;
const MOST_IN_LINE = 20;

/**
 * `isConfirmed` says whether Telegram has been told that the update is dealt with, and so will not send it again. `onSlow`
 * has it set aside with no more patience.
 */
type Work = (isConfirmed: () => boolean, onSlow?: () => void) => Promise<void>;

/**
 * One bot may serve many tenants. An update that waits for a host's function, or for a download, is set aside with its
 * chat's later ones, so that it holds up no other chat. A crash then loses it, and its person sees the card unchanged.
 */
export class SlowChats {
  readonly #lines = new Map<unknown, { length: number; last: Promise<void> }>();

  hasRoomFor(chat: unknown): boolean {
    return (this.#lines.get(chat)?.length ?? 0) < MOST_IN_LINE;
  }

  /** Resolves once the update may be confirmed. Until then it rejects as `work` does. */
  async run({ clock, state }: ChannelHost, chat: unknown, work: Work): Promise<void> {
    const line = this.#lines.get(chat);
    if (line)
      return this.#setAside(
        chat,
        line.last.then(() => work(() => true)),
      );
    let isConfirmed = false;
    let onSlow = (): void => {};
    const late = new Promise<void>((resolve) => {
      onSlow = () => resolve();
    });
    const cancel = clock.schedule(clock.now() + PATIENCE_MS, onSlow);
    const done = work(() => isConfirmed, onSlow).then(() => true);
    // If it is the store that does not answer, every chat would wait anyway, and Telegram had better keep the update.
    const unlessStoreIsUp = (): Promise<boolean> =>
      state.get('polledAt').then(
        () => false,
        () => done,
      );
    if (await Promise.race([done, late.then(unlessStoreIsUp)]).finally(cancel)) return;
    isConfirmed = true;
    this.#setAside(chat, done);
  }

  async settled(): Promise<void> {
    await Promise.all([...this.#lines.values()].map(({ last }) => last));
  }

  #setAside(chat: unknown, work: Promise<unknown>): void {
    const line = this.#lines.get(chat) ?? { length: 0, last: Promise.resolve() };
    const leave = (): void => void (--line.length === 0 && this.#lines.delete(chat));
    line.length++;
    line.last = work.then(leave, leave);
    this.#lines.set(chat, line);
  }
}

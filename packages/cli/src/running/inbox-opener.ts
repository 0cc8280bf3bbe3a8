import type { ServerEvent } from '@askuser/server';
import { inboxUrl } from '../data/addresses.ts';
import { openBrowser } from './browser.ts';
import type { Started } from './start.ts';

// A page left open from the server before this one tries to connect every 3 s at most.
const reconnectMs = 3_500;
// A browser can be slow to start, and the questions that come meanwhile must not each get a tab.
const loadingMs = 60_000;

/** Opens the inbox for a question that nobody would see. It runs beside the server, since only that knows who watches. */
export class InboxOpener {
  /** The user of each pending question that has not been looked at yet. */
  readonly #unchecked = new Map<string, string>();
  readonly #openedAt = new Map<string, number>();
  #started: Started | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** For each time that the server begins to listen. */
  start(started: Started): void {
    clearTimeout(this.#timer);
    this.#started = undefined;
    this.#timer = setTimeout(() => {
      this.#started = started;
      this.#check();
    }, reconnectMs).unref();
  }

  onEvent(event: ServerEvent): void {
    if (event.type !== 'question.asked' && event.type !== 'question.settled') return;
    if (event.type === 'question.asked') this.#unchecked.set(event.id, event.user);
    else this.#unchecked.delete(event.id);
    // The page has loaded. If it is closed now, the next question needs another.
    if (this.#started?.server.isWatching(event.user)) this.#openedAt.delete(event.user);
    this.#check();
  }

  #check(): void {
    if (!this.#started) return;
    const { server, url, door } = this.#started;
    for (const user of this.#unchecked.values()) {
      if (server.isWatching(user) || Date.now() - (this.#openedAt.get(user) ?? 0) < loadingMs) continue;
      this.#openedAt.set(user, Date.now());
      openBrowser(inboxUrl(url, door.mode === 'tokens' ? undefined : user));
    }
    this.#unchecked.clear();
  }
}

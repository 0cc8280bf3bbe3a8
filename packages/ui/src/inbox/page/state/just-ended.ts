import type { UserClient } from '@askuser/client';
import { Controller } from '../../../controller/controller.ts';
import { drafts, loadDraft } from '../../../controller/drafts.ts';
import { TabStorage } from '../../../controller/tab-storage.ts';
import { loadFields } from '../../../element/on-demand.ts';
import { type Item, isTask } from './search.ts';

const mostKept = 5;
const keptMs = 3_600_000;

type Kind = 'question' | 'task';
const comesInFloods = (item: Item): boolean =>
  !isTask(item) && (item.type === 'notice' || item.responses.at(-1)?.via === 'grant');
export const endedIds: TabStorage<string[]> = new TabStorage('ended');

/** What has ended while this tab was open. The history is in the order of asking, where an old one would be pages away. */
export class JustEnded {
  readonly #client: UserClient;
  readonly #onChange: () => void;
  readonly #items = new Map<string, Item>();
  /** How to stop following each draft whose question is no longer pending. */
  readonly #followed = new Map<string, () => void>();
  #isClosed = false;

  constructor(client: UserClient, onChange: () => void) {
    this.#client = client;
    this.#onChange = onChange;
    for (const kind of ['question', 'task'] as const) this.fetch(kind, endedIds.get(kind) ?? []);
  }

  /** The latest first, and then notices and what grants approved. One that holds what the person typed stays until they have dismissed that. */
  list(kind: Kind): Item[] {
    const since = this.#client.now() - keptMs;
    return [...this.#items.values()]
      .filter((item) => isTask(item) === (kind === 'task'))
      .reverse()
      .sort((a, b) => +comesInFloods(a) - +comesInFloods(b) || Number(b.settledAt) - Number(a.settledAt))
      .filter(
        (item, index) =>
          (index < mostKept && Number(item.settledAt) > since) || (this.#followed.has(item.id) && loadDraft(item)),
      );
  }

  get(id: string): Item | undefined {
    return this.#items.get(id);
  }

  add(item: Item): void {
    // A reply can come after Sign out has erased the tab's storage.
    if (!item.settledAt || this.#isClosed) return;
    const kind = isTask(item) ? 'task' : 'question';
    this.#items.set(item.id, item);
    const kept = this.list(kind).map(({ id }) => id);
    for (const [id, each] of this.#items)
      if (isTask(each) === isTask(item) && !kept.includes(id)) this.#items.delete(id);
    endedIds.set(kind, kept);
    this.#onChange();
  }

  fetch(kind: Kind, ids: string[]): void {
    const get = kind === 'task' ? this.#client.getTask : this.#client.getQuestion;
    for (const id of ids.slice(-mostKept)) {
      // One that cannot be read is still in the history, or was another user's.
      get(id).then(
        (item) => this.add(item),
        () => {},
      );
    }
  }

  /** A form's controller decides whether a draft still matters once its question has ended, and erases it if not. */
  followDrafts(isSeenTo: (id: string) => boolean): void {
    for (const id of drafts.ids()) {
      if (this.#followed.has(id) || isSeenTo(id)) continue;
      const controller = new Controller(this.#client, id, loadFields);
      const onChange = (): void => {
        const question = controller.getState()?.question;
        if (question) this.add(question);
      };
      this.#followed.set(id, controller.follow(onChange));
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const stop of this.#followed.values()) stop();
  }
}

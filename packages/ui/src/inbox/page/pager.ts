import type { Page } from '@askuser/client';

/** One page of a history at a time, newest first. */
export class Pager<Item> {
  /** Undefined until the first page has come. */
  page: Page<Item> | undefined;
  hasFailed = false;
  readonly #load: (cursor: string | undefined) => Promise<Page<Item>>;
  readonly #onChange: () => void;
  /** The cursors that led to the page on screen. */
  #trail: string[] = [];
  #wanted: string[] = [];
  #isLoading = false;
  #isStale = false;

  constructor(load: (cursor: string | undefined) => Promise<Page<Item>>, onChange: () => void) {
    this.#load = load;
    this.#onChange = onChange;
  }

  get hasNewer(): boolean {
    return this.#trail.length > 0;
  }

  get hasOlder(): boolean {
    return Boolean(this.page?.nextCursor);
  }

  newer(): void {
    this.#wanted = this.#trail.slice(0, -1);
    this.refresh();
  }

  older(): void {
    if (this.page?.nextCursor) this.#wanted = [...this.#trail, this.page.nextCursor];
    this.refresh();
  }

  /** Any number of calls during a load make one more load. */
  async refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isLoading) return;
    this.#isLoading = true;
    while (this.#isStale) {
      this.#isStale = false;
      const trail = this.#wanted;
      try {
        this.page = await this.#load(trail.at(-1));
        [this.#trail, this.hasFailed] = [trail, false];
      } catch {
        this.hasFailed = true;
      }
      this.#onChange();
    }
    this.#isLoading = false;
  }
}

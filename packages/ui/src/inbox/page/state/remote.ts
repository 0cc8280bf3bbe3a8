/** A value that is fetched from the server for as long as something on the page shows it. */
export class Remote<Value> {
  /** The latest that came. While `isStale`, it belongs to an earlier key. */
  value: Value | undefined;
  error: unknown;
  isStale = true;
  isLoading = false;
  readonly #onChange: () => void;
  #key: string | undefined;
  #version: string | undefined;
  #loads = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get current(): Value | undefined {
    return this.isStale ? undefined : this.value;
  }

  /**
   * Call it in every drawing. A new `key` names another value, and is loaded at once. A new `version` of the same one waits
   * for the load under way, so that a burst of changes costs one more call.
   */
  want(key: string, version: string, load: (isWanted: () => boolean) => Promise<Value>): this {
    if (key === this.#key && (version === this.#version || this.isLoading)) return this;
    if (key !== this.#key) [this.isStale, this.error] = [true, undefined];
    [this.#key, this.#version] = [key, version];
    void this.#load(load);
    return this;
  }

  readonly reload = (): void => {
    this.#version = undefined;
    this.#onChange();
  };

  async #load(load: (isWanted: () => boolean) => Promise<Value>): Promise<void> {
    const count = ++this.#loads;
    const isWanted = (): boolean => count === this.#loads;
    this.isLoading = true;
    const outcome = await load(isWanted).then(
      (value) => ({ value, error: undefined, isStale: false }),
      (error: unknown) => ({ error }),
    );
    if (!isWanted()) return;
    Object.assign(this, outcome, { isLoading: false });
    this.#onChange();
  }
}

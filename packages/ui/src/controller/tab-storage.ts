import { ifPossible } from '@askuser/core';

/** Values by question id, kept for each tab: they outlive a reload, and are gone when the tab is. */
export class TabStorage<Value> {
  readonly #prefix: string;
  // Storage can be blocked or full. Values then still outlive a remount, if not a reload.
  readonly #unstored = new Map<string, Value>();

  constructor(name: string) {
    this.#prefix = `askuser.${name}.`;
  }

  get(id: string): Value | undefined {
    return this.#unstored.get(id) ?? ifPossible(() => JSON.parse(sessionStorage.getItem(this.#prefix + id) ?? ''));
  }

  set(id: string, value: Value): void {
    this.delete(id);
    try {
      sessionStorage.setItem(this.#prefix + id, JSON.stringify(value));
    } catch {
      this.#unstored.set(id, value);
    }
  }

  delete(id: string): void {
    this.#unstored.delete(id);
    ifPossible(() => sessionStorage.removeItem(this.#prefix + id));
  }

  ids(): string[] {
    const stored = (ifPossible(() => Object.keys(sessionStorage)) ?? []).filter((key) => key.startsWith(this.#prefix));
    return [...this.#unstored.keys(), ...stored.map((key) => key.slice(this.#prefix.length))];
  }
}

import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { Scope, type ScopeHost } from './scope.ts';

const pollsBeforeEviction = 30;
/** A feed can name 50,000 scopes, and each read under way takes kilobytes. */
const mostRefreshedAtOnce = 2_000;

/** The scopes that this server has in memory. */
export class Scopes {
  readonly #host: ScopeHost;
  readonly #scopes = new Map<string, Scope>();

  constructor(host: ScopeHost) {
    this.#host = host;
  }

  get(name: string): Scope {
    let scope = this.#scopes.get(name);
    if (!scope) {
      scope = new Scope(name, this.#host);
      this.#scopes.set(name, scope);
    }
    return scope;
  }

  /** Undefined unless it is in memory. */
  find(name: string): Scope | undefined {
    return this.#scopes.get(name);
  }

  all(): Scope[] {
    return [...this.#scopes.values()];
  }

  /** Has a scope kept up to date, until the returned function is called. */
  follow(name: string): () => void {
    const scope = this.get(name);
    scope.followers++;
    return () => {
      scope.followers--;
      scope.idlePolls = 0;
    };
  }

  /** Has these scopes in memory, unread. Making tens of thousands in one turn of the event loop would block it. */
  async prepare(names: readonly string[]): Promise<void> {
    for (const [index, name] of names.entries()) {
      this.get(name);
      if ((index + 1) % mostRefreshedAtOnce === 0) await yieldToLoop();
    }
  }

  /** Refreshes them all, whichever fail, and then rejects with the first failure. */
  async refresh(names: readonly string[], lane?: string): Promise<void> {
    let failure: PromiseRejectedResult | undefined;
    for (let start = 0; start < names.length; start += mostRefreshedAtOnce) {
      if (start > 0) await yieldToLoop();
      const some = names.slice(start, start + mostRefreshedAtOnce);
      const results = await Promise.allSettled(some.map((name) => this.get(name).refresh(lane)));
      failure ??= results.find((result) => result.status === 'rejected');
    }
    if (failure) throw failure.reason;
  }

  /** Called at each poll. */
  dropUnused(): void {
    for (const scope of this.#scopes.values()) {
      if (scope.followers > 0 || ++scope.idlePolls <= pollsBeforeEviction || scope.working) continue;
      this.#scopes.delete(scope.name);
      scope.state.dispose();
    }
  }

  async idle(): Promise<void> {
    await Promise.all(this.all().map((scope) => scope.working));
  }
}

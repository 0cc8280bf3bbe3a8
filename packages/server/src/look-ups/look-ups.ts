import { setMaxListeners } from 'node:events';
import { AskUserError, invalidAt, messageOf } from '@askuser/core';
import { stacklessError } from '../stackless-error.ts';
import { bounded } from './bounded.ts';
import { SlowTenants } from './slow-tenants.ts';

/** A host's function behind the guard. It rejects only with `unavailable`, and the operator has then been told why. */
export type LookUp<Input, Result> = (input: Input) => Promise<Result>;

/** One tenant's function has failed. Unlike other causes of `unavailable`, that says nothing of the store or of other tenants. */
export class LookUpFailed extends AskUserError {}

/** Guards the functions by which the server asks its host about a tenant, such as `groups` and `profiles`. */
export class LookUps {
  readonly slowTenants: SlowTenants = new SlowTenants();
  readonly #timeoutMs: number;
  readonly #onError: (error: unknown) => void;
  readonly #closing = new AbortController();

  constructor(timeoutMs: number, onError: (error: unknown) => void) {
    this.#timeoutMs = timeoutMs;
    this.#onError = onError;
    setMaxListeners(0, this.#closing.signal);
  }

  /**
   * `option` names the function to the operator. `read` is given whatever that returned, and throws for nonsense. Nothing is
   * remembered or shared, so a result is never older than the call. Throws `invalid` if `lookUp` is no function.
   */
  guard<Input extends { readonly tenant: string }, Result>(
    option: string,
    lookUp: (input: Input) => unknown,
    read: (given: unknown, input: Input) => Result,
  ): LookUp<Input, Result> {
    if (typeof lookUp !== 'function') throw invalidAt(option, 'must be a function.');
    const { signal: closing } = this.#closing;
    const call = this.slowTenants.timed(bounded({ timeoutMs: this.#timeoutMs, closing }));
    return async (input) => {
      try {
        return read(await call(input.tenant, () => lookUp({ ...input })), input);
      } catch (thrown) {
        if (!closing.aborted) this.#onError(toReportable(option, input.tenant, thrown));
        // The host's own words may tell of its database, and are for the operator alone.
        throw new LookUpFailed('unavailable', `The server could not look up its ${option}. Try again.`);
      }
    };
  }

  /** Rejects all that is under way, and leaves no timer. */
  close(): void {
    this.#closing.abort();
  }
}

/** Only the message is kept: an HTTP client's error carries its whole request, with its credentials. */
function toReportable(option: string, tenant: string, thrown: unknown): Error {
  return stacklessError(`The function ${option} failed for the tenant ${JSON.stringify(tenant)}: ${messageOf(thrown)}`);
}

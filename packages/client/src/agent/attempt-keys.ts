import { canonicalJson, contentHash, type DefaultKeys, type TakenTask } from '@askuser/core';

/** How many used keys are listed before a new round takes their place. */
export const KEYS_IN_ROUND = 1_000;

/**
 * The default keys of one attempt. A handler that starts from a checkpoint does not repeat the calls that it had
 * finished before that checkpoint, so their keys are passed over. Any other call gets the key that it had before.
 */
export class AttemptKeys {
  /** The last count that this attempt has given each hash, in this round. */
  readonly #counts = new Map<string, number>();
  #round: number;
  /** The keys of this round whose calls have finished. */
  readonly #used: Set<string>;
  /** The keys of earlier rounds whose calls have not. */
  readonly #kept: Set<string>;
  /** The kept keys that no call of this attempt has taken yet. */
  readonly #spare: string[];
  /** The keys that this attempt has given to calls that have not finished. */
  readonly #open = new Set<string>();
  /** As text, because a handler may change its checkpoint in place and save it again. */
  #checkpointJson: string | undefined;
  #atCheckpoint: DefaultKeys | undefined;

  constructor({ checkpoint, defaultKeys }: Pick<TakenTask, 'checkpoint' | 'defaultKeys'>) {
    this.#round = defaultKeys?.round ?? 0;
    this.#used = new Set(defaultKeys?.used);
    this.#kept = new Set(defaultKeys?.kept);
    this.#spare = [...this.#kept];
    this.#checkpointJson = canonicalJson(checkpoint);
  }

  keyFor(content: unknown): string {
    const hash = contentHash(content);
    const key = this.#takeSpare(hash) ?? this.#nextUnused(hash);
    this.#open.add(key);
    return key;
  }

  /** The handler has learned how the call ended. A key that the handler gave itself is never used up. */
  finish(key: string): void {
    if (this.#open.delete(key) && !this.#kept.delete(key)) this.#used.add(key);
  }

  /**
   * What to commit with this checkpoint, if anything. Call it when the handler gives the checkpoint, and not when that is
   * sent: an answer that comes in between is not in it. The value is whole, so a repeated or lost save does no harm.
   */
  commitWith(checkpoint: unknown): DefaultKeys | undefined {
    if (checkpoint === undefined) return undefined;
    const json = canonicalJson(checkpoint);
    // From an equal checkpoint, the next attempt repeats every call made since the last one.
    if (json === this.#checkpointJson) return this.#atCheckpoint;
    this.#checkpointJson = json;
    // The open keys count, because a new round has to list them.
    if (this.#used.size >= KEYS_IN_ROUND + this.#open.size) this.#startRound();
    if (this.#round > 0 || this.#used.size > 0)
      this.#atCheckpoint = { round: this.#round, used: [...this.#used], kept: [...this.#kept] };
    return this.#atCheckpoint;
  }

  #startRound(): void {
    this.#round++;
    this.#counts.clear();
    this.#used.clear();
    for (const key of this.#open) this.#kept.add(key);
  }

  #takeSpare(hash: string): string | undefined {
    const index = this.#spare.findIndex((key) => key.startsWith(hash));
    return index < 0 ? undefined : this.#spare.splice(index, 1)[0];
  }

  /** `HASH-COUNT`, and after the first round `HASH-COUNT-ROUND`. Keys are stored, so this must not change. */
  #nextUnused(hash: string): string {
    for (let count = (this.#counts.get(hash) ?? 0) + 1; ; count++) {
      const key = this.#round === 0 ? `${hash}-${count}` : `${hash}-${count}-${this.#round}`;
      this.#counts.set(hash, count);
      if (!this.#used.has(key)) return key;
    }
  }
}

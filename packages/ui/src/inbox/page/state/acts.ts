import { isAskUserError } from '@askuser/client';

export type Step = 'sending' | 'failed' | 'tooLate';

/** What cannot be undone, and so takes two clicks: cancelling a task, revoking a grant, and denying after approving. */
export class Acts {
  /** The button that has had its first click. */
  confirming: string | undefined;
  readonly #steps = new Map<string, Step>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isSending(): boolean {
    return [...this.#steps.values()].includes('sending');
  }

  stepOf(id: string): Step | undefined {
    return this.#steps.get(id);
  }

  toggle(button: string): void {
    this.confirming = this.confirming === button ? undefined : button;
    this.#onChange();
  }

  /** `wasInTime` resolves with false if the thing had ended in another way. */
  async run(id: string, wasInTime: Promise<unknown>): Promise<void> {
    this.confirming = undefined;
    this.#steps.set(id, 'sending');
    this.#onChange();
    try {
      if ((await wasInTime) === false) this.#steps.set(id, 'tooLate');
      else this.#steps.delete(id);
    } catch (error) {
      const hadEnded = isAskUserError(error, 'already_settled') || isAskUserError(error, 'expired');
      this.#steps.set(id, hadEnded ? 'tooLate' : 'failed');
    }
    this.#onChange();
  }
}

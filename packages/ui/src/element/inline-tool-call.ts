import type { UserClient } from '@askuser/client';
import type { Question } from '@askuser/core';

const followed = new Set<ToolCall>();

/** Finds the question of one tool call, whether it is pending, has ended, or is yet to be asked. */
export class ToolCall {
  readonly #element: Element;
  readonly #name: string;
  readonly #client: UserClient;
  readonly #isOfCall: (question: Question) => boolean;
  readonly #stops: (() => void)[];
  #lastId: string | undefined;
  #endedId: string | undefined;

  constructor(
    element: Element,
    client: UserClient,
    query: { toolCallId: string; workflow: string | undefined },
    isOfCall: (question: Question) => boolean,
    onChange: () => void,
  ) {
    this.#element = element;
    this.#name = JSON.stringify(query);
    followed.add(this);
    this.#client = client;
    this.#isOfCall = isOfCall;
    let wasOpen = false;
    const lookUp = async (): Promise<void> => {
      // One bounded call: for a question that is yet to be asked, following the cursor would read the whole history.
      const { items } = await client.history({ ...query, limit: 1 });
      const id = items[0]?.id;
      if (this.isSuperseded || this.#twins().some((twin) => twin.#endedId === id)) return;
      this.#lastId ??= id;
      if (items[0]?.status !== 'pending') this.#endedId ??= id;
      onChange();
    };
    this.#stops = [
      client.on('settled', (question) => {
        if (!isOfCall(question) || this.isSuperseded) return;
        this.#lastId = question.id;
        this.#endedId = question.id;
        onChange();
      }),
      client.subscribe(({ connection }) => {
        const before = this.#lastId;
        const id = this.find();
        // Also after a gap, in which it may have been both asked and ended. One that fails is made again then.
        if (!id && connection === 'open' && !wasOpen) lookUp().catch(() => {});
        wasOpen = connection === 'open';
        if (id !== before) onChange();
      }),
    ];
  }

  /** Some models use the same ids in every turn. A later element with this id is a later call, and new questions are its. */
  get isSuperseded(): boolean {
    return this.#twins().some(
      (twin) => this.#element.compareDocumentPosition(twin.#element) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
  }

  /** A call may ask several questions. This is the oldest that waits for the person, or else the last to end. */
  find(): string | undefined {
    if (this.isSuperseded) return this.#endedId;
    const { pending, notices, responded = [] } = this.#client.getState();
    this.#lastId =
      [...pending, ...notices].find(this.#isOfCall)?.id ?? this.#lastId ?? responded.findLast(this.#isOfCall)?.id;
    return this.#lastId;
  }

  close(): void {
    followed.delete(this);
    for (const stop of this.#stops) stop();
  }

  #twins(): ToolCall[] {
    return [...followed].filter(
      (other) => other !== this && other.#name === this.#name && other.#element.checkVisibility(),
    );
  }
}

import type { Question } from '@askuser/core';
import type { Controller } from '../controller/controller.ts';
import { TabStorage } from '../controller/tab-storage.ts';
import type { FormState } from '../controller/types.ts';

/** The questions that were put off, with their deadlines. They wait in the dock, and open no modal by themselves. */
const putOff = /* @__PURE__ */ new TabStorage<number>('later');

/** One question's place in the modal, the dock or the notices. */
export class Card {
  readonly controller: Controller;
  #isPutOff: boolean;
  /** From a workflow that is not on screen, but taken into the queue from its notification. */
  isInvited = false;
  isCopied = false;
  /** Undefined until the form is first drawn. After that only the person changes it. */
  isConversationUnfolded: boolean | undefined;
  noticedAt = 0;
  /** A shared question as it has gone on since this person's part in it. */
  later: Question | undefined;

  constructor(controller: Controller) {
    this.controller = controller;
    this.#isPutOff = putOff.get(controller.id) !== undefined;
  }

  /** A card is made only for a question that is known. */
  get state(): FormState {
    return this.controller.getState() as FormState;
  }

  get question(): Question {
    return this.state.question;
  }

  get hasEnded(): boolean {
    return this.state.phase.name === 'ended';
  }

  get isPutOff(): boolean {
    return this.#isPutOff;
  }

  set isPutOff(isPutOff: boolean) {
    const { id, expiresAt, extendableUntil = expiresAt } = this.question;
    this.#isPutOff = isPutOff;
    if (isPutOff) putOff.set(id, extendableUntil.getTime());
    else putOff.delete(id);
  }
}

/** Forgets the questions that cannot be pending any more. */
export function forgetPutOff(now: number): void {
  for (const id of putOff.ids()) if (!((putOff.get(id) ?? 0) > now)) putOff.delete(id);
}

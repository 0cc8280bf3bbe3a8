import type * as acp from '@agentclientprotocol/sdk';
import { type Asker, UnansweredError } from '@askuser/client';
import { cutToFit, isAskUserError, messageOf } from '@askuser/core';
import { elicit } from '../elicitation/elicit.ts';
import type { ElicitationParams } from '../elicitation/types.ts';
import { askPermission, type PermissionRequest } from '../permissions/index.ts';
import type { Connection } from './connection.ts';
import { permissionOf } from './permission.ts';

export interface Asking {
  person: Asker;
  taskId: string;
  folder: string;
  /** Stores a denial, which the agent must be told of even if it is interrupted first. */
  saveDenial(words: string): Promise<void>;
}

/** The permissions and questions of one turn. One that ends with no decision stops the agent. */
export class Prompts {
  isDenied = false;
  readonly #connection: Connection;
  readonly #sessionId: string;
  readonly #asking: Asking;
  readonly #turn = new AbortController();
  /** Those that are open, and those that the agent has taken back. */
  readonly #undecided = new Set<{ subject: string; signal: AbortSignal }>();

  constructor(connection: Connection, sessionId: string, asking: Asking) {
    this.#connection = connection;
    this.#sessionId = sessionId;
    this.#asking = asking;
  }

  get isWaiting(): boolean {
    return [...this.#undecided].some(({ signal }) => !signal.aborted);
  }

  /** Withdraws those that are open. Gives the error for an agent that did not wait for one. */
  close(): UnansweredError | undefined {
    this.#turn.abort();
    const [first] = this.#undecided;
    return first && this.#unanswered(first.subject, 'It went on without an answer.');
  }

  async permit(
    call: acp.ToolCallUpdate,
    options: acp.PermissionOption[],
    signal: AbortSignal,
  ): Promise<acp.RequestPermissionResponse> {
    const { habits, cancelTurn } = this.#connection;
    const request = permissionOf(call, options, { habits, ...this.#asking });
    const subject = subjectOf(request, call);
    // Never "always", which would save a rule in the agent's own settings, for every later task.
    const [allow, refuse] = ['allow_once', 'reject_once'].map((kind) => options.find((it) => it.kind === kind));
    const option = await this.#decide(subject, signal, async (signal) => {
      if (!allow) throw new Error('It offered no way to allow this only once.');
      const decision = await askPermission(this.#asking.person, request, { signal });
      if (decision.behavior === 'allow') return allow;
      await this.#asking.saveDenial(`You asked for permission for ${subject}. ${decision.message}`);
      this.isDenied = true;
      // A refusal has no room for a reason, so that goes in the next prompt.
      if (!habits.stopsWhenRefused && !this.#turn.signal.aborted) cancelTurn(this.#sessionId);
      return refuse;
    });
    return { outcome: option ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' } };
  }

  async answer(request: acp.CreateElicitationRequest, signal: AbortSignal): Promise<acp.CreateElicitationResponse> {
    const { person } = this.#asking;
    const response = await this.#decide(quote(request.message), signal, (signal) =>
      elicit(person, request as ElicitationParams, this.#connection.habits.title, { signal }).then(
        (content) => ({ action: 'accept', content }),
        (error) =>
          isAskUserError(error, 'skipped') || isAskUserError(error, 'denied')
            ? { action: 'decline' }
            : Promise.reject(error),
      ),
    );
    return response ?? { action: 'cancel' };
  }

  async #decide<T>(
    subject: string,
    takenBack: AbortSignal,
    ask: (signal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    const prompt = { subject, signal: AbortSignal.any([takenBack, this.#turn.signal]) };
    this.#undecided.add(prompt);
    try {
      const decided = await ask(prompt.signal);
      this.#undecided.delete(prompt);
      return decided;
    } catch (error) {
      if (!prompt.signal.aborted) this.#connection.stop(this.#unanswered(subject, messageOf(error)));
      return undefined;
    }
  }

  #unanswered(subject: string, why: string): UnansweredError {
    const message = `${this.#connection.habits.title} asked about ${subject}, and nobody decided. ${why}`;
    return new UnansweredError({ message });
  }
}

function subjectOf({ input, tool }: PermissionRequest, { title }: acp.ToolCallUpdate): string {
  return quote(typeof input.command === 'string' ? input.command : title || tool);
}

const quote = (text: string): string => JSON.stringify(cutToFit(text, 500));

import { EventEmitter, once } from 'node:events';
import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk';
import { usageLimitFrom } from '@askuser/client';
import { cutToFit, isBlank, isRecord } from '@askuser/core';
import type { Habits } from '../programs/index.ts';

/** Among Codex's messages with no id, these are not errors. */
const notice = /^(?:Warning: |Config warning: |\*Context compacted)/;

const mostLateMs = 3_000;

/** What an agent has said and done in one turn. */
export class Steps {
  /** What it has said since its last call of a tool. */
  message = '';
  /** Its model's reply broke off, and was asked for again. Gemini ends its turn as usual even when the last try breaks off too. */
  mayBeCutOff = false;
  /** The error that it has told as a message, if nothing has come since. */
  error: string | undefined;
  /** From its report that a usage limit is reached. */
  resetAt: Date | undefined;
  hasFinishedCall = false;
  readonly #habits: Habits;
  readonly #progress: (line: string) => void;
  /** Those that have not ended, as far as they are known. */
  readonly #calls = new Map<string, ToolCallUpdate & { isReported?: boolean }>();
  /** Emits `started ID` when a call is in progress. */
  readonly #starts = new EventEmitter();
  #messageId: string | null | undefined;
  #lastSaid = '';
  #lastCall = '';

  constructor(habits: Habits, progress: (line: string) => void) {
    this.#habits = habits;
    this.#progress = progress;
  }

  get isRunningTool(): boolean {
    return this.#calls.size > 0;
  }

  /** One line for whoever takes the task over, if the last step alone would leave out what the agent said. */
  get standing(): string | undefined {
    return this.#lastSaid && this.#lastCall && `${cutToFit(this.#lastSaid, 120)} Last step: ${this.#lastCall}`;
  }

  add(update: SessionUpdate): void {
    if (update.sessionUpdate === 'agent_thought_chunk' && update._meta?.retry) {
      this.message = '';
      this.mayBeCutOff = true;
    } else if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text') {
      this.#say(update.content.text, update.messageId);
    } else if (update.sessionUpdate === 'tool_call') {
      this.#endMessage();
      // While a model is still writing a call, its title is a placeholder.
      this.#note(update, update.status !== 'pending');
    } else if (update.sessionUpdate === 'tool_call_update') {
      // Some agents tell more of a call after its end.
      if (this.#calls.has(update.toolCallId)) this.#note(update, true);
    } else if (update.sessionUpdate === 'usage_update') {
      this.resetAt = usageLimitFrom(update)?.retryAt ?? this.resetAt;
    }
  }

  /** Gives false if the call has not started in a moment, so that its input may not be whole. */
  async hasStarted(id: string): Promise<boolean> {
    if (this.#calls.get(id)?.status === 'in_progress') return true;
    return once(this.#starts, `started ${id}`, { signal: AbortSignal.timeout(mostLateMs) }).then(Boolean, () => false);
  }

  /** The call that a request for permission is about. Agents leave out of the request what they have already sent. */
  callOf(request: ToolCallUpdate): ToolCallUpdate {
    const earlier = this.#calls.get(request.toolCallId);
    this.#endMessage();
    this.#report(earlier ?? { ...request }, request.title);
    const call = { ...earlier, ...givenIn(request) };
    // An edit's request has its own, complete input, but a command's may lack the folder that it runs in.
    if (call.kind === 'edit' || !isRecord(call.rawInput) || !isRecord(earlier?.rawInput)) return call;
    return { ...call, rawInput: { ...earlier.rawInput, ...call.rawInput } };
  }

  #say(text: string, id: string | null | undefined): void {
    if (this.#habits.limit === 'message' && !id) {
      if (!notice.test(text)) this.error = text.trim();
      return;
    }
    if (id !== this.#messageId) this.#endMessage();
    this.#messageId = id;
    this.error = undefined;
    this.message += text;
  }

  #endMessage(): void {
    if (!isBlank(this.message)) {
      this.#lastSaid = this.message.trim();
      this.#progress(this.#lastSaid);
    }
    this.message = '';
    this.mayBeCutOff = false;
    this.error = undefined;
  }

  #note(update: ToolCallUpdate, isKnown: boolean): void {
    const call = { ...this.#calls.get(update.toolCallId), ...givenIn(update) };
    this.#calls.set(call.toolCallId, call);
    if (isKnown) this.#report(call);
    if (call.status === 'in_progress') this.#starts.emit(`started ${call.toolCallId}`);
    if (call.status === 'completed' || call.status === 'failed') this.#calls.delete(call.toolCallId);
    this.hasFinishedCall ||= call.status === 'completed';
  }

  #report(call: ToolCallUpdate & { isReported?: boolean }, newTitle?: string | null): void {
    const title = newTitle ?? call.title;
    if (call.isReported || !title) return;
    call.isReported = true;
    this.#lastCall = title;
    this.#progress(title);
  }
}

/** In an update, null leaves a field as it was. */
function givenIn(update: ToolCallUpdate): ToolCallUpdate {
  return Object.fromEntries(Object.entries(update).filter(([, value]) => value != null)) as ToolCallUpdate;
}

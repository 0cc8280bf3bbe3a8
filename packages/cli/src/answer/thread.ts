// The messages on the question that is on screen: the person's asking back, and the agent's replies.
import { styleText } from 'node:util';
import type { Question, UserClient } from '@askuser/client/node';
import { awaitsReply, revealBrokenContinuations } from '@askuser/core';
import { log, select } from '@clack/prompts';
import { oneLine, printable } from '../printable.ts';
import { promptsFor, type Showing, show } from './prompts.ts';
import { send } from './send.ts';

// No field has this id.
const draftName = '\nmessage';

export class Thread {
  readonly #user: UserClient;
  readonly #latest: () => Question;
  #told = 0;

  constructor(user: UserClient, latest: () => Question) {
    this.#user = user;
    this.#latest = latest;
  }

  /** An open prompt has room only to say that there is one. */
  get news(): string {
    const isNew = this.#latest().messages?.slice(this.#told).length;
    return isNew ? styleText('yellow', ' · a new message, which Esc shows') : '';
  }

  /** Prints those that have not been printed. */
  tell(): void {
    const { messages = [], user: reader } = this.#latest();
    for (const { from, by, text } of messages.slice(this.#told)) {
      const writer = from === 'agent' ? `${oneLine(by)} writes:` : `${by === reader ? 'You' : oneLine(by)} asked:`;
      // Indented, so that no line of it can pose as the start of another's message.
      const lines = printable(revealBrokenContinuations(text)).split('\n');
      log.message([styleText('cyan', writer), ...lines.map((line) => `  ${line}`)]);
    }
    this.#told = Math.max(this.#told, messages.length);
  }

  /** Sends a message, and waits for the reply for as long as the person cares to. */
  async askBack(showing: Showing, leave: AbortSignal): Promise<void> {
    const prompts = promptsFor({ ...showing, escapeHint: 'Esc goes back' });
    const text = await prompts.text('Your question to the agent. It is no answer', { draftName });
    if (!text?.trim()) return;
    const sending = this.#user.sendMessage(this.#latest().id, text);
    if (!(await send(sending, 'Sent to the agent. The question stays open.', leave)) || leave.aborted) return;
    prompts.forget(draftName);
    const count = (await sending).messages?.length ?? 0;

    const replied = new AbortController();
    const unsubscribe = this.#user.subscribe(() => {
      const latest = this.#latest();
      if ((latest.messages?.length ?? 0) >= count && !awaitsReply(latest)) replied.abort();
    });
    // Its own message is on screen as it was typed.
    if (count === this.#told + 1) this.#told = count;
    const waiting = { ...showing, signal: AbortSignal.any([showing.signal, replied.signal]) };
    await show(waiting, 'Waiting for the reply', select<true>, {
      options: [{ value: true, label: 'Back to the question' }],
    });
    unsubscribe();
    // A key that was meant for this wait must not reach the question.
    await showing.keyboard.untilQuiet(showing.signal);
  }
}

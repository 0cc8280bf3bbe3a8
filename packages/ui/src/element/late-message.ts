// Asking back once the form has gone: whoever has approved short of a quorum may still ask, and may then deny.
import type { UserClient } from '@askuser/client';
import { awaitsReply, countCodePoints, isBlank, isLeftToOthers, isOpenAct, LIMITS, type Question } from '@askuser/core';
import { type CSSResult, css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { isComposing } from '../controller/stray-input.ts';
import { type FormLabels, fillLabel } from '../form/labels.ts';
import type { TalkLabels } from '../form/talk-labels.ts';
import { inputOf, withNames } from './view.ts';

type Words = FormLabels & TalkLabels;

interface Unsent {
  text: string;
  isSending: boolean;
}

/** By question. It outlives the box, which goes when the person looks at another question. */
const unsentBy = new WeakMap<UserClient, Map<string, Unsent>>();

export function hasLateMessage(client: UserClient, question: Question): boolean {
  const isOpen = isLeftToOthers(question) && isOpenAct(question, 'message');
  return isOpen || !isBlank(unsentBy.get(client)?.get(question.id)?.text ?? '');
}

/** What was being typed when the question ended stays, to be copied. */
export function renderLateMessage(labels: Words, client: UserClient, question: Question): unknown {
  if (!hasLateMessage(client, question)) return nothing;
  const { id, agent } = question;
  const all = unsentBy.get(client) ?? new Map<string, Unsent>();
  const unsent = all.get(id) ?? { text: '', isSending: false };
  unsentBy.set(client, all.set(id, unsent));
  const isOpen = isOpenAct(question, 'message');

  async function send({ currentTarget }: Event): Promise<void> {
    if (!isOpen || unsent.isSending || isBlank(unsent.text)) return;
    const box = (currentTarget as HTMLElement).closest('.late') as HTMLElement;
    const field = box.querySelector('textarea') as HTMLTextAreaElement;
    const progress = box.querySelector('[role=status]') as HTMLElement;
    const { text } = unsent;
    if (countCodePoints(text) > LIMITS.message) {
      progress.textContent = fillLabel(labels.textTooLong, { limit: LIMITS.message });
      return;
    }
    unsent.isSending = true;
    progress.textContent = labels.sending;
    try {
      await client.sendMessage(id, text);
      if (unsent.text === text) unsent.text = field.value = '';
      progress.textContent = '';
    } catch {
      progress.textContent = labels.sendFailed;
    }
    unsent.isSending = false;
  }
  function onKey(event: KeyboardEvent): void {
    // With Ctrl, a modal would take it for the key that submits its own question.
    const isNewLine = event.shiftKey && !event.ctrlKey && !event.metaKey;
    if (event.key !== 'Enter' || isNewLine || isComposing(event)) return;
    event.preventDefault();
    void send(event);
  }
  const name = fillLabel(labels.messageField, { agent });
  const note = awaitsReply(question) ? withNames(labels.awaitingReply, { agent }) : labels.notAnAnswer;
  return keyed(
    id,
    html`<div class="late">
      <textarea class="control" part="textarea" rows="1" dir="auto" enterkeyhint="send" aria-label=${name} placeholder=${name} ?readonly=${!isOpen}
        .value=${live(unsent.text)} @input=${(event: Event) => (unsent.text = inputOf(event).value)} @keydown=${onKey}></textarea>
      <button type="button" part="button send-message" aria-disabled=${!isOpen} @click=${send}>${labels.sendMessage}</button>
      <p class="hint">${isOpen ? note : labels.notSent} <span role="status"></span></p>
    </div>`,
  );
}

export const lateMessageStyles: CSSResult = css`
  .late { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: end; gap: .35em .5em; margin-top: .6em; }
  .late textarea.control { max-height: 6em; margin: 0; resize: none; }
  .late button { color: var(--accent); }
  .late p { grid-column: 1 / -1; font-size: .82em; }
  .late [role=status] { font-weight: 600; }
  .afterwards [role=log] { display: flex; flex-direction: column-reverse; max-height: 14em; margin-top: .4em; overflow: auto; }
`;

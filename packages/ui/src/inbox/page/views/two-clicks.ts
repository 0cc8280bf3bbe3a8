import type { Question, Task } from '@askuser/client';
import { canOnlyDeny } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { withNames } from '../../../element/view.ts';
import { fillLabel } from '../../../form/labels.ts';
import { renderWarning } from './parts.ts';
import type { Reading, Scene } from './scene.ts';
import { workersIn } from './workers.ts';

interface Act {
  readonly id: string;
  /** The id of the element that names what is acted on. One task can have a button in its row and in its own view. */
  readonly about: string;
  readonly words: { offer: string; confirm: string; keep: string; sending: string; failed: string };
  /** What shares the buttons' line. */
  readonly beside?: unknown;
  /** What to confirm with, if there is more than one way. `words.confirm` has `{to}` for each one's label. */
  readonly choices?: readonly { name: string; label: string }[];
  run(choice: string): void;
}

/** The first button stays where it is, to keep the focus and to undo a double click. */
export function renderTwoClicks(
  { inbox: { acts }, isOffline, labels }: Reading,
  { id, about, words, beside, choices = [{ name: '', label: '' }], run }: Act,
): TemplateResult {
  const step = acts.stepOf(id);
  const isSending = step === 'sending';
  const isConfirming = acts.confirming === about;
  const idle = isConfirming ? words.keep : words.offer;
  return html`<div class="act">
    <button class="offer" aria-describedby=${about} aria-expanded=${isConfirming} aria-disabled=${isSending}
      @click=${() => isSending || acts.toggle(about)}>${isSending ? words.sending : idle}</button>
    ${isConfirming ? choices.map(({ name, label }) => html`<button class="danger" @click=${() => run(name)}>${withNames(words.confirm, { to: label })}</button>`) : nothing}
    ${beside}
    ${isSending && isOffline ? renderWarning(labels.sendingOffline, '') : nothing}
    ${step === 'failed' ? renderWarning(words.failed) : nothing}
  </div>`;
}

export function renderCancel(scene: Scene, task: Task, about: string, beside?: unknown): unknown {
  const { inbox, words } = scene;
  const wasTooLate = inbox.acts.stepOf(task.id) === 'tooLate';
  if (task.settledAt || task.redacted) return [beside, wasTooLate ? renderWarning(words.cancelTooLate) : nothing];
  return renderTwoClicks(scene, { id: task.id, about, beside, words: words.cancel, run: () => inbox.cancel(task) });
}

/** The agent that has the task loses it, with all that it has done so far but the files. */
export function renderMove(scene: Scene, task: Task): unknown {
  const { inbox, words } = scene;
  const id = `move-${task.id}`;
  if (task.settledAt || task.redacted)
    return inbox.acts.stepOf(id) === 'tooLate' ? renderWarning(words.moveTooLate) : nothing;
  // A task that is moved by hand waits out its new agent's pause, however long.
  const choices = workersIn(scene)
    .filter(({ name }) => name !== task.doneBy)
    .map(({ name, paused }) => ({ name, label: paused ? fillLabel(words.pausedOption, { name }) : name }));
  if (choices.length === 0) return nothing;
  return renderTwoClicks(scene, {
    id,
    about: 'open-route',
    choices,
    words: words.move,
    run: (to) => inbox.move(task, to),
  });
}

/** Whoever has approved a shared question may still deny it, while it waits for others. */
export function renderDenial(scene: Reading, question: Question, about: string): unknown {
  const { inbox, words } = scene;
  const { id, status } = question;
  const hasMissed = ['tooLate', 'failed'].includes(inbox.acts.stepOf(id) ?? '');
  if (status !== 'pending') return hasMissed && status === 'answered' ? renderWarning(words.denialTooLate) : nothing;
  if (!canOnlyDeny(question)) return nothing;
  return renderTwoClicks(scene, { id, about, words: words.deny, run: () => inbox.denyInstead(question) });
}

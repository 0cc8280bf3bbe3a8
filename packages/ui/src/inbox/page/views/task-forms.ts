// Giving an agent a new task, or the next step of one that has ended.
import type { Task, WorkerInfo } from '@askuser/client';
import { isBlank } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isComposing } from '../../../controller/stray-input.ts';
import { inputOf, withNames } from '../../../element/view.ts';
import { fillLabel } from '../../../form/labels.ts';
import { focusNext } from '../focus.ts';
import { currentPlace, go, withOpen } from '../state/place.ts';
import { isTask } from '../state/search.ts';
import { newTask, type TaskDraft } from '../state/task-drafts.ts';
import { renderTrouble, renderWarning } from './parts.ts';
import type { Scene } from './scene.ts';
import { workersIn } from './workers.ts';

export function renderNewTask(scene: Scene): unknown {
  const { inbox, words, labels } = scene;
  const workers = workersIn(scene);
  const draft = inbox.taskDrafts.get(newTask);
  const to = draft.to ?? workers[0]?.name;
  const trouble = renderTrouble(scene, inbox.workers);
  const inPlaceOfForm = html`<p class="hint">${inbox.workers.isStale ? labels.loading : words.noWorkers}</p>`;
  return html`<article class="card">
    <h2 id="open-title">${words.newTask}</h2>
    ${trouble}
    ${to === undefined ? (trouble === nothing ? inPlaceOfForm : nothing) : renderForm(scene, newTask, to, words.instruction, renderWhere(scene, draft, to, workers))}
  </article>`;
}

/** For whoever may delegate at all. The server says if this agent is not among theirs. */
export function renderContinue(scene: Scene, { id, doneBy, settledAt, redacted, byUser, attempt }: Task): unknown {
  if (!settledAt || redacted || attempt === 0) return nothing;
  const mayDelegate = byUser || workersIn(scene).length > 0 || scene.inbox.taskDrafts.get(id).instruction;
  return mayDelegate ? renderForm(scene, id, doneBy, withNames(scene.words.nextStep, { to: doneBy })) : nothing;
}

function renderForm(scene: Scene, id: string, to: string, label: unknown, where?: unknown): TemplateResult {
  const { inbox, words, labels, isOffline } = scene;
  const { taskDrafts } = inbox;
  const { instruction } = taskDrafts.get(id);
  const sending = taskDrafts.sendingOf(id);
  const isSending = sending?.name === 'sending';
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBlank(instruction)) return (event.currentTarget as Element).querySelector('textarea')?.focus();
    const task = isSending ? undefined : await taskDrafts.send(id, to);
    if (!task || currentPlace().task !== id) return;
    focusNext('section.pane');
    go(withOpen(currentPlace(), task), id === newTask ? 'replace' : 'push');
  };
  // The agent on screen is written down with the first letter, so that a change in the list of workers cannot swap it.
  const type = (event: Event): void => taskDrafts.edit(id, { instruction: inputOf(event).value, to });
  return html`<form class="task-form" @submit=${submit} @keydown=${submitOnControlEnter}>
    <label><span>${label}</span><textarea id="instruction" class="control" dir="auto" rows=${where ? 5 : 2} aria-required="true"
      ?readonly=${isSending} .value=${live(instruction)} @input=${type}></textarea></label>
    ${where}
    ${isSending && isOffline ? renderWarning(labels.sendingOffline, '') : nothing}
    ${sending?.name === 'failed' ? renderWarning(labels.sendFailed) : nothing}
    ${sending?.name === 'refused' ? renderWarning(html`${words.taskRefused} <span lang="en">${sending.message}</span>`) : nothing}
    <button class="primary" aria-disabled=${isSending || isBlank(instruction)} aria-keyshortcuts="Control+Enter Meta+Enter">
      ${isSending ? labels.sending : where ? words.addTask : words.continueTask}
    </button>
  </form>`;
}

/** Enter alone, in the field of the folder, would otherwise start work on a task that is half written. */
function submitOnControlEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || isComposing(event)) return;
  const isSubmit = event.ctrlKey || event.metaKey;
  if (isSubmit || event.target instanceof HTMLInputElement) event.preventDefault();
  if (isSubmit) (event.currentTarget as HTMLFormElement).requestSubmit();
}

function renderWhere(scene: Scene, draft: TaskDraft, to: string, workers: WorkerInfo[]): TemplateResult {
  const { inbox, words } = scene;
  const { taskDrafts, client, justEnded } = inbox;
  const isSending = taskDrafts.sendingOf(newTask)?.name === 'sending';
  const edit = (name: keyof TaskDraft) => (event: Event) => taskDrafts.edit(newTask, { [name]: inputOf(event).value });
  // An agent that was picked stays in the list though its worker has gone.
  const names = [...new Set([...workers.map(({ name }) => name), to, draft.fallback || to])];
  const renderOption = (name: string, chosen: string | undefined): TemplateResult => {
    const worker = workers.find((each) => each.name === name);
    const note = worker ? worker.paused && words.pausedOption : words.goneOption;
    return html`<option value=${name} .selected=${name === chosen}>${note ? fillLabel(note, { name }) : name}</option>`;
  };
  const others = names.filter((name) => name !== to);
  const folders = new Set(
    [...client.getState().tasks, ...justEnded.list('task').filter(isTask)].flatMap(({ folder }) => folder ?? []),
  );
  return html`<div class="pair">
      <label>${words.agent}<select class="control" ?disabled=${isSending} @change=${edit('to')}>
        ${names.map((name) => renderOption(name, to))}
      </select></label>
      ${
        others.length > 0
          ? html`<label>${words.atItsLimit}<select class="control" ?disabled=${isSending} @change=${edit('fallback')}>
              <option value="" .selected=${!others.includes(draft.fallback ?? '')}>${words.waitForReset}</option>
              ${others.map((name) => renderOption(name, draft.fallback))}
            </select></label>`
          : nothing
      }
    </div>
    <label>${words.folder}<input class="control" dir="ltr" list="folders" placeholder=${words.ownFolder} autocomplete="off"
      autocapitalize="none" spellcheck="false" ?readonly=${isSending} .value=${live(draft.folder ?? '')} @input=${edit('folder')}></label>
    <datalist id="folders">${[...folders].slice(0, 20).map((folder) => html`<option value=${folder}></option>`)}</datalist>`;
}

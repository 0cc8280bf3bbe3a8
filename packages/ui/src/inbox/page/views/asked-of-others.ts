import type { Task } from '@askuser/client';
import { html, nothing } from 'lit';
import { everyFewSeconds, renderTrouble } from './parts.ts';
import { renderPart } from './record.ts';
import type { Scene } from './scene.ts';

/** How many questions and tasks a task's handler has asked for other people, by status. The server tells no more. */
export function renderAskedOfOthers(scene: Scene, { id, status, settledAt }: Task): unknown {
  const { inbox, words, isOffline } = scene;
  const { askedOfOthers, counts, routes } = inbox;
  // They can outlast the task.
  const mayChange = !settledAt || askedOfOthers.current?.some((each) => isOpen(each.status));
  const version = `${counts.connections} ${status} ${mayChange && everyFewSeconds(scene)}`;
  const remote = askedOfOthers.want(id, version, () => routes.askedOfOthers(id));
  const asked = remote.current ?? [];
  const kinds = [
    ['question', words.questions, words.questionStatus],
    ['task', words.views.tasks, words.taskStatus],
  ] as const;
  const lines = kinds.flatMap(([kind, title, statuses]) => {
    const tallies = Object.entries(statuses).flatMap(([name, label]) => {
      const count = asked.filter((each) => each.kind === kind && each.status === name).length;
      return count > 0 ? html` <span class="status ${name}">${label} (${count})</span>` : [];
    });
    return tallies.length > 0 ? html`<p>${title}${tallies}</p>` : [];
  });
  if (lines.length > 0) return renderPart(words.askedOfOthers, lines);
  // Of being offline, the list above has told.
  return remote.isStale && !isOffline ? renderTrouble(scene, remote) : nothing;
}

function isOpen(status: string): boolean {
  return ['pending', 'queued', 'running', 'parked'].includes(status);
}

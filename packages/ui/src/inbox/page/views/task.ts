import type { Page, Task } from '@askuser/client';
import { revealInvisible } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { renderContent } from '../../../content/index.ts';
import { withNames } from '../../../element/view.ts';
import { addressOf } from '../state/place.ts';
import { historyPageSize, type Item } from '../state/search.ts';
import { renderAskedOfOthers } from './asked-of-others.ts';
import { renderRows, renderTrouble } from './parts.ts';
import { renderData, renderFacts, renderPart } from './record.ts';
import { failureOf, renderAsker, renderBlocked, renderRow, renderTaskStatus, titleOf } from './rows.ts';
import type { Scene } from './scene.ts';
import { renderContinue } from './task-forms.ts';
import { renderSteps } from './task-steps.ts';
import { renderCancel, renderMove } from './two-clicks.ts';

export function renderTask(scene: Scene, task: Task): TemplateResult {
  const { words, labels, place } = scene;
  const { input, result, attempt, from, to, doneBy, handover, fallback, folder, continues, redacted } = task;
  const instruction = redacted ? titleOf(scene, task) : task.instruction;
  const isTitle = instruction.length <= 200 && !instruction.includes('\n');
  return html`<article class="card">
    <div class="facts"><p id="open-route" class="hint">${renderAsker(scene, task)}</p>${renderTaskStatus(scene, task)}</div>
    <h2 id="open-title" class="text" dir="auto">${isTitle ? instruction : words.task}</h2>
    ${isTitle ? nothing : html`<p class="text" dir="auto">${instruction}</p>`}
    ${redacted ? html`<p class="hint">${words.onlyProgress}</p>` : nothing}
    ${handover && handover.from !== doneBy ? html`<p class="hint">${withNames(words.tookOver, { to: doneBy, from: handover.from })}</p>` : nothing}
    ${renderBlocked(scene, task)}
    <div class="acts">${renderCancel(scene, task, 'open-title')}${renderMove(scene, task)}</div>
    ${renderData(words.error, failureOf(scene, task), 'failure')}
    ${typeof result === 'string' && result ? renderPart(words.result, html`<div class="data">${renderContent({ type: 'markdown', text: result }, { labels, isBare: true })}</div>`) : renderData(words.result, result)}
    ${renderContinue(scene, task)}${renderSteps(scene, task)}
    ${renderData(words.input, input)}
    ${renderChildren(scene, task)}${redacted ? nothing : renderAskedOfOthers(scene, task)}
    ${renderFacts(scene, task, [
      [words.askedBy, html`<bdi>${from}</bdi>`],
      [words.givenTo, html`<bdi>${to}</bdi>`],
      [words.atItsLimit, fallback?.length ? html`<bdi>${fallback.join(', ')}</bdi>` : undefined],
      [words.folder, folder && html`<code dir="ltr">${revealInvisible(folder)}</code>`],
      [
        words.continues,
        continues && html`<a href=${addressOf({ ...place, task: continues })}>${words.earlierTask}</a>`,
      ],
      [words.attempts, attempt],
    ])}
  </article>`;
}

/** What its handler has asked of the person, and of other agents. */
function renderChildren(scene: Scene, { id, status }: Task): TemplateResult {
  const { inbox, words } = scene;
  const { client, counts } = inbox;
  const { pending, tasks } = client.getState();
  const open = [...pending, ...tasks].filter(({ parentId }) => parentId === id).map((child) => child.id);
  const query = { parentId: id, limit: historyPageSize };
  const remote = inbox.children.want(id, `${counts.connections} ${status} ${open}`, () =>
    Promise.all([client.history(query), client.taskHistory(query)]),
  );
  const renderKind = (title: string, page: Page<Item> | undefined, of?: string): unknown => {
    if (!page?.items.length) return nothing;
    const children = page.items.map((child) => inbox.live(child.id) ?? child);
    const all = addressOf({ view: 'history', of, parent: id, task: id });
    return renderPart(
      title,
      html`${renderRows(scene, children, (_, child) => renderRow(scene, child, 'child'))}
        ${page.nextCursor ? html`<a class="onward" href=${all}>${words.seeAll}</a>` : nothing}`,
    );
  };
  const [questions, subtasks] = remote.current ?? [];
  return html`${renderKind(words.askedOfYou, questions)}${renderKind(words.askedOfAgents, subtasks, 'tasks')}
    ${renderTrouble(scene, remote)}`;
}

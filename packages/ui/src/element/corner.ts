// Agents' notices, in the corner of the page. They take no focus and open no modal. The element fetches this file with the first.
import type { UserClient } from '@askuser/client';
import type { Question } from '@askuser/core';
import { css, html, type LitElement, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { eraseDraft, loadDraft } from '../controller/drafts.ts';
import { sendingOf } from '../controller/sending.ts';
import { settle } from '../controller/settling.ts';
import { fillLabel, type Labels } from '../form/labels.ts';
import { talkLabels } from '../form/talk-labels.ts';
import { placesOf } from './places.ts';
import { adopt, icon, inWorkflow, type View } from './view.ts';

const mostShown = 3;

export class Corner {
  readonly #client: UserClient;
  /** The one that the person has unfolded, into the same form as a page would draw. */
  #unfolded: Question | undefined;
  /** Gone from the screen at once, and back if the server could not be told. */
  readonly #dismissed = new Set<string>();
  /** The notices that were folded at the last drawing, and those of them that have since ended over a reply. */
  #watched: readonly Question[] = [];
  #drawn = '';

  constructor(client: UserClient) {
    this.#client = client;
  }

  async unfold({ root, redraw }: View, notice: Question | undefined): Promise<void> {
    this.#unfolded = notice;
    redraw();
    await (root.host as LitElement).updateComplete;
    // One that was unfolded has only now given up its place in the page.
    redraw();
    await (root.host as LitElement).updateComplete;
    root.querySelector<HTMLElement>(notice ? 'ask-user-inline' : '.agent-notice button')?.focus();
  }

  /** `ownLabels` are the host's, as it gave them. */
  render(view: View, ownLabels: Partial<Labels> | undefined): unknown {
    const labels = { ...talkLabels, ...view.labels };
    const { notices } = this.#client.getState();
    const isOpen = (notice: Question): boolean => notices.some(({ id }) => id === notice.id);
    // One that has ended stays, unfolded, for as long as it holds a reply that was not sent.
    if (this.#unfolded && !isOpen(this.#unfolded) && !loadDraft(this.#unfolded)) this.#unfolded = undefined;
    const cutShort = this.#watched.filter(
      (notice) => !isOpen(notice) && loadDraft(notice) && !sendingOf(this.#client, notice.id),
    );
    this.#unfolded ??= cutShort.shift();
    const unfolded = this.#unfolded;
    const folded = notices.filter(
      (notice) => notice.id !== unfolded?.id && !this.#dismissed.has(notice.id) && !placesOf(notice)[0],
    );
    this.#watched = [...cutShort, ...folded];
    const shown = unfolded ? [] : folded.slice(-mostShown);
    const count = folded.length - shown.length;
    adopt(view.root, styles);
    this.#settleIfMoved(view.root, shown);
    return html`${count > 0 && !unfolded ? html`<p class="earlier hint">${fillLabel(labels.earlierNotices, { count })}</p>` : nothing}
      ${repeat(
        shown,
        ({ id }) => id,
        (notice) =>
          this.#renderFolded(
            view,
            notice,
            notice.type === 'notice' && notice.reply ? labels.readAndReply : labels.readNotice,
          ),
      )}
      ${
        unfolded &&
        html`<div class="unfolded" part="agent-notice" aria-live="off">
          <ask-user-inline question=${unfolded.id} .client=${this.#client} .labels=${ownLabels}></ask-user-inline>
          ${isOpen(unfolded) ? html`<button type="button" class="quiet" @click=${() => this.unfold(view, undefined)}>${labels.fold}${icon('down')}</button>` : nothing}
        </div>`
      }`;
  }

  #renderFolded(view: View, notice: Question, invitation: string): TemplateResult {
    const { labels } = view;
    const { id, agent, workflow, question } = notice;
    const dismiss = (): void => {
      this.#dismissed.add(id);
      eraseDraft(notice);
      view.redraw();
      this.#client
        .skip(id)
        .catch(() => {})
        .then(() => this.#dismissed.delete(id) && view.redraw());
    };
    return html`<div class="message agent-notice" part="agent-notice">
      <button type="button" class="content" @click=${() => this.unfold(view, notice)}>
        <span class="badge">${icon('notice')}</span>
        <span class="about">
          <span class="hint excerpt"><bdi>${agent}</bdi> ${inWorkflow(labels, workflow)}</span>
          <span id=${`notice-${id}`} class="title text" dir="auto">${question.slice(0, 300)}</span>
          <span class="invitation">${invitation}</span>
        </span>
      </button>
      <button type="button" class="round" aria-label=${labels.dismiss} aria-describedby="notice-${id}" @click=${dismiss}>${icon('close')}</button>
    </div>`;
  }

  /** A second click must not dismiss the notice that has come to the place of another. */
  #settleIfMoved(root: ShadowRoot, shown: readonly Question[]): void {
    const drawn = shown.map(({ id }) => id).join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    queueMicrotask(() => {
      for (const button of root.querySelectorAll('.agent-notice > .round')) settle(button);
    });
  }
}

const styles = css`
  .agent-notice .title { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 3; }
  .agent-notice .content:hover { background: none; }
  .message.agent-notice:has(.content:hover) { background: var(--wash); }
  .agent-notice .hint { font-size: .85em; }
  .agent-notice .invitation { margin-top: .2em; color: var(--accent); font-size: .88em; font-weight: 600; }
  .earlier { justify-self: end; padding: .2em .8em; border: 1px solid var(--border); border-radius: 1em; background: var(--surface); font-size: .85em; }
  .tray .messages:has(.unfolded) { max-height: calc(100dvh - 4em); }
  .unfolded { display: grid; grid-template-columns: minmax(0, 1fr); border-radius: calc(var(--radius) * 1.3); background: var(--wash); }
  .unfolded > button { display: flex; align-items: center; justify-content: center; gap: .3em; min-height: 2.3em; outline-offset: -2px; font-size: .88em; }
`;

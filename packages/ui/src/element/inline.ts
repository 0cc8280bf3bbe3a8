// How `<ask-user-inline>` follows and draws its question. The element fetches this file when it first comes into a page.
import type { UserClient, UserState } from '@askuser/client';
import { isNotice, type Question } from '@askuser/core';
import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Controller } from '../controller/controller.ts';
import { fieldLabels } from '../form/field-labels.ts';
import { inlineLabels } from '../form/inline-labels.ts';
import { fillLabel } from '../form/labels.ts';
import { talkLabels } from '../form/talk-labels.ts';
import { Card } from './card.ts';
import { fileStyles } from './files/styles.ts';
import { type InlineView, renderOutcome } from './inline-outcome.ts';
import { inlineStyles } from './inline-styles.ts';
import { ToolCall } from './inline-tool-call.ts';
import { loadFields } from './on-demand.ts';
import { isWide, renderHeader, renderPanel } from './panel.ts';
import { adopt, type View } from './view.ts';

interface Host extends LitElement {
  readonly question: string | undefined;
  readonly toolCall: string | undefined;
  readonly workflow: string | undefined;
  readonly labels: object | undefined;
}

export class Inline {
  readonly #host: Host;
  readonly #root: ShadowRoot;
  readonly #client: UserClient;
  readonly #toolCall: ToolCall | undefined;
  readonly #stops: (() => void)[];
  #followed: { card: Card; stop(): void } | undefined;
  #guarded: { form: HTMLElement; stop(): void } | undefined;
  #isInView = true;
  #hadFocus = false;
  /** What a screen reader is told. Nothing, of a question that had ended before it was drawn. */
  #news: 'waiting' | 'over' | undefined;

  constructor(host: Host, client: UserClient, isFor: (question: Question) => boolean) {
    const { question, toolCall, workflow } = host;
    const redraw = (): void => host.requestUpdate();
    this.#host = host;
    this.#client = client;
    this.#root = host.renderRoot as ShadowRoot;
    adopt(this.#root, inlineStyles);
    adopt(this.#root, fileStyles);
    const query = !question && toolCall && { toolCallId: toolCall, workflow: workflow || undefined };
    if (query) this.#toolCall = new ToolCall(host, client, query, isFor, redraw);

    const viewport = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)?.isIntersecting === true;
      redraw();
    });
    // This one tells when the element is hidden or shown out of view.
    const size = new ResizeObserver(() => setTimeout(redraw));
    for (const observer of [viewport, size]) observer.observe(host);
    let people: Pick<UserState, 'profile' | 'displayNames'> = {};
    this.#stops = [
      () => viewport.disconnect(),
      () => size.disconnect(),
      client.on('settled', (ended) => this.#goOn(ended)),
      client.subscribe(({ responded = [], profile, displayNames }) => {
        for (const question of responded) this.#goOn(question);
        if (profile !== people.profile || displayNames !== people.displayNames) redraw();
        people = { profile, displayNames };
      }),
    ];
  }

  get isSuperseded(): boolean {
    return this.#toolCall?.isSuperseded === true;
  }

  get outOfView(): Card | undefined {
    const card = this.#card;
    return card && !this.#isInView && !card.controller.isOver && !isNotice(card.question) ? card : undefined;
  }

  beforeRender(isShown: boolean): void {
    this.#hadFocus = this.#root.activeElement !== null;
    const card = this.#card;
    const isInUse = card !== undefined && hasForm(card);
    // While it is hidden the modal has the question, so the form starts afresh afterwards, from the saved draft.
    if (!isShown) this.#follow(isInUse ? undefined : card?.controller.id);
    else if (!isInUse) this.#follow(this.#host.question || this.#toolCall?.find());
  }

  render(view: View): TemplateResult {
    const card = this.#card;
    const labels = { ...fieldLabels, ...inlineLabels, ...talkLabels, ...view.labels };
    if (card) this.#news = card.controller.isOver ? this.#news && 'over' : 'waiting';
    const news =
      this.#news === 'waiting'
        ? fillLabel(card && isNotice(card.question) ? labels.says : labels.inlineWaiting, {
            agent: card?.question.agent ?? '',
          })
        : card?.state.messages.map((name) => view.labels[name]).join(' ');
    // With labels of the host's own, the language is the page's, whichever that is.
    return html`${card ? nothing : html`<slot></slot>`}
      <div class="root ${card && hasForm(card) && isWide(card) ? 'wide' : ''}" lang=${this.#host.labels ? nothing : view.language}>
        ${card && keyed(card, renderCard({ ...view, labels, client: this.#client }, card))}
        <p class="unseen" aria-live="polite">${card && this.#news && !card.state.needsDismissal ? news : nothing}</p>
      </div>`;
  }

  afterRender(): void {
    const [card, form] = [this.#card, this.#root.querySelector('form')];
    if (form !== (this.#guarded?.form ?? null)) {
      this.#guarded?.stop();
      this.#guarded = card && form ? { form, stop: card.controller.guard(form) } : undefined;
      if (form) card?.controller.loadAttachments();
    }
    // The control that had the focus is gone, and the person would otherwise lose their place in the page.
    if (this.#hadFocus && document.activeElement === document.body)
      this.#root.querySelector('h2')?.focus({ preventScroll: true });
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.#toolCall?.close();
    this.#guarded?.stop();
    this.#follow(undefined);
  }

  /** Undefined until the question is known. */
  get #card(): Card | undefined {
    const card = this.#followed?.card;
    return card?.controller.getState() && card;
  }

  #follow(id: string | undefined): void {
    if (id === this.#followed?.card.controller.id) return;
    this.#followed?.stop();
    this.#news = undefined;
    const card = id === undefined ? undefined : new Card(new Controller(this.#client, id, loadFields));
    this.#followed = card && { card, stop: card.controller.subscribe(() => this.#host.requestUpdate()) };
  }

  /** A shared question goes on after this person's part in it, and a refusal can come before the news of the ending. */
  #goOn(question: Question): void {
    const card = this.#followed?.card;
    if (card?.controller.id !== question.id) return;
    card.later = question;
    this.#host.requestUpdate();
  }
}

function renderCard(view: InlineView, card: Card): TemplateResult {
  return html`<div class="card" part="card" role="group" aria-labelledby="question"
    @keydown=${keepTypingFromHost} @keyup=${keepTypingFromHost} @keypress=${keepTypingFromHost}>
    ${hasForm(card) ? [renderHeader(view, card), renderPanel(view, card)] : renderOutcome(view, card)}
  </div>`;
}

/** To the host, keys typed in a field here seem to come from no text field, so they would set off its shortcuts. */
function keepTypingFromHost(event: KeyboardEvent): void {
  const isTyped = event.key !== 'Escape' && (event.target as Element).matches('input, textarea');
  if (isTyped || event.defaultPrevented) event.stopPropagation();
}

/** One that ended over what the person had entered stays until they close it. */
function hasForm(card: Card): boolean {
  return !card.controller.isOver || card.state.needsDismissal;
}

import type { Question } from '@askuser/core';
import { type CSSResultGroup, html, nothing, type PropertyValues } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isComposing, pressSubmit } from '../controller/stray-input.ts';
import type { Card } from './card.ts';
import { ClientElement } from './client-element.ts';
import type { Corner } from './corner.ts';
import { Modal } from './modal.ts';
import type { ModalView } from './modal-view.ts';
import { loadCorner } from './on-demand.ts';
import { isWide, renderHeader, renderPanel } from './panel.ts';
import { placesOf, placeWatchers } from './places.ts';
import { Queue } from './queue.ts';
import { renderLaterButton, renderQueueStatus, renderStepper } from './queue-controls.ts';
import { styles } from './styles.ts';
import { renderConnection, renderDock, renderMessages, renderUnsent } from './tray.ts';

/** The detail of `askuser-switch`: the person has opened a question of a workflow that is not on screen. */
export interface SwitchDetail {
  readonly workflow: string;
  readonly question: Question;
}

declare global {
  interface HTMLElementTagNameMap {
    'ask-user': AskUserElement;
  }
  interface GlobalEventHandlersEventMap {
    'askuser-switch': CustomEvent<SwitchDetail>;
  }
}

/**
 * `<ask-user>`: shows a user's questions and sends their answers.
 *
 * @example
 * const modal = document.createElement('ask-user');
 * modal.client = user;
 * document.body.append(modal);
 */
export class AskUserElement extends ClientElement {
  static override styles: CSSResultGroup = styles;

  #queue: Queue | undefined;
  #modal: Modal | undefined;
  #corner: Corner | undefined;
  /** The card whose countdown is on screen, and how to stop its ticking. */
  #timed: { card: Card; stop(): void } | undefined;

  /**
   * Opens the modal on a pending question, by default the one whose time the dock shows. Does nothing if there is none.
   * For one that an `<ask-user-inline>` draws, it goes there instead. A notice unfolds in the corner.
   */
  open(id?: string): void {
    // A client that was set a moment ago has no queue yet.
    if (this.isConnected) this.performUpdate();
    const queue = this.#queue;
    const wanted = id === undefined ? queue?.mostUrgent?.question : this.#open.find((each) => each.id === id);
    const place = wanted && placesOf(wanted).at(-1);
    if (place) {
      // While the modal is open, nothing in the page can take the focus.
      if (queue?.current) queue.putOff();
      this.performUpdate();
      place.reveal();
      return;
    }
    if (wanted?.type === 'notice') return void this.#corner?.unfold(this.view(), wanted);
    const question = queue?.open(id)?.question;
    if (!question || !this.workflow || question.workflow === this.workflow) return;
    const detail: SwitchDetail = { workflow: question.workflow, question };
    this.dispatchEvent(new CustomEvent('askuser-switch', { detail, bubbles: true, composed: true }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#modal = new Modal(this.renderRoot);
    placeWatchers.add(this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    placeWatchers.delete(this.redraw);
  }

  protected override release(): void {
    this.#modal?.show(undefined);
    this.#time(undefined);
    this.#queue?.close();
    this.#queue = undefined;
    this.#corner = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.source) this.#queue ??= new Queue(this.source, this.workflow || undefined, this.redraw);
    this.#queue?.setWorkflow(this.workflow || undefined);
    this.#queue?.giveWay();
    const corner = this.source?.getState().notices[0] && loadCorner(this.redraw);
    if (corner && this.source) this.#corner ??= new corner.Corner(this.source);
    this.#time(document.hidden ? undefined : (this.#queue?.current ?? this.#queue?.mostUrgent));
  }

  protected override render(): unknown {
    const queue = this.#queue;
    if (!queue) return nothing;
    const view = this.#viewOf(queue);
    const card = queue.current;
    // With labels of the host's own, the language is the page's, whichever that is.
    return html`<div class="root" lang=${this.labels ? nothing : view.language}>
      <dialog part="dialog" class=${card && isWide(card) ? 'wide' : ''} aria-labelledby="question" aria-describedby="asker team context assumption"
        @keydown=${this.#onKeyDown} @keyup=${keepFromHost} @keypress=${keepFromHost} @close=${this.#onClose}>
        ${
          card &&
          html`${renderHeader(view, card, renderStepper(view, card))}
            ${keyed(card, renderPanel(view, card, renderQueueStatus(view, card), renderLaterButton(view)))}
            <div class="messages" aria-live="polite">${renderMessages(view)}</div>`
        }
      </dialog>
      <section class="tray" part="tray" popover="manual" aria-label=${view.labels.questions}>
        <div class="messages" aria-live="polite">${card ? nothing : [this.#corner?.render(view, this.labels), renderMessages(view), renderUnsent(view), renderConnection(view)]}</div>
        ${card ? nothing : renderDock(view)}
        <p class="unseen" aria-live="polite">${queue.receipt && view.labels[queue.receipt]}</p>
      </section>
    </div>`;
  }

  protected override updated(): void {
    const queue = this.#queue;
    if (!queue) return;
    this.#modal?.show(queue.current);
    this.callBackFor(this.#open, (id) => this.open(id));
  }

  get #open(): readonly Question[] {
    const { pending = [], notices = [] } = this.source?.getState() ?? {};
    return [...pending, ...notices];
  }

  #time(card: Card | undefined): void {
    if (card === this.#timed?.card) return;
    this.#timed?.stop();
    this.#timed = card && { card, stop: card.controller.subscribe(this.redraw) };
  }

  #viewOf(queue: Queue): ModalView {
    const view = this.view();
    return {
      ...view,
      queue,
      open: (id) => this.open(id),
      send: (card, how) => {
        view.send(card, how);
        if (card.state.phase.name === 'sending') queue.forgetPlainNotices();
      },
      dismiss: (card) => queue.dismiss(card),
      step: (by) => {
        queue.step(by);
        this.#modal?.keepFocusFor(queue.current);
      },
    };
  }

  #onKeyDown(event: KeyboardEvent): void {
    keepFromHost(event);
    // Also during a composition, or the browser would close the dialog by itself.
    if (event.key === 'Escape') event.preventDefault();
    if (!this.#queue?.current || isComposing(event)) return;
    if (event.key === 'Escape') this.#queue.putOff();
    else this.#modal?.scrollBy(event);
    // Inside the form, its guard has seen to this.
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.defaultPrevented) {
      event.preventDefault();
      pressSubmit(event.currentTarget as Element);
    }
  }

  /** The browser closes the dialog by itself for a phone's back button. */
  #onClose(event: Event): void {
    const dialog = event.target as HTMLDialogElement;
    if (dialog.isConnected && !dialog.open && this.#modal?.isShowing) this.#queue?.putOff();
  }
}

/** To the host, keys typed here seem to come from no text field, so they would set off its shortcuts. */
function keepFromHost(event: Event): void {
  event.stopPropagation();
}

import type { Card } from '../model/card.ts';
import { StrayInputGuard } from './stray-input.ts';

/** Longer than a double tap or a reflex, and shorter than reading a question. */
const settlingMs = 400;

/** Opens and closes the native dialog, and looks after the focus. The browser gives the focus back on closing. */
export class Modal {
  readonly #root: ParentNode;
  readonly #guard: StrayInputGuard;
  #card: Card | undefined;
  #bodyHeight: number | undefined;

  constructor(root: ParentNode, signal: AbortSignal) {
    this.#root = root;
    this.#guard = new StrayInputGuard(signal);
  }

  get isShowing(): boolean {
    return this.#card !== undefined;
  }

  /** Call it after each render, with the card that was drawn. */
  show(card: Card | undefined): void {
    const dialog = this.#root.querySelector('dialog');
    const tray = this.#root.querySelector<HTMLElement>('.tray');
    if (!dialog || !tray) return;
    const isNew = card !== this.#card;
    // A click that was aimed at one question must not land on the next, even if the browser counts it as a first click.
    if (isNew && this.#card) dialog.querySelector('form')?.animate({ pointerEvents: ['none', 'none'] }, settlingMs);
    this.#card = card;
    // In the top layer, no z-index or transform of the host's can hide it.
    if (tray.isConnected) tray.togglePopover?.(true);
    if (isNew) this.#guard.arm();
    if (!card) {
      dialog.close();
      return;
    }
    if (!dialog.open) dialog.showModal();
    // Under a hidden ancestor, a modal would freeze the page with nothing to see. Closed, it goes to the dock.
    if (dialog.getClientRects().length === 0) dialog.close();
    // A control that had the focus may have been removed, and keys would then go to the host.
    const hasLostFocus = document.activeElement === document.body;
    // On the question and not on a control, so that keys meant for what was there before do nothing.
    if (isNew || hasLostFocus) dialog.querySelector('h2')?.focus({ preventScroll: true });
    // A warning or a notice takes its room from the body, and could cover what the person is typing.
    const height = dialog.querySelector('.body')?.clientHeight;
    if (height !== this.#bodyHeight) dialog.querySelector('textarea:focus')?.scrollIntoView({ block: 'nearest' });
    this.#bodyHeight = height;
  }

  /** The person asked for this card with a button that stays, so it keeps the focus and takes quick clicks. */
  expect(card: Card | undefined): void {
    this.#card = card;
  }

  focusProblem(): void {
    this.#root.querySelector<HTMLElement>('.invalid input, [aria-invalid=true]')?.focus({ preventScroll: true });
    this.#root.querySelector('.error')?.scrollIntoView({ block: 'center' });
  }
}

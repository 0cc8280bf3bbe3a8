import type { Question } from '@askuser/core';
import { type CSSResultGroup, html, type PropertyDeclarations, type PropertyValues } from 'lit';
import { ClientElement } from './client-element.ts';
import type { Inline } from './inline.ts';
import { type Place, places, placeWatchers } from './places.ts';
import { formStyles } from './styles.ts';

declare global {
  interface HTMLElementTagNameMap {
    'ask-user-inline': AskUserInlineElement;
  }
}

// The code that draws it is fetched by the first such element, so a page that has only the modal does not carry it.
let drawing: typeof import('./inline.ts') | undefined;
let hasDrawingFailed = false;

/**
 * `<ask-user-inline>`: one question in the flow of the page, and then how it ended. Its children show until there is one.
 *
 * @example
 * const inline = document.createElement('ask-user-inline');
 * inline.client = user;
 * inline.question = id;
 * document.body.append(inline);
 */
export class AskUserInlineElement extends ClientElement {
  static override styles: CSSResultGroup = formStyles;
  static override properties: PropertyDeclarations = { question: {}, toolCall: { attribute: 'tool-call' } };

  /** The id of the question. */
  declare question: string | undefined;
  /** With no `question`: the id that a model gave the tool call which asks. It may ask later. */
  declare toolCall: string | undefined;

  #inline: Inline | undefined;
  /** What had the focus when `focus` was called with nothing drawn yet. */
  #focusFrom: Element | null | undefined;
  readonly #place: Place = {
    holds: (question) =>
      Boolean(this.client ?? this.url) &&
      !hasDrawingFailed &&
      this.#isFor(question) &&
      this.checkVisibility() &&
      !this.#inline?.isSuperseded,
    outOfView: () => this.#inline?.outOfView,
    reveal: () => {
      this.scrollIntoView({ block: 'start' });
      this.focus();
    },
  };

  /** Puts the focus on the question, and not on a control. The element never does so by itself. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    const heading = this.renderRoot?.querySelector('h2');
    this.#focusFrom = heading ? undefined : document.activeElement;
    heading?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    places.add(this.#place);
    import('./inline.ts')
      .then(
        (loaded) => (drawing = loaded),
        (error: unknown) => {
          console.error('<ask-user-inline>:', error);
          hasDrawingFailed = true;
        },
      )
      .then(this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    places.delete(this.#place);
  }

  protected override release(): void {
    this.#inline?.close();
    this.#inline = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (['question', 'toolCall', 'workflow'].some((name) => changed.has(name))) this.release();
    if (this.source && drawing)
      this.#inline ??= new drawing.Inline(this, this.source, (question) => this.#isFor(question));
    this.#inline?.beforeRender(this.checkVisibility());
  }

  protected override render(): unknown {
    return this.#inline?.render(this.view()) ?? html`<slot></slot>`;
  }

  protected override updated(): void {
    this.#inline?.afterRender();
    if (this.#focusFrom === document.activeElement) this.focus();
    const { pending = [], notices = [] } = this.source?.getState() ?? {};
    this.callBackFor([...pending, ...notices].filter(this.#place.holds), this.#place.reveal);
    for (const watcher of placeWatchers) watcher();
  }

  #isFor({ id, toolCallId, workflow }: Question): boolean {
    if (this.question) return id === this.question;
    return Boolean(toolCallId) && toolCallId === this.toolCall && workflow === (this.workflow || workflow);
  }
}

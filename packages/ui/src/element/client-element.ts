import { createUserClient, type Token, type UserClient, webSocketTransport } from '@askuser/client';
import type { Question } from '@askuser/core';
import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import { builtInLanguage, en, type Labels, replaced } from '../form/labels.ts';
import { hasFields } from '../question-types/index.ts';
import type { Attention } from './attention.ts';
import type { Card } from './card.ts';
import { languageOf, watchLanguage } from './language.ts';
import { askToNotify } from './notify-permission.ts';
import {
  loadAssumption,
  loadAttention,
  loadConversation,
  loadFields,
  loadGrant,
  loadLabels,
  loadTeam,
} from './on-demand.ts';
import type { View } from './view.ts';

/** What the modal and the inline element share: their properties, their client, and what a form's buttons do. */
export abstract class ClientElement extends LitElement {
  static override properties: PropertyDeclarations = {
    client: { attribute: false },
    labels: { attribute: false },
    url: {},
    token: {},
    user: {},
    workflow: {},
    notify: {},
  };

  /** The element never closes a client that it is given. */
  declare client: UserClient | undefined;
  /** With no `client`, the element connects here by WebSocket, for as long as it is in the page. */
  declare url: string | undefined;
  /** Sent with `url`. As a property it may be a function. */
  declare token: Token | undefined;
  declare user: string | undefined;
  /** The workflow on screen. The modal opens for its questions and notifies of others. A `tool-call` is looked for in it. */
  declare workflow: string | undefined;
  declare labels: Partial<Labels> | undefined;
  /** How to call the person back to a hidden tab: any of `desktop`, `sound` and `title`, with spaces between. */
  declare notify: string | undefined;

  /** The client that was given, or else the element's own. Undefined outside the page. */
  protected source: UserClient | undefined;
  protected readonly redraw = (): void => this.requestUpdate();
  #ownClient: UserClient | undefined;
  #attention: Attention | undefined;
  #mount: AbortController | undefined;

  /** Lets go of all that follows `source`. */
  protected abstract release(): void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#mount = new AbortController();
    const { signal } = this.#mount;
    watchLanguage(this, this.redraw, signal);
    document.addEventListener('visibilitychange', this.redraw, { signal });
    this.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#mount?.abort();
    this.#disconnect();
    this.redraw();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const sources = this.client ? ['client'] : ['client', 'url', 'token', 'user'];
    if (sources.some((name) => changed.has(name))) this.#disconnect();
    if (this.isConnected && !this.source) this.#connect();
  }

  protected callBackFor(pending: readonly Question[], open: (id: string) => void): void {
    const attention = this.notify && loadAttention(this.redraw);
    if (attention) this.#attention ??= new attention.Attention(open);
    this.#attention?.update(pending, this.notify ?? '', this.view().labels);
  }

  protected view(): View {
    const { profile, displayNames } = this.source?.getState() ?? {};
    const language = builtInLanguage(languageOf(this, profile?.locale));
    const translated = loadLabels[language]?.(this.redraw);
    return {
      language: translated ? language : 'en',
      labels: replaced(translated ?? en, this.labels),
      root: this.renderRoot as ShadowRoot,
      source: this.source,
      teamFor: ({ users }) => users && loadTeam(this.redraw),
      grantFor: ({ state }) => state.form.grant && loadGrant(this.redraw),
      fieldsFor: ({ question }) => (hasFields(question) ? loadFields(this.redraw) : undefined),
      conversationFor: ({ state }) => state.conversation && loadConversation(this.redraw),
      assumptionFor: ({ assume }) => assume && loadAssumption(this.redraw),
      nameOf: (user) => displayNames?.[user] ?? user,
      redraw: this.redraw,
      send: (card, how) => this.#send(card, how),
      copy: (card) => this.#copy(card),
      dismiss: (card) => card.controller.dismiss(),
    };
  }

  #connect(): void {
    const { url, token, user } = this;
    if (!this.client && url) {
      try {
        this.#ownClient = createUserClient({ transport: webSocketTransport({ url, token }), user: user || undefined });
      } catch (error) {
        console.error(`<${this.localName}>:`, error);
      }
    }
    this.source = this.client ?? this.#ownClient;
  }

  #disconnect(): void {
    this.release();
    this.#attention?.close();
    this.#ownClient?.close();
    this.source = undefined;
    this.#ownClient = undefined;
  }

  async #send(card: Card, how: Parameters<View['send']>[1]): Promise<void> {
    const { controller } = card;
    const view = this.view();
    if ((how === 'submit' || how === 'approve') && view.conversationFor(card)?.holdsBackAnswer(view, card)) return;
    const root = this.renderRoot;
    const { grant } = controller.getState()?.form ?? {};
    // A draft may hold a choice that this page has not drawn, and so has not warned of.
    if (grant?.isChosen && !loadGrant(this.redraw)) controller.edit(() => grant.choose(false));
    controller[how]();
    if (controller.getState()?.phase.name === 'sending') {
      if (how !== 'skip') askToNotify(this.notify ?? '');
      return;
    }
    await this.updateComplete;
    root.querySelector<HTMLElement>('.invalid input, [aria-invalid=true]')?.focus({ preventScroll: true });
    root.querySelector('.error')?.scrollIntoView({ block: 'center' });
  }

  async #copy(card: Card): Promise<void> {
    const root = this.renderRoot as ShadowRoot;
    const { question, unsentText } = card.state;
    const field = (root.getElementById(question.id) ?? root.getElementById('text')) as HTMLTextAreaElement | null;
    // Selected first, so that it can be copied by hand on a page that may not use the clipboard.
    field?.select();
    try {
      await navigator.clipboard.writeText(unsentText);
      card.isCopied = true;
    } catch {
      card.isCopied = field?.value === unsentText && document.execCommand('copy');
    }
    this.redraw();
  }
}

import type { UserClient } from '@askuser/client';
import { DEFAULT_NAME, type Question } from '@askuser/core';
import { type CSSResult, html, nothing, type TemplateResult } from 'lit';
import type { FormState } from '../controller/types.ts';
import { type FormLabels, fillLabel, type Language, partsOf } from '../form/labels.ts';
import type { Card } from './card.ts';

/** What the templates draw from, and the acts that need the element. */
export interface View {
  readonly labels: FormLabels;
  readonly language: Language;
  readonly root: ShadowRoot;
  /** The client that the questions are from. */
  readonly source: UserClient | undefined;
  /** What draws a shared question's people, once it has been fetched. */
  teamFor(question: Question): typeof import('../team/index.ts') | null | undefined;
  /** What draws an approval's grants, once it has been fetched. */
  grantFor(card: Card): { renderGrant(view: View, card: Card): unknown } | null | undefined;
  /** What draws a question's fields, once it has been fetched. Null if that failed. */
  fieldsFor(card: Card): FieldsDrawing | null | undefined;
  /** What draws the messages about a question, once it has been fetched. */
  conversationFor(card: Card): ConversationDrawing | null | undefined;
  /** What says what the agent assumes, once it has been fetched. */
  assumptionFor(question: Question): { sayAssumption(view: View, card: Card): unknown } | null | undefined;
  /** A person's display name, or else their name. */
  nameOf(user: string): string;
  redraw(): void;
  send(card: Card, how: 'submit' | 'approve' | 'deny' | 'skip'): void;
  copy(card: Card): void;
  /** The person has read why it ended. */
  dismiss(card: Card): void;
}

interface ConversationDrawing {
  renderConversation(view: View, card: Card): unknown;
  renderAfterwards(view: View, client: UserClient, question: Question): unknown;
  holdsBackAnswer(view: View, card: Card): boolean;
}

interface FieldsDrawing {
  renderFields(view: View, card: Card): unknown;
  renderAllowedFiles(view: View, card: Card): unknown;
  renderUpload(view: View, card: Card): unknown;
  renderEditable(view: View, card: Card, index: number, original: unknown): unknown;
}

/** A label filled with names, each isolated so that a right-to-left one does not reorder the words around it. */
export function withNames(label: string, names: Record<string, string | number>): unknown[] {
  const isolated = Object.entries(names).map(([key, name]) => [key, html`<bdi>${name}</bdi>`]);
  return partsOf(label, Object.fromEntries(isolated));
}

/** Such as "in billing". The default workflow has a name that nobody chose, so it is left out. */
export function inWorkflow(labels: FormLabels, workflow: string): unknown {
  return workflow === DEFAULT_NAME ? nothing : withNames(labels.inWorkflow, { workflow });
}

export function waiting(labels: FormLabels, count: number): string {
  return fillLabel(count > 1 ? labels.waitingMany : labels.waitingOne, { count });
}

export function whyEnded(view: View, card: Card): unknown {
  const { state, question, later = question } = card;
  const say = (name: FormState['messages'][number]): unknown =>
    (name === 'assumed' && view.assumptionFor(question)?.sayAssumption(view, card)) || view.labels[name];
  return (
    view.teamFor(question)?.whyGone(view, state, later) ??
    state.messages.flatMap((name, index) => (index > 0 ? [' ', say(name)] : [say(name)]))
  );
}

export function renderError(field: string, message: string | undefined, isAlert = true): unknown {
  return (
    message &&
    html`<p id="${field}-error" class="error" part="error" role=${isAlert ? 'alert' : nothing}>${icon('alert')}${message}</p>`
  );
}

export function renderFieldsToCome(view: View, card: Card): TemplateResult {
  const hasFailed = view.fieldsFor(card) === null;
  return html`<div class="coming ${hasFailed ? 'failed' : ''}"><p role="status">${hasFailed ? view.labels.fieldsFailed : view.labels.loading}</p></div>`;
}

/** Code that is fetched on demand brings its own styles. */
export function adopt(root: ShadowRoot, { styleSheet }: CSSResult): void {
  const sheets = root.adoptedStyleSheets;
  if (styleSheet && !sheets.includes(styleSheet)) root.adoptedStyleSheets = [...sheets, styleSheet];
}

export function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

const paths = {
  ask: 'M9.2 9.5a2.8 2.8 0 1 1 4.2 2.4c-.9.5-1.4 1-1.4 1.7m0 3v.01M12 2.5a9.5 9.5 0 0 1 0 19H2.5V12A9.5 9.5 0 0 1 12 2.5',
  approval: 'M12 2.8 4.5 5.6v6c0 4.4 3 7.9 7.5 9.6 4.5-1.7 7.5-5.2 7.5-9.6v-6zM9 12l2.2 2.2L15.2 10',
  notice: 'M6 16.5V10a6 6 0 0 1 12 0v6.5l1.5 1.5h-15zM10 21h4',
  tick: 'm6 12.5 4 4 8-9',
  down: 'm6 9.5 6 6 6-6',
  clock: 'M12 7v5l3 2M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18',
  alert: 'M12 8v5m0 3.3v.01M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18',
  previous: 'm14.5 6-6 6 6 6',
  next: 'm9.5 6 6 6-6 6',
  close: 'm7 7 10 10M17 7 7 17',
};

export function icon(name: keyof typeof paths): TemplateResult {
  return html`<svg class=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[name]}></path></svg>`;
}

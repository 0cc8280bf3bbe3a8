// How the element draws a form's fields and an approval's editable values. It fetches this file when it meets the first.
import { isAllCrlf, revealInCommand } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { renderVisible } from '../content/index.ts';
import { fieldLabels } from '../form/field-labels.ts';
import { renderValue, spell } from './action-input.ts';
import type { Card } from './card.ts';
import { type FieldsView, fieldAt } from './field-heading.ts';
import { renderField } from './fields.ts';
import { nestedStyles, renderAnyField } from './nested-fields.ts';
import { adopt, inputOf, type View } from './view.ts';

export { fieldLogic } from '../question-types/field-logic.ts';
export { renderAllowedFiles, renderUpload } from './files/picker.ts';

function prepared(view: View): FieldsView {
  adopt(view.root, nestedStyles);
  return { ...view, labels: { ...fieldLabels, ...view.labels } };
}

export function renderFields(given: View, card: Card): unknown {
  const view = prepared(given);
  return card.state.form.fields?.map((_, index) => renderAnyField(view, card, [index]));
}

export function renderEditable(given: View, card: Card, index: number, original: unknown): TemplateResult {
  const view = prepared(given);
  const { labels, language } = view;
  const { definition, isChanged, text, value, options } = fieldAt(card.state.form, [index]);
  const { id, label, type } = definition;
  const hides = (shown: string): boolean => revealInCommand(shown) !== shown;
  // A control shows a choice by its label and a time in the person's zone, and shows nothing of an invisible character.
  const isShownExactly =
    type === 'number' ||
    type === 'boolean' ||
    (options.length === 0 && text === spell(original) && !hides(text) && isSeenWhole(text));
  const undo = (event: Event): void => {
    inputOf(event).closest('.field')?.querySelector<HTMLElement>('input, textarea')?.focus();
    card.controller.edit((now) => fieldAt(now, [index]).reset());
  };
  const renderAside = (caption: string, shown: unknown, more?: unknown): TemplateResult =>
    html`<div class="aside"><span class="hint">${caption}</span>${renderValue(shown, labels, language)}${more}</div>`;
  const undoButton = html`<button type="button" class="link" @click=${undo}>${labels.undo}</button>`;
  const isEditInexact =
    isChanged &&
    value !== undefined &&
    (hides(typeof value === 'string' && !isAllCrlf(value) ? value : text) ||
      options.length > 0 ||
      type === 'datetime') &&
    type !== 'boolean';
  return renderField(view, card, [index], {
    isOneLine: definition.type === 'text' && !definition.multiline && !/[\r\n]/.test(`${original}`),
    label: html`${label === id ? nothing : html`<bdi>${renderVisible(label)}</bdi> `}<bdi class="key" dir="ltr">${renderVisible(spell(id))}</bdi>`,
    after: html`${isEditInexact ? renderAside(labels.exactly, value) : nothing}
      ${
        isChanged || !isShownExactly
          ? html`<div id="field-${index}-original" part="original">
              ${renderAside(isChanged ? labels.original : labels.exactly, original, isChanged && card.state.isEditable ? undoButton : nothing)}
            </div>`
          : nothing
      }`,
  });
}

/** A text area scrolls once it is tall, and in some browsers does not grow with its text at all. */
function isSeenWhole(text: string): boolean {
  const [longest, mostLines] = CSS.supports('field-sizing', 'content') ? [120, 4] : [20, 1];
  return text.length <= longest && text.split('\n').length <= mostLines;
}

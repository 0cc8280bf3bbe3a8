// How the element draws a form's objects and lists, around the fields that they hold.
import { type CSSResult, css, html, type LitElement, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { FormField } from '../form/form.ts';
import type { Card } from './card.ts';
import { type FieldPath, type FieldsView, fieldAt, idAt, renderAbove, renderName } from './field-heading.ts';
import { renderField } from './fields.ts';
import { renderFileField } from './files/picker.ts';
import { icon } from './view.ts';

export const nestedStyles: CSSResult = css`
  .nested { position: relative; }
  .nested > .label { font-size: 1.02em; font-weight: 700; }
  .item > .nested > .label { color: var(--muted); font-size: .85em; font-weight: 600; }
  .inside { display: grid; grid-template-columns: minmax(0, 1fr); gap: .8em; }
  .object > .inside:has(> *) { padding-inline-start: .9em; border-inline-start: 2px solid var(--border); }
  .list > .inside { gap: .5em; }
  .item { position: relative; padding: .7em .9em .9em; border: 1px solid var(--border); border-radius: var(--radius); }
  .item > .object > .inside { padding: 0; border: 0; }
  .item > .field > :first-child, .nested:has(> .remove) > .label { padding-inline-end: 2.4em; }
  .remove { position: absolute; inset-block-start: .25em; inset-inline-end: .25em; }
  .nested > .remove { inset-block-start: -.5em; }
  .add { justify-self: start; min-height: 2.3em; padding: .2em .9em; border-style: dashed; color: var(--accent); font-size: .92em; }
  .add::before { content: '+ ' / ''; }
  .search { position: relative; }
  .search svg { position: absolute; inset: 0 .9em; margin-block: auto; color: var(--muted); pointer-events: none; }
  .search .control { padding-inline-start: 2.6em; border-radius: 2em; }
  .picked { display: flex; gap: .3em; color: var(--accent); font-weight: 600; }
  .found.open { max-height: 14.5em; margin: -3px; padding: 3px; overflow: auto; }
  .found.open .options { display: grid; gap: .3em; }
  .found:not(:has(.option)) { display: none; }
  @media (pointer: coarse) { .add { min-height: 44px; } .remove { width: 44px; inset-block-start: 0; inset-inline-end: 0; } }
`;

export function renderAnyField(view: FieldsView, card: Card, path: FieldPath, label?: unknown): TemplateResult {
  const field = fieldAt(card.state.form, path);
  if (field.files) return renderFileField(view, card, path, label);
  if (!field.fields) return renderField(view, card, path, undefined, label);
  const id = idAt(path);
  const isList = field.definition.type === 'list';
  const renderItem = ({ definition }: FormField, index: number): TemplateResult =>
    html`<div class="item" part="item">
      ${renderAnyField(view, card, [...path, index], html`<bdi>${definition.label}</bdi> ${index + 1}`)}
      ${renderRemove(view, card, [...path, index], id)}
    </div>`;
  const renderInner = (_: FormField, index: number): TemplateResult => renderAnyField(view, card, [...path, index]);
  return html`<div id=${id} class="field nested ${field.definition.type}" part="field" role="group" aria-labelledby="${id}-name"
    aria-describedby="${id}-description ${id}-error">
    <p id="${id}-name" class="label">${label ?? renderName(view, field)}</p>
    ${renderAbove(view, card, id, field)}
    <div class="inside">${repeat(field.fields, ({ definition }) => definition.id, isList ? renderItem : renderInner)}</div>
    ${renderAdd(view, card, path)}${label ? nothing : renderRemove(view, card, path, id)}
  </div>`;
}

function renderAdd(view: FieldsView, { controller, state }: Card, path: FieldPath): unknown {
  const { add, fields = [] } = fieldAt(state.form, path);
  if (!add || !state.isEditable) return nothing;
  const id = idAt(path);
  const press = (): void => {
    controller.edit((now) => change(fieldAt(now, path), 'add'));
    focusOnceDrawn(view, `#${id} > .inside > :nth-child(${fields.length + 1}) :is(input, textarea, button)`);
  };
  return html`<button type="button" id="${id}-add" class="add" part="button add" aria-describedby="${id}-name" @click=${press}>${fields.length > 0 ? view.labels.addAnother : view.labels.addItem}</button>`;
}

/** The focus goes to the button that would add it again, in the field `outerId`. */
function renderRemove(view: FieldsView, { controller, state }: Card, path: FieldPath, outerId: string): unknown {
  if (!fieldAt(state.form, path).remove || !state.isEditable) return nothing;
  const press = ({ detail }: MouseEvent): void => {
    // The next item's button moves under the pointer, so a double click would remove two.
    if (detail > 1) return;
    controller.edit((now) => change(fieldAt(now, path), 'remove'));
    focusOnceDrawn(view, `#${outerId}-add`);
  };
  return html`<button type="button" class="round remove" part="button remove" aria-label=${view.labels.removeItem}
    aria-describedby="${idAt(path)}-name" @click=${press}>${icon('close')}</button>`;
}

/** Two presses can come before the next drawing, and the second may find nothing left to do. */
function change(field: FormField, act: 'add' | 'remove'): ReturnType<FormField['reset']> {
  return field[act]?.() ?? field.type(field.text);
}

function focusOnceDrawn({ root }: FieldsView, selector: string): void {
  (root.host as LitElement).updateComplete.then(() => root.querySelector<HTMLElement>(selector)?.focus());
}

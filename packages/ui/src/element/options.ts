import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { renderVisible } from '../content/index.ts';
import type { Draft, Form } from '../form/form.ts';
import type { Card } from './card.ts';
import { inputOf, type View } from './view.ts';

/** A question's options, or a field's. */
export type Choices = Pick<Form, 'control' | 'options' | 'other' | 'choose' | 'chooseOther'>;

type ShownOption = Omit<Form['options'][number], 'id'>;

/** `name` is the start of the group's ids. `find` is asked again at each change: two events can come before the next render. */
export function renderOptions(
  view: View,
  card: Card,
  name: string,
  find: (form: Form) => Choices,
  otherText: unknown,
): TemplateResult {
  const { labels } = view;
  const { control, options, other } = find(card.state.form);
  const isCompact =
    name !== 'selected' &&
    !other &&
    options.every((option) => !option.description && !option.preview && option.label.length < 30);

  const renderOption = (
    id: string,
    option: ShownOption,
    choose: (now: Choices, isChosen: boolean) => Draft,
    more?: unknown,
  ) =>
    html`<div class="option ${option.isChosen ? 'chosen' : ''}" part="option ${option.isChosen ? 'chosen' : ''}">
      <label>
        <input class="tick" type=${control} name=${name} .checked=${live(option.isChosen)} ?disabled=${card.hasEnded}
          aria-labelledby="${id}-label"
          aria-describedby="${id}-mark ${id}-description ${id}-preview ${name}-error"
          @change=${(event: Event) => card.controller.edit((now) => choose(find(now), inputOf(event).checked))}>
        <span class="about">
          <span class="name">
            <span id="${id}-label" class="text" dir="auto">${option.label}</span>
            ${option.recommended ? html`<span id="${id}-mark" class="mark" part="recommended">${labels.recommended}</span>` : nothing}
          </span>
          ${option.description ? html`<span id="${id}-description" class="text hint" dir="auto">${option.description}</span>` : nothing}
        </span>
      </label>
      ${option.preview ? html`<pre id="${id}-preview" class="preview" part="preview" dir="ltr" tabindex=${/.{28}/.test(option.preview) ? 0 : nothing}>${renderVisible(option.preview)}</pre>` : nothing}
      ${more}
    </div>`;

  return html`<div class="options ${isCompact ? 'compact' : ''}">
    ${options.map((option, index) => renderOption(`${name}-${index}`, option, (now, isChosen) => now.choose(option.id, isChosen)))}
    ${other && renderOption(`${name}-other`, { ...other, label: labels.other }, (now, isChosen) => now.chooseOther(isChosen), otherText)}
  </div>`;
}

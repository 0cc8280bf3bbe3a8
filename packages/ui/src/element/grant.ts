// How the element draws the grants that an approval offers. It fetches this file when it meets the first.
import { revealInvisible } from '@askuser/core';
import { alsoApprovedBy, writeGrantSpan } from '@askuser/core/grant-terms';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { renderVisible } from '../content/index.ts';
import type { Form, FormGrant } from '../form/form.ts';
import { type GrantLabels, grantLabels } from '../form/grant-labels.ts';
import { fillLabel, partsOf } from '../form/labels.ts';
import type { Card } from './card.ts';
import { type Choices, renderOptions } from './options.ts';
import { inputOf, type View } from './view.ts';

/** A box to tick for one offer, or a choice among several; and how many waiting approvals the chosen one would approve. */
export function renderGrant(view: View, card: Card): unknown {
  const labels = { ...grantLabels, ...view.labels };
  const { question, form, isEditable } = card.state;
  const { grant } = form;
  if (!grant) return nothing;
  const pending = (isEditable && grant.isChosen && view.source?.getState().pending) || [];
  const count = alsoApprovedBy(question, grant.text, pending).length;
  const span = question.grantMs && writeGrantSpan(question.grantMs, view.language);
  const hint = `${labels.grantHint} ${span ? fillLabel(labels.grantLasts, { span }) : ''}`;
  return html`<div part="grant">
    ${
      grant.offers.length > 1 && grant.isOffered
        ? html`<fieldset aria-describedby="grant-hint">
          <legend>${labels.grantChoice}</legend>
          ${renderOptions(view, card, 'grant', (now) => choicesOf(labels, now), nothing)}
          <p id="grant-hint" class="hint">${hint}</p>
        </fieldset>`
        : renderTick(labels, card, grant, hint)
    }
    <p class="also" role="status">${count ? fillLabel(count > 1 ? labels.grantAlsoMany : labels.grantAlsoOne, { count }) : nothing}</p>
  </div>`;
}

function renderTick(
  labels: GrantLabels,
  { controller, hasEnded }: Card,
  grant: FormGrant,
  hint: string,
): TemplateResult {
  const text = html`<b><bdi>${renderVisible(grant.text)}</bdi></b>`;
  return html`<label class="grant">
    <input class="tick" type="checkbox" .checked=${live(grant.isChosen)} ?disabled=${hasEnded || !grant.isOffered}
      aria-labelledby="grant-label" aria-describedby="grant-hint"
      @change=${(event: Event) => controller.edit((now) => (now.grant ?? grant).choose(inputOf(event).checked))}>
    <span class="about">
      <span id="grant-label">${partsOf(labels.grant, { text })} ${grant.everywhere ? html`<span class="mark">${labels.grantEverywhere}</span>` : nothing}</span>
      <span id="grant-hint" class="hint">${grant.isOffered ? hint : labels.grantEdited}</span>
    </span>
  </label>`;
}

/** An option's id is its offer's text. No text is empty, so that id stands for no grant. */
function choicesOf(labels: GrantLabels, form: Form): Choices {
  const { offers, text: picked, isChosen, choose } = form.grant as FormGrant;
  const options = offers.map(({ text, everywhere }) => ({
    id: text,
    label: revealInvisible(text),
    description: everywhere ? labels.grantEverywhere : undefined,
    isChosen: isChosen && text === picked,
  }));
  return {
    ...form,
    control: 'radio',
    options: [{ id: '', label: labels.grantNone, isChosen: !isChosen }, ...options],
    choose: (id) => choose(id !== '', id),
  };
}

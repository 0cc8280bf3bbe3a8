// An action's values, as text that cannot be mistaken for any other value.
import { countCodePoints, ifPossible, isAllCrlf, withLineFeeds } from '@askuser/core';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { renderVisible } from '../content/index.ts';
import { type FormLabels, fillLabel } from '../form/labels.ts';

/** A string stands bare, so that a command reads as it will run, unless it could pass for another value or hide its ends. */
export function spell(value: unknown): string {
  if (typeof value !== 'string') return JSON.stringify(value, null, 2);
  return /^$|^\s|\s$/.test(value.replace(/\r?\n$/, '')) || isJson(value) ? JSON.stringify(value) : value;
}

function isJson(text: string): boolean {
  return ifPossible(() => JSON.parse(text)) !== undefined;
}

/** A long one can be folded away, but starts open and is never cut. */
export function renderValue(value: unknown, labels: FormLabels, language: string): unknown {
  return guard([value, labels.longValue, language], (): TemplateResult => {
    const text = spell(value);
    const isCrlf = isAllCrlf(text);
    const lines = html`<pre class="value" dir="ltr">${renderVisible(isCrlf ? withLineFeeds(text) : text)}</pre>`;
    const whole = isCrlf ? html`<div>${lines}<p class="hint">${labels.crlf}</p></div>` : lines;
    if (text.length < 600 && text.split('\n').length < 12) return whole;
    const length = countCodePoints(text).toLocaleString(language);
    return html`<details open><summary class="hint">${fillLabel(labels.longValue, { length })}</summary>${whole}</details>`;
  });
}

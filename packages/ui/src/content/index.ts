// What every page carries in order to show markdown, diffs, code and images. The rest of this folder is fetched on demand.

import type { Attachment } from '@askuser/core';
import { type CSSResult, css, html, noChange, render, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { ContentOptions, Drawing } from './content.ts';
import { renderVisible, visibleStyles } from './visible.ts';

export { renderVisible } from './visible.ts';

class ContentDirective extends Directive {
  #inputs: unknown[] = [];
  #options: ContentOptions | undefined;

  render(content: Attachment, options: ContentOptions): unknown {
    this.#options = options;
    const inputs = [Object.values(options.labels).join(), options.isBare, ...Object.values(content)];
    if (inputs.length === this.#inputs.length && inputs.every((input, index) => input === this.#inputs[index]))
      return noChange;
    this.#inputs = inputs;
    const box = Object.assign(document.createElement('div'), { className: 'drawing', ariaBusy: 'true' });
    void drawOrSpellOut(content, options).then(({ drawn, isShown }) => {
      if (this.#inputs !== inputs) return;
      render(drawn, box);
      box.removeAttribute('aria-busy');
      this.#options?.onDrawn?.(isShown);
    });
    return box;
  }
}

async function drawOrSpellOut(content: Attachment, options: ContentOptions): Promise<Drawing> {
  try {
    return await (await import('./draw.ts')).draw(content, options);
  } catch (error) {
    console.error('askuser: drawing failed, so this is shown as plain text.', error);
    // A browser does not fetch a module again once that has failed, so the person gets the text as it is.
    const lines = [content.title, content.type !== 'image' && content.text].filter(Boolean);
    const drawn = html`<pre class="plain-content">${renderVisible(lines.join('\n\n'))}</pre>`;
    return { drawn, isShown: content.type !== 'image' };
  }
}

const contentDirective = directive(ContentDirective);

/**
 * Draws one attachment, with its title, or a context as `{ type: 'markdown', text }`. It fetches the drawing code by
 * itself, and may be called in every render: content that is the same, by value, is not drawn again.
 */
export function renderContent(content: Attachment, options: ContentOptions): TemplateResult {
  return html`${contentDirective(content, options)}`;
}

/** For the shadow root that holds `renderContent` or `renderVisible`, beside the theme. */
export const contentStyles: CSSResult = css`
  ${visibleStyles}
  .drawing[aria-busy] { height: 3em; border-radius: var(--radius); background: var(--wash); }
  .plain-content { margin: 0; font: .87em / 1.5 ui-monospace, monospace; white-space: pre-wrap; }
`;

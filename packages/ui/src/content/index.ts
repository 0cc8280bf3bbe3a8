// What every page carries in order to show markdown, diffs, code and images. The rest of this folder is fetched on demand.

import { type Attachment, markInvisible, revealInCommand } from '@askuser/core';
import { type CSSResult, css, html, noChange, render, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { ContentOptions, Drawing } from './content.ts';

/** Text as it is, with each invisible or direction-changing character spelled out and marked. */
export function renderVisible(text: string): unknown {
  const pieces = markInvisible(text, (spelling) => html`<span class="invisible">${spelling}</span>`, true);
  // An element for each of thousands would stall the page, and the spelling alone shows as much.
  if (pieces.length > 200) return revealInCommand(text);
  return pieces.length === 1 ? text : pieces;
}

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
    return await (await import('./draw.ts')).draw(content, options, contentStyles);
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
  .invisible { border-radius: .25em; outline: 1px dashed; outline-offset: -1px; background: var(--surface); color: var(--warning); unicode-bidi: isolate; direction: ltr; }
  .drawing[aria-busy] { height: 3em; border-radius: var(--radius); background: var(--wash); }
  .plain-content { margin: 0; font: .87em / 1.5 ui-monospace, monospace; white-space: pre-wrap; }
`;

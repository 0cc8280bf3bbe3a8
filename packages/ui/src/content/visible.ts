import { markInvisible, revealInCommand } from '@askuser/core';
import { type CSSResult, css, html } from 'lit';

/** Text as it is, with each invisible or direction-changing character spelled out and marked. */
export function renderVisible(text: string): unknown {
  const pieces = markInvisible(text, (spelling) => html`<span class="invisible">${spelling}</span>`, true);
  // An element for each of thousands would stall the page, and the spelling alone shows as much.
  if (pieces.length > 200) return revealInCommand(text);
  return pieces.length === 1 ? text : pieces;
}

export const visibleStyles: CSSResult = css`
  .invisible { border-radius: .25em; outline: 1px dashed; outline-offset: -1px; background: var(--surface); color: var(--warning); unicode-bidi: isolate; direction: ltr; }
`;

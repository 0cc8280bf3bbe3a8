// The start of what is fetched on demand. Each drawing has a shadow root of its own, so that its styles come with it.
import { type Attachment, revealInvisible } from '@askuser/core';
import type { CSSResult } from 'lit';
import { type ContentLabels, contentLabels } from '../form/content-labels.ts';
import type { ContentOptions, Drawing } from './content.ts';
import { drawDiff } from './diff.ts';
import { type Child, element, note, scroller } from './dom.ts';
import { drawImage } from './image.ts';
import { drawCode } from './listing.ts';
import { styles } from './styles.ts';

interface Body {
  readonly body: Child[];
  /** Goes beside the title. */
  readonly summary?: Child;
  readonly isBroken?: boolean;
}

/** `shared` is handed in, because importing it would split a page's first load into one more file. */
export async function draw(content: Attachment, options: ContentOptions, shared: CSSResult): Promise<Drawing> {
  const { isBare } = options;
  const labels = { ...contentLabels, ...options.labels };
  const { body, summary = '', isBroken } = await drawBody(content, labels);
  const title = content.title ? revealInvisible(content.title) : labels[`${content.type}Title`];
  const caption = element('figcaption', {}, element('bdi', { class: 'title' }, title), ' ', summary);
  const host = element('div', { part: isBare ? 'markdown' : 'attachment' });
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [shared, ...styles].flatMap(({ styleSheet }) => styleSheet ?? []);
  root.append(...(isBare ? body : [element('figure', {}, caption, scroller(title, ...body))]));
  return { drawn: host, isShown: !isBroken };
}

async function drawBody(content: Attachment, labels: ContentLabels): Promise<Body> {
  if (content.type === 'image') {
    const canvas = await drawImage(content);
    if (!canvas) return { body: [note(labels.brokenImage)], isBroken: true };
    return { body: [canvas], summary: canvas.width > 240 ? sizeButton(canvas, labels) : '' };
  }
  const { type, text, language } = content;
  if (text === '') return { body: [note(labels.emptyAttachment)] };
  if (type === 'diff') return drawDiff(text, labels);
  // The parser is most of the weight, and a diff has no need of it.
  if (type === 'markdown') return { body: [(await import('./markdown.ts')).drawMarkdown(text, labels)] };
  return {
    body: [drawCode(text)],
    summary: language ? element('span', { class: 'tag' }, revealInvisible(language)) : '',
  };
}

function sizeButton(canvas: HTMLCanvasElement, labels: ContentLabels): HTMLElement {
  const button = element('button', { type: 'button', 'aria-pressed': 'false' }, labels.actualSize);
  button.addEventListener('click', () =>
    button.setAttribute('aria-pressed', String(canvas.classList.toggle('actual'))),
  );
  return button;
}

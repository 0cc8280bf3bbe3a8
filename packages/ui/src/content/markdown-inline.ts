// The text within a block of markdown: emphasis, code and links.
import type { Token } from 'markdown-it';
import type { ContentLabels } from '../form/content-labels.ts';
import { type Child, element, visible } from './dom.ts';

const deepestEmphasis = 8;
// Prose has honest uses for joiners, direction marks and special spaces. It has none for these.
const deceptive = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e01ef}]/u;

export function prose(text: string): Child[] {
  return deceptive.test(text) ? visible(text) : [text];
}

export function drawInline(tokens: readonly Token[], into: HTMLElement, labels: ContentLabels): void {
  const open: { node: HTMLElement; token?: Token }[] = [{ node: into }];
  for (const token of tokens) {
    const { node, token: opener } = open.at(-1) ?? { node: into };
    if (token.nesting === 1) {
      const isAnchor = token.type === 'link_open';
      if (!isAnchor && open.length > deepestEmphasis) open.push({ node });
      else
        open.push({ node: node.appendChild(element(isAnchor ? 'span' : (token.tag as 'em' | 'strong' | 's'))), token });
    } else if (token.nesting === -1) {
      open.pop();
      if (opener?.type === 'link_open') node.parentNode?.append(...drawLink(node, opener, 'href'));
    } else if (token.type === 'image') node.append(...drawImage(token, labels));
    else if (token.type === 'code_inline') node.append(element('code', { dir: 'ltr' }, ...visible(token.content)));
    else if (token.type === 'softbreak' || token.type === 'hardbreak') node.append(element('br'));
    else node.append(...prose(token.content));
  }
}

/** Loading it would tell its host who reads, and when. So it is a link. */
function drawImage(token: Token, labels: ContentLabels): Child[] {
  const label = element('span', {}, element('span', { class: 'tag' }, labels.imageTitle), ' ', ...prose(token.content));
  return drawLink(label, token, 'src');
}

function drawLink(label: HTMLElement, token: Token, attribute: 'href' | 'src'): Child[] {
  const written = String(token.attrGet(attribute) ?? '');
  const title = token.attrGet('title');
  const href = safeAddress(written);
  // The address as the browser reads it, where a look-alike letter in the host's name shows for what it is.
  const address = href ?? written;
  const text = label.textContent ?? '';
  const saysItself = [text, `${text}/`, `mailto:${text}`].includes(address);
  const destination = element(
    'span',
    { class: 'destination' },
    ' (',
    element('bdi', { dir: 'ltr' }, ...visible(address)),
    ')',
  );
  const children = [label, ...(saysItself || address === '' ? [] : [destination])];
  const after = title ? [' ', element('q', {}, ...prose(String(title)))] : [];
  // A link cannot hold another, as a linked image would have it.
  for (const inner of label.querySelectorAll('a')) inner.replaceWith(...inner.childNodes);
  if (!href) return [...children, ...after];
  return [element('a', { href, target: '_blank', rel: 'noopener noreferrer' }, ...children), ...after];
}

function safeAddress(written: string): string | undefined {
  if (!/^(?:https?:\/\/|mailto:)/i.test(written) || !URL.canParse(written)) return undefined;
  const { href, username, password } = new URL(written);
  // In https://bank.example@thief.example, the first name is not the host.
  return username || password ? undefined : href;
}

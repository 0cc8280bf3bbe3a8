// A question's messages, beside its form and in its record.
import { type Question, revealBrokenContinuations } from '@askuser/core';
import { type CSSResult, css, html, type TemplateResult } from 'lit';
import { absoluteTime } from '../form/absolute-time.ts';
import type { TalkLabels } from '../form/talk-labels.ts';

interface Speech {
  readonly labels: TalkLabels;
  readonly locale: string;
  readonly now: number;
  nameOf(user: string): string;
}

export function renderMessageList(
  { labels, locale, now, nameOf }: Speech,
  { messages = [], user }: Question,
): TemplateResult {
  return html`<ol class="talk">${messages.map(({ from, by, at, text }) => {
    const isOwn = from === 'user' && by === user;
    return html`<li class="from-${isOwn ? 'me' : from}" part="message">
      <p class="sender"><bdi>${isOwn ? labels.fromYou : from === 'user' ? nameOf(by) : by}</bdi> <time datetime=${at.toISOString()}>${absoluteTime(at, now, locale)}</time></p>
      <p class="bubble text" dir="auto">${revealBrokenContinuations(text)}</p>
    </li>`;
  })}</ol>`;
}

// People are on one side and the agent on the other, so no agent can pass for a person by its name.
export const messageStyles: CSSResult = css`
  .talk { display: grid; grid-template-columns: minmax(0, 1fr); gap: .55em; margin: 0; padding: 0; list-style: none; }
  .talk li { display: grid; grid-template-columns: minmax(0, auto); justify-items: end; gap: .1em; margin-inline: 12% 0; }
  .talk .from-agent { justify-items: start; margin-inline: 0 12%; }
  .sender { padding-inline: .3em; color: var(--muted); font-size: .78em; }
  .sender bdi { font-weight: 600; }
  .bubble { max-width: 100%; padding: .45em .8em; border-radius: calc(var(--radius) * 1.2); border-start-end-radius: 3px; background: color-mix(in srgb, var(--accent) 15%, var(--surface)); font-size: .95em; }
  .from-agent .bubble { border: 1px solid var(--border); border-radius: calc(var(--radius) * 1.2); border-start-start-radius: 3px; background: var(--surface); }
`;

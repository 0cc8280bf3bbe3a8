// The colours come from the theme, by inheritance. Comments stay outside the CSS, where a minifier can drop them.
import { type CSSResult, css } from 'lit';

// A phone shows no scrollbar, so a shadow says that there is more below.
const frame = css`
  :host { --mono: var(--askuser-mono-font, ui-monospace, SFMono-Regular, Menlo, Consolas, monospace); --added: var(--askuser-added, light-dark(#116329, #7ee2a0)); --removed: var(--askuser-removed, var(--danger)); display: block; min-width: 0; white-space: normal; }
  * { box-sizing: border-box; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  figure { margin: 0; border: 1px solid var(--border); border-radius: var(--radius); background: var(--surface); }
  figure:has(> :focus-visible) { outline: 2px solid var(--accent); outline-offset: -1px; }
  figcaption { display: flex; align-items: center; justify-content: space-between; gap: .75em; padding: .55em .9em; border-bottom: 1px solid var(--border); font-size: .92em; }
  .title { font-weight: 600; }
  .scroller { overflow: auto; scrollbar-width: thin; }
  figure > .scroller { max-height: var(--askuser-attachment-height, max(14em, min(34em, 58dvh))); border-radius: 0 0 calc(var(--radius) - 1px) calc(var(--radius) - 1px); outline: 0; }
  @supports (animation-timeline: scroll()) {
    figure > .scroller::after { position: sticky; bottom: 0; left: 0; display: block; height: 1.2em; margin-top: -1.2em; background: linear-gradient(transparent, color-mix(in srgb, var(--text) 22%, transparent)); opacity: 0; animation: more-below linear both; animation-timeline: scroll(); pointer-events: none; content: ''; }
    @keyframes more-below { 0%, 99% { opacity: 1; } }
  }
  .note { margin: 0; padding: .6em 1em; color: var(--muted); font-size: .88em; }
  .tag { padding: .05em .6em; border: 1px solid var(--border); border-radius: 1em; color: var(--muted); font-size: .85em; font-weight: 500; }
  pre, code, .listing { font-family: var(--mono); font-variant-ligatures: none; tab-size: 4; }
  pre { margin: 0; white-space: pre-wrap; }
  .later { content-visibility: auto; contain-intrinsic-block-size: auto calc(var(--lines) * 1lh); }
  canvas { display: block; max-width: 100%; margin: auto; background: repeating-conic-gradient(#e8e8ec 0 25%, #fff 0 50%) 0 0 / 16px 16px; }
  canvas.actual { max-width: none; }
  button { flex: none; min-height: 2em; margin-block: -.25em; margin-inline-end: -.5em; padding: 0 .7em; border: 1px solid var(--border); border-radius: calc(var(--radius) * .7); background: none; color: var(--muted); font: inherit; font-size: .92em; cursor: pointer; }
  button[aria-pressed=true] { border-color: var(--accent); background: var(--tint); color: var(--accent); font-weight: 600; }
`;

// A long line wraps, so that its end cannot hide far off to the side. On a phone that would break nearly every line, so
// there it wraps at 100 characters, and the listing scrolls. The marks stay in view.
const listing = css`
  .listing { --number: calc((var(--digits) + 1.5) * 1ch); --gutter: calc(var(--number) + 1ch); min-width: calc(min(var(--longest), var(--wrap-at, 0)) * 1ch + var(--gutter) + 2ch); padding-block: .5em; font-size: .84em; line-height: 1.6; }
  .row { display: flex; min-height: 1lh; background: var(--surface); }
  .number, .mark { flex: none; user-select: none; -webkit-user-select: none; white-space: pre; }
  .number { width: var(--number); padding-right: .5ch; color: var(--muted); text-align: right; }
  .line { flex: 1; min-width: 0; padding-inline: 1ch; font: inherit; text-decoration: none; white-space: break-spaces; }
  .listing .part > pre { padding-left: calc(var(--gutter) - 1ch); }

  .diff { --gutter: calc(var(--number) * 2 + 2ch); padding-block: 0; }
  .diff .line { padding-left: 0; }
  .mark { position: sticky; left: 0; width: 2ch; background: inherit; color: var(--tone); font-weight: 700; text-align: center; }
  .added, .plus { --tone: var(--added); }
  .removed, .minus { --tone: var(--removed); }
  .added, .removed { background: color-mix(in srgb, var(--tone) 11%, var(--surface)); }
  .changed { border-radius: .2em; background: color-mix(in srgb, var(--tone) 27%, var(--surface)); }
  .counts { flex: none; font-family: var(--mono); font-size: .92em; font-weight: 600; white-space: nowrap; direction: ltr; }
  .plus, .minus { color: var(--tone); }
  .aside { min-height: 1lh; padding-inline: 1.1em; white-space: pre-wrap; }
  .hunk { padding-block: .15em; background: var(--tint); color: var(--muted); }
  .remark { padding-left: var(--gutter); color: var(--muted); font-style: italic; }
  .file { margin-top: -1px; padding: .6em 1.1em .5em; border-block: 1px solid var(--border); background: var(--wash); }
  .file h3 { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .7em; margin: 0; font-size: 1.04em; }
  .source { color: var(--muted); font-size: .85em; white-space: pre-wrap; }
  .source > span { display: inline-block; margin-right: 1.5ch; }
  @media (max-width: 560px) { .listing { --wrap-at: 100; } }
  @media (forced-colors: active) { .changed { text-decoration: underline; } }
`;

// A table that is too wide has a shadow on each side that hides columns. A cover scrolls with the table, to hide it at the end.
const markdown = css`
  figure .markdown { padding: .9em 1em; font-size: .96em; }
  .markdown { line-height: 1.55; }
  .markdown .part + .part { margin-top: .7em; }
  :where(.markdown) :is(p, ul, ol, blockquote, .fenced, .scroller) { margin: .7em 0 0; }
  :where(.markdown) :is(h3, h4, h5, h6) { margin: 1.15em 0 0; font-size: 1em; font-weight: 650; line-height: 1.3; }
  .markdown h3 { font-size: 1.17em; }
  .markdown h4 { font-size: 1.05em; }
  .markdown :is(h3, h4, h5, h6) + * { margin-top: .4em; }
  .markdown :is(.blocks, li, blockquote) > :first-child { margin-top: 0; }
  .markdown .note { padding: 0 0 .4em; }
  ul, ol { padding-inline-start: 1.6em; }
  ol:has(> :nth-child(10)), ol[start] { padding-inline-start: 2.6em; }
  .markdown li, .markdown li > :is(ul, ol) { margin-top: .2em; }
  ::marker { color: var(--muted); }
  ul > li:has(> .box, > p > .box) { list-style: none; }
  .box { display: inline-block; width: 1.25em; height: 1.25em; margin-inline-end: .6em; border: 1.5px solid var(--muted); border-radius: .3em; font-size: .8em; font-weight: 700; line-height: 1.05; text-align: center; vertical-align: -.2em; overflow: hidden; }
  ul > li > .box, ul > li > p > .box { margin-inline-start: -1.85em; }
  .done { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
  blockquote { padding-inline-start: .9em; border-inline-start: 3px solid var(--border); color: var(--muted); }
  hr { margin: 1em 0; border: 0; border-top: 1px solid var(--border); }
  a { color: var(--accent); text-decoration: none; }
  a > :first-child { text-decoration: underline; text-underline-offset: .15em; }
  .destination, .definition { color: var(--muted); font-size: .88em; }
  .definition { white-space: pre-wrap; }
  .markdown :not(pre) > code { padding: .1em .35em; border-radius: .35em; background: color-mix(in srgb, var(--text) 8%, var(--surface)); color: var(--text); font-size: .88em; white-space: pre-wrap; }
  .markdown pre { font-size: .87em; }
  .fenced { padding: .65em .85em; border: 1px solid var(--border); border-radius: calc(var(--radius) * .7); background: var(--wash); color: var(--text); }
  .language { margin-bottom: .2em; color: var(--muted); font-size: .78em; }
  .markdown .scroller { width: fit-content; max-width: 100%; border: 1px solid var(--border); border-radius: calc(var(--radius) * .7); }
  .markdown .scroller { --cover: linear-gradient(var(--surface) 0 0); --shade: color-mix(in srgb, var(--text) 38%, transparent), transparent; background: var(--cover) left / 1.5em 100% local, var(--cover) right -2px top 0 / 1.5em 100% local, linear-gradient(to right, var(--shade)) left / 1.2em 100%, linear-gradient(to left, var(--shade)) right / 1.2em 100% var(--surface); background-repeat: no-repeat; }
  table { border-collapse: collapse; font-size: .95em; font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
  th, td { max-width: 28em; padding: .4em .8em; text-align: start; vertical-align: top; }
  thead { background: color-mix(in srgb, var(--text) 4%, transparent); }
  th { font-weight: 600; }
  tbody tr { border-top: 1px solid var(--border); }
  @media (max-width: 560px) { table { width: max-content; } th, td { max-width: 18em; } }
  .center { text-align: center; }
  .right { text-align: right; }
`;

export const styles: CSSResult[] = [frame, listing, markdown];

import { type CSSResult, css } from 'lit';
import { contentStyles } from '../content/index.ts';
import { theme } from './theme.ts';

// Comments stay outside the CSS, where a minifier can drop them.

// The element inherits none of the host's text styles, and takes no room in its layout. With `display: contents`,
// tools that read a page's roles would take it for hidden. The dialog hangs from the top, so that nothing moves under
// the pointer when its height changes.
const modal = css`
  :host { all: initial; position: fixed; color-scheme: light dark; }
  :host([hidden]) { display: none; }
  dialog { --top: clamp(1.5em, 50dvh - 23em, 12em); width: var(--askuser-width, 37em); max-width: calc(100% - 2em); max-height: calc(100dvh - var(--top) - 1.5em); margin-top: var(--top); padding: 0; border: 1px solid var(--border); border-radius: calc(var(--radius) * 1.7); background: var(--surface); color: inherit; box-shadow: 0 24px 70px -12px #0006; overscroll-behavior: contain; }
  dialog.wide { --top: clamp(1.5em, 50dvh - 30em, 6em); width: var(--askuser-wide-width, 56em); }
  dialog[open], form { display: flex; flex-direction: column; }
  dialog::backdrop { background: var(--askuser-backdrop, #0d0f1a80); }
  form { min-height: 0; }
`;

const panel = css`
  .header { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: .4em .75em; padding: 1em 1.5em; }
  #asker { flex: 1 1 5em; line-height: 1.3; }
  #asker > span { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .agent { font-weight: 600; }
  .timer, .stepper { display: flex; align-items: center; gap: .35em; color: var(--muted); font-size: .88em; font-weight: 500; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .stepper { gap: .1em; }
  .header.urgent { --accent: var(--warning); }
  .header.urgent .timer { color: var(--warning); font-weight: 700; }
  .round { display: grid; flex: none; place-items: center; width: 2.3em; min-height: 2.3em; padding: 0; }
  :dir(rtl):is(.previous, .next) { scale: -1 1; }
  progress { position: absolute; inset: auto 0 0; width: 100%; height: 2px; border: 0; appearance: none; background: var(--border); }
  ::-webkit-progress-bar { background: none; }
  ::-webkit-progress-value { background: var(--accent); }
  ::-moz-progress-bar { background: var(--accent); }

  .body { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.1em; padding: 1.4em 1.5em .3em; overflow: auto; overscroll-behavior: contain; scroll-padding-block: 1em 3em; }
  h2 { font-size: 1.3em; font-weight: 650; line-height: 1.3; letter-spacing: -.012em; }
  h2.long { font-size: 1.05em; font-weight: 550; line-height: 1.45; }
  h2:focus-visible { outline: 0; }
  .context { padding: .75em 1em; border: 1px solid var(--border); border-radius: var(--radius); background: var(--wash); font-size: .95em; }
  #assumption { --tone: var(--accent); color: inherit; font-weight: 400; }
  #assumption svg { color: var(--accent); }
  .end { position: relative; top: -1em; }
  .coming { display: flex; align-items: center; justify-content: space-between; gap: 1em; min-height: 3.4em; padding: .4em 1em; border: 1px dashed var(--border); border-radius: var(--radius); font-size: .92em; }
  .coming.failed { border-color: var(--danger); }
  .caption { color: var(--muted); font-size: .78em; font-weight: 650; letter-spacing: .05em; text-transform: uppercase; }

  .footer { position: relative; display: grid; gap: .7em; padding: 1em 1.5em; border-top: 1px solid var(--border); }
  .more { position: absolute; inset: auto 0 calc(100% + 1px); display: none; align-items: end; justify-content: center; gap: .2em; height: 3.6em; padding-bottom: .2em; background: linear-gradient(transparent, var(--surface) 62%); color: var(--muted); font-size: .8em; font-weight: 600; line-height: 1.25; pointer-events: none; }
  [data-more] .more { display: flex; }
  .banner p { flex: 1; }
  .banner:has(button) { align-items: center; padding-block: .35em; padding-inline-end: .35em; }
  .banner button { flex: none; min-height: 2.2em; padding: .2em .8em; border-color: currentColor; border-radius: calc(var(--radius) * .7); }
  .buttons { display: flex; flex-wrap: wrap; justify-content: end; gap: .5em; }
  .buttons .quiet { margin-inline: -.7em auto; padding-inline: .7em; }
  .buttons .primary { min-width: 6.5em; }
  .decision { display: flex; gap: inherit; justify-content: end; }
  .deny { min-width: 5.5em; color: var(--danger); }
  #why-not { flex-basis: 100%; text-align: end; }
`;

const fields = css`
  fieldset, .field, .options, .entry { display: grid; grid-template-columns: minmax(0, 1fr); gap: .5em; min-width: 0; margin: 0; padding: 0; border: 0; }
  .field, .entry { gap: .35em; }
  .field > .hint { margin-top: -.25em; }
  .note { font-size: .85em; }
  .options.compact { display: flex; flex-wrap: wrap; }
  .compact .option > label { gap: .55em; padding: .55em 1em .55em .8em; }
  legend, .field > label, .label { padding: 0; font-size: .92em; font-weight: 600; }
  legend { margin-bottom: .55em; }
  .option { border: 1px solid var(--border); border-radius: var(--radius); }
  .option:hover { background: var(--wash); }
  .option.chosen { border-color: var(--accent); background: var(--tint); }
  .option:has(input:focus-visible) { outline: 2px solid var(--accent); outline-offset: 1px; }
  .option > label { display: flex; gap: .75em; padding: .7em .9em; cursor: pointer; }
  .tick { flex: none; width: 1.15em; height: 1.15em; margin: .15em 0 0; font: inherit; accent-color: var(--accent); cursor: inherit; }
  .option .tick:focus-visible { outline-color: transparent; }
  @media (forced-colors: none) {
    .tick { display: grid; place-content: center; border: 1.5px solid color-mix(in srgb, var(--muted) 80%, var(--surface)); border-radius: .3em; appearance: none; background: var(--surface); }
    .tick:checked { border-color: var(--accent); background: var(--accent); }
    .tick:checked::before { width: .3em; height: .58em; margin-top: -.14em; border: solid var(--on-accent); border-width: 0 2px 2px 0; rotate: 45deg; content: ''; }
    .tick[type=radio] { border-radius: 50%; }
    .tick[type=radio]:checked::before { width: 0; height: 0; margin: 0; border-width: .22em; border-radius: 50%; }
    .tick:disabled { opacity: .55; }
  }
  .about { display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); }
  .name { display: flex; flex-wrap: wrap; align-items: center; gap: 0 .6em; font-weight: 550; }
  .name .text:dir(rtl) { flex: 1 1 auto; }
  .mark { padding: .1em .65em; border-radius: 1em; background: color-mix(in srgb, var(--accent) 13%, var(--surface)); color: var(--accent); font-size: .77em; font-weight: 600; }
  .tall { min-height: 5.6em; }
  textarea:not(.tall) { resize: none; }
  .control:is(.number, .date) { max-width: 12em; }
  .control.datetime { max-width: 17em; }
  .code, .key, .value, .preview { font-family: var(--askuser-mono-font, ui-monospace, SFMono-Regular, Menlo, Consolas, monospace); font-variant-ligatures: none; tab-size: 4; }
  .preview { margin: -.15em .9em .8em; margin-inline-start: 3.3em; padding: .6em .8em; overflow: auto; border: 1px solid var(--border); border-radius: calc(var(--radius) * .7); background: var(--surface); font-size: .85em; line-height: 1.4; }
  .link { justify-self: start; min-height: 24px; padding: 0 .2em; border: 0; background: none; color: var(--accent); font-size: .88em; text-decoration: underline; text-underline-offset: .15em; }
  .other { margin-top: -.2em; padding-block: 0 .75em; padding-inline: 2.8em .9em; }
  .other textarea { min-height: 0; padding-block: .4em; }
  #counter { text-align: end; font-variant-numeric: tabular-nums; }
  .error { display: flex; gap: .4em; color: var(--danger); font-size: .92em; font-weight: 500; }
  .objection { color: var(--danger); font-weight: 500; }
  .invalid .option, [aria-invalid=true] { border-color: var(--danger); }
`;

const approval = css`
  .action { border: 1px solid var(--border); border-radius: var(--radius); }
  #action-name { display: flex; align-items: baseline; gap: .8em; padding: .6em 1em; border-radius: calc(var(--radius) - 1px) calc(var(--radius) - 1px) 0 0; background: var(--tint); }
  #action-name .caption { flex: none; }
  #action-name .key { color: var(--accent); font-size: 1em; font-weight: 700; }
  .action > .field, .whole { padding: .55em 1em; border-top: 1px solid var(--border); }
  .action > .field { grid-template-columns: min(28%, 10em) minmax(0, 1fr); align-items: baseline; gap: .35em 1em; }
  .action > .field > :not(:first-child) { grid-column: 2; }
  .key { color: var(--muted); font-size: .89em; font-weight: 500; }
  .label.key { font-size: .82em; }
  #action-name .mark { flex: none; margin-inline-start: auto; background: var(--accent); color: var(--on-accent); }
  .action bdi + .key { display: inline-block; }
  .value { margin: 0; font-size: .92em; white-space: break-spaces; unicode-bidi: isolate; }
  .action .control { padding: .4em .6em; }
  @media (pointer: fine) { .code { font-size: .92em; } }
  summary { width: fit-content; min-height: 24px; cursor: pointer; }
  .aside { display: flex; align-items: baseline; gap: .6em; font-size: .95em; }
  .aside > :is(.hint, .link) { flex: none; }
  .aside > :is(.value, details, div) { min-width: 0; }
  .grant { display: flex; gap: .75em; cursor: pointer; }
  .grant:has(:disabled) { cursor: default; }
  .also:not(:empty) { margin-top: .6em; color: var(--warning); font-size: .92em; font-weight: 600; }
  b { font-weight: 600; }
`;

const tray = css`
  .tray { position: fixed; inset: auto 0 0; inset-inline-start: auto; display: flex; flex-direction: column; align-items: end; width: min(26em, 100%); max-height: 100dvh; margin: 0; padding: 1em; border: 0; overflow: visible; background: none; color: inherit; pointer-events: none; }
  .tray .messages { display: grid; gap: .6em; width: calc(100% + 2em); max-height: 55dvh; margin: -1em; padding: 1em; overflow: auto; }
  .tray .messages:has(> *) + .dock { margin-top: 1em; }
  .tray .messages > *, .dock { box-shadow: 0 4px 14px -3px #0004; pointer-events: auto; }
  .tray .message { border: 1px solid var(--border); border-radius: calc(var(--radius) * 1.3); }
  .tray .banner { justify-self: end; }
  dialog .messages { flex: 0 10000 auto; max-height: 34dvh; overflow: auto; }
  dialog .messages:has(> *) { min-height: 3.2em; }
  dialog .notice .content { padding-block: .45em; font-size: .92em; line-height: 1.3; }
  dialog .notice > .round { margin-block: 0; }
  .unsent .badge { background: var(--wash); color: var(--warning); }
  dialog .message { padding-inline: .75em; border-top: 1px solid var(--border); background: var(--wash); }
  dialog .message .badge { display: none; }
  .message { display: flex; align-items: start; background: var(--surface); }
  .message > .round { margin: .4em; }
  .content { display: flex; flex: 1; gap: .75em; min-width: 0; padding: .75em; border: 0; outline-offset: -2px; background: none; font-weight: 400; text-align: start; }
  .notice .badge { background: var(--wash); color: var(--muted); }
  .title { font-size: .95em; font-weight: 600; }
  .excerpt { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .notice textarea { max-height: 6em; margin-block: .5em; }
  .notice .about button { justify-self: start; font-size: .9em; }
  .dock { display: flex; flex: none; align-items: center; gap: .55em; padding-block: .65em; border-radius: 2em; }
  .dock .timer { color: inherit; }
  .dock.urgent { --accent: var(--warning); }
`;

// With a keyboard up or the page zoomed in, a fixed header and footer would leave no room, so the whole dialog scrolls.
const adaptations = css`
  @media (max-width: 480px) {
    dialog, dialog.wide { width: 100%; max-width: none; max-height: calc(100dvh - .75em); margin-block: auto 0; border-width: 1px 0 0; border-end-start-radius: 0; border-end-end-radius: 0; }
    .header, .footer { padding: .75em 1em; }
    .body { padding: 1em 1em 0; }
    .header { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0 .5em; }
    .header .badge { display: none; }
    #asker { grid-row: span 2; }
    .stepper { margin: -.6em -.6em -.4em 0; }
    .header .timer { justify-self: end; }
    .notice .badge { display: none; }
    dialog .message { padding-inline: .25em; }
    dialog .notice:not(:has(textarea)) .hint { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    .action > .field { grid-template-columns: minmax(0, 1fr); gap: .15em; }
    .action > .field > :not(:first-child) { grid-column: 1; }
    .preview { margin-inline-start: .9em; }
    h2 { font-size: 1.18em; }
    .buttons button { padding-inline: .9em; }
    .decision { flex: auto; }
  }
  @media (max-height: 460px) {
    dialog[open] { display: block; max-height: 100dvh; margin-top: auto; }
  }
  @media (prefers-reduced-motion: no-preference) {
    dialog[open], .tray .message, .dock { animation: arrive .18s ease-out; }
  }
  @keyframes arrive { from { translate: 0 .6em; } }
  @media print { .tray { display: none; } }
`;

/** All that one question needs, wherever it is drawn. */
export const formStyles: CSSResult[] = [theme, contentStyles, panel, fields, approval];

export const styles: CSSResult[] = [...formStyles, modal, tray, adaptations];

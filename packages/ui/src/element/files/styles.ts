import { type CSSResult, css } from 'lit';

// The input lies unseen over the whole of its box, so that a tap anywhere opens the picker.
export const fileStyles: CSSResult = css`
  .root .file-list { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr)); gap: .5em; margin: 0; padding: 0; list-style: none; }
  .root .file-list > .file { display: flex; align-items: center; gap: .7em; min-width: 0; padding: .35em; border: 1px solid var(--border); border-radius: var(--radius); background: var(--surface); font-size: 1em; }
  .root .file-list > .file:is(:only-child, .faulty) { grid-column: 1 / -1; }
  .root .file-list > .faulty { border-color: var(--danger); }
  .thumb { display: grid; flex: none; place-items: center; width: 3.4em; height: 3.4em; overflow: hidden; border-radius: calc(var(--radius) * .65); background: var(--wash); color: var(--muted); }
  .thumb svg { width: 1.6em; height: 1.6em; stroke-width: 1.6; }
  .thumb canvas { width: inherit; height: inherit; object-fit: cover; }
  .thumb:has(canvas) { outline: 1px solid color-mix(in srgb, var(--text) 10%, transparent); outline-offset: -1px; }
  .faulty .thumb { background: color-mix(in srgb, var(--danger) 9%, var(--surface)); color: var(--danger); }
  .file-about { display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); line-height: 1.3; }
  .file-about:last-child { padding-inline-end: .5em; }
  .file-name { display: flex; font-size: .92em; font-weight: 550; white-space: pre; }
  .file-name > :first-child { overflow: hidden; text-overflow: ellipsis; }
  .file-about > p { color: var(--muted); font-size: .82em; }
  .file-about > .fault { color: var(--danger); font-weight: 500; }
  .file > .round { display: grid; flex: none; place-items: center; width: 2.3em; min-height: 2.3em; padding: 0; }
  .files > .entry { gap: .5em; }
  .drop { position: relative; display: flex; align-items: center; gap: .7em; padding: .7em .9em; border: 1px dashed color-mix(in srgb, var(--muted) 70%, var(--surface)); border-radius: var(--radius); line-height: 1.35; }
  .drop > svg { width: 1.4em; height: 1.4em; color: var(--accent); }
  .drop b { color: var(--accent); font-size: .95em; }
  .drop .kinds { display: block; font-size: .82em; }
  .drop input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; font-size: 0; opacity: 0; cursor: pointer; }
  .file-list:not(:has(.faulty)) + .drop { min-height: 44px; padding-block: .3em; border-color: var(--border); }
  .file-list:not(:has(.faulty)) + .drop .kinds { display: none; }
  .drop:hover { background: var(--wash); }
  .drop:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 1px; }
  .invalid .drop:only-child { border-color: var(--danger); }
  .root .files[data-over] > .entry > .drop { border: 1px solid var(--accent); outline: 3px solid color-mix(in srgb, var(--accent) 22%, transparent); background: var(--tint); }
  .upload { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; gap: .3em .8em; font-variant-numeric: tabular-nums; }
  .upload progress { position: static; grid-column: 1 / -1; height: .4em; overflow: hidden; border-radius: 1em; }
  .upload .link { min-height: 24px; }
  @media (prefers-reduced-motion: no-preference) { .upload ::-webkit-progress-value { transition: inline-size .3s; } }
  @media (pointer: coarse) { .drop .how { display: none; } .file > .round { width: 44px; min-height: 44px; } }
`;

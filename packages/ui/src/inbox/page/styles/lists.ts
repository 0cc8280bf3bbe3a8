import { type CSSResult, css } from 'lit';

// A row's link covers the whole row, and its buttons lie over that.
export const listStyles: CSSResult = css`
  .rows { margin: 0; padding: 0; list-style: none; }
  .row { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: .25em; padding: .75em 1.1em; border-bottom: 1px solid var(--border); }
  .row > .name { outline: 0; color: inherit; text-decoration: none; }
  .row > .name::after { position: absolute; inset: 0; content: ''; }
  .row > .name:focus-visible::after { outline: 2px solid var(--accent); outline-offset: -2px; }
  .row:has(> a:hover) { background: var(--wash); }
  .row.urgent { background: color-mix(in srgb, var(--warning) 7%, var(--surface)); }
  .row:has(> [aria-current]) { background: var(--tint); }
  .row > [aria-current]::after { border-inline-start: 3px solid var(--accent); }
  .clamped, .row .reply, .row .chosen bdi { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .row :is(.hint, .reply, .banner) { font-size: .88em; }
  .row .from-agent { border-color: var(--accent); }
  .row .reply b { margin-inline-end: .2em; font-weight: 600; }
  .row .banner { padding-block: .4em; }
  .row :is(button, details) { position: relative; }
  .row :is(.asker, .session, .action code) { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .state { display: flex; flex: none; }
  .time-left { display: flex; align-items: center; gap: .3em; color: var(--muted); font-size: .85em; font-variant-numeric: tabular-nums; }
  .urgent .time-left { padding: .1em .6em .1em .4em; border-radius: 1em; background: var(--warning); color: var(--on-accent); font-weight: 650; }
  .notes { display: flex; flex-wrap: wrap; align-items: center; gap: .1em .9em; }
  .action { display: flex; min-width: 0; align-items: center; gap: .3em; color: var(--text); }
  .action svg { color: var(--accent); }
  .row .act { flex-direction: row-reverse; }
  .act > .notes { flex: 1 1 5em; }
  @media (pointer: fine) { .row .act button { min-height: 2.1em; padding-block: .1em; } }

  .list section > .caption { padding: 1.4em 1.45em .5em; border-bottom: 1px solid var(--border); background: var(--page); }
  .heading { display: grid; align-items: center; min-height: 3em; padding: .3em .6em .3em 1.1em; border-bottom: 1px solid var(--border); background: var(--page); }
  .heading .act { flex-direction: row-reverse; align-items: center; }
  .heading .caption { flex: 1; }
  .heading .offer { border-color: transparent; background: none; color: var(--accent); }
  @media (pointer: fine) { .heading button { min-height: 2.2em; padding: .1em .6em; } }
  .state time { color: var(--muted); font-size: .85em; }
  .list section + * + .results { border-top: .8em solid var(--page); }
  .list > .onward { margin: .4em auto; }
  .lead, .unfinished { padding: 1em 1.2em; }
  .lead { border-bottom: 1px solid var(--border); }
  .empty { display: grid; justify-items: center; gap: .7em; padding: 3em 1.2em; color: var(--muted); text-align: center; }
  .empty .badge { width: 3em; height: 3em; border-radius: 50%; }
  .list > .banner, .foot > .banner { margin: .8em 1.1em; }
  .foot { position: sticky; bottom: 0; background: var(--surface); }
  .foot:has(> *) { display: flow-root; margin-top: -1px; border-top: 1px solid var(--border); }
  .list:has(.foot) { scroll-padding-bottom: 4.5em; }
  .results[aria-busy=true] { filter: grayscale(1); }
  .pages { display: flex; align-items: center; justify-content: space-between; gap: .6em; padding: .55em 1.1em; }
  .button { padding: .4em 1em; align-content: center; border: 1px solid var(--border); border-radius: var(--radius); color: inherit; font-size: .92em; font-weight: 600; text-decoration: none; }
  .button[href]:hover { background: var(--wash); }

  .filters { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: .5em; padding: .7em 1.1em; border-bottom: 1px solid var(--border); }
  .pair { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: .5em; }
  .filters .control { min-width: 0; padding: .45em .6em; text-overflow: ellipsis; }
  .filters .set { border-color: var(--accent); background: var(--tint); }
  .filters label { display: grid; grid-template-columns: minmax(0, 1fr); gap: .15em; color: var(--muted); font-size: .88em; }
  .filters label .control { color: var(--text); }
  .filters summary { padding-block: .2em; color: var(--muted); font-size: .92em; font-weight: 600; }
  .filters details > .pair { margin-top: .5em; }
  .filters .clear { position: absolute; inset: auto 1.2em .7em auto; }
  @media (pointer: fine) {
    .filters .control { font-size: .92rem; }
    .filters .clear { min-height: 1.85em; }
  }
  .kinds { display: flex; padding: 2px; border-radius: var(--radius); background: color-mix(in srgb, var(--text) 7%, var(--surface)); }
  .kinds a { flex: 1; padding: .35em; align-content: center; border-radius: calc(var(--radius) - 2px); color: var(--muted); font-size: .92em; font-weight: 600; text-align: center; text-decoration: none; }
  .kinds [aria-current] { border: 1px solid var(--border); background: var(--surface); color: var(--text); }
`;

import { type CSSResult, css } from 'lit';

// The page is as tall as the screen, and each column scrolls by itself. Under 900px, one column shows at a time, and the tabs
// are at the bottom, under the thumb. `isWide` in focus.ts has the same width.
export const frameStyles: CSSResult = css`
  body { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); height: 100dvh; }
  a { color: var(--accent); }
  section:focus-visible { outline-offset: -2px; }
  header { display: flex; align-items: center; gap: .75em; min-height: 4em; padding-inline: 1.1em .6em; border-bottom: 1px solid var(--border); background: var(--surface); }
  header > .badge { background: var(--accent); color: var(--on-accent); }
  .who { min-width: 0; }
  .who h1 { font-size: 1.05em; white-space: nowrap; }
  .who p { display: flex; gap: .7em; font-size: .82em; white-space: nowrap; }
  .who bdi { overflow: hidden; text-overflow: ellipsis; }
  .connection::before { display: inline-block; width: .55em; height: .55em; margin-inline-end: .45em; border-radius: 50%; background: var(--warning); content: ''; }
  .connection.open::before { background: var(--good); }
  .connection.offline { color: var(--warning); font-weight: 600; }

  nav { display: flex; align-self: stretch; }
  nav a { position: relative; display: flex; align-items: center; gap: .45em; padding-inline: 1em; outline-offset: -4px; color: var(--muted); font-weight: 600; text-decoration: none; white-space: nowrap; }
  nav a:hover { color: var(--text); }
  nav [aria-current], nav [aria-current]:hover { color: var(--accent); }
  nav [aria-current]::after { position: absolute; inset: auto .6em -1px; border-top: 2px solid; content: ''; }
  .count { padding: .05em .55em; border-radius: 1em; background: var(--border); color: var(--text); font-size: .8em; font-weight: 650; font-variant-numeric: tabular-nums; }
  .count.waiting { background: var(--accent); color: var(--on-accent); }
  .count.urgent { background: var(--warning); }

  .opener { display: grid; flex: none; place-items: center; width: 44px; margin-inline-start: auto; padding: 0; }
  .opener svg { width: 1.4em; height: 1.4em; }
  #settings { inset: 3.7em .6em auto auto; min-width: 15em; max-height: calc(100dvh - 4.5em); margin: 0; padding: .4em; border: 1px solid var(--border); border-radius: calc(var(--radius) * 1.3); background: var(--surface); color: inherit; box-shadow: 0 12px 32px -8px #0005; }
  #settings > :is(label, button) { display: flex; align-items: center; gap: .6em; width: 100%; min-height: 44px; padding: 0 .8em; color: inherit; font-weight: 550; cursor: pointer; }
  #settings input { width: 1.1em; height: 1.1em; margin: 0; accent-color: var(--accent); }
  #settings select { width: auto; margin-inline-start: auto; padding: .3em .5em; font-weight: 400; }
  #settings dl { margin: 0 .8em .5em; padding: 0 0 .8em; border-width: 0 0 1px; color: var(--muted); }
  .devices { width: min(23em, 100vw - 2em); margin-top: .4em; padding: .8em .8em .4em; border-top: 1px solid var(--border); }
  .devices ul { display: grid; gap: .5em; margin: .4em 0 0; padding: 0; list-style: none; }
  .devices .act { display: flex; flex-flow: row-reverse wrap-reverse; align-items: center; gap: .4em; margin: 0; }
  .devices .act > p { display: grid; flex: 1 1 9em; }
  kbd { color: var(--text); }

  main { display: flex; flex-direction: column; min-height: 0; overflow: auto; }
  .alerts > .banner { padding: .7em 1.2em; border-bottom: 1px solid var(--border); border-radius: 0; }
  .banner > p { flex: 1; }
  .banner:has(button) { align-items: center; }
  .banner button { flex: none; min-height: 2.2em; padding-block: .2em; border-color: currentColor; }
  .columns { display: grid; flex: 1; min-height: 0; }
  .list, .pane { position: relative; min-width: 0; overflow: auto; overscroll-behavior: contain; }
  .list { grid-area: list; background: var(--surface); }
  .pane { display: grid; grid-area: pane; grid-template-columns: minmax(0, 56em); align-content: start; justify-content: center; gap: .8em; padding: 1.5em; }
  .vacant { align-content: center; text-align: center; }
  .receipt { grid-area: receipt; min-width: 0; }
  .receipt .banner { flex-wrap: wrap; align-items: center; gap: 0 .5em; min-height: 44px; padding: 0 1.2em; border-radius: 0; }
  .receipt a { flex: 1 1 4em; overflow: hidden; outline-offset: -2px; color: inherit; font-weight: 400; line-height: 44px; text-overflow: ellipsis; white-space: nowrap; }
  .back, .onward { display: flex; align-items: center; width: fit-content; min-height: 44px; font-size: .92em; font-weight: 600; text-decoration: none; }
  .onward:hover { text-decoration: underline; }

  .sign-in { width: min(28em, 100% - 1.5em); margin: 3em auto; gap: .7em; }
  .sign-in h2 { font-size: 1.2em; }
  .sign-in label { margin-top: .5em; }
  .sign-in .check { font-size: 2.2em; font-weight: 700; font-variant-numeric: tabular-nums; letter-spacing: .08em; text-align: center; }
  .sign-in code { white-space: nowrap; }

  @media (min-width: 900px) {
    .who { min-width: 7em; margin-inline-end: 1em; }
    .columns { grid-template: 'list pane' minmax(0, 1fr) 'receipt pane' auto / clamp(22em, 33%, 30em) minmax(0, 1fr); }
    .columns:not(:has(.pane)) { grid-template: 'list' minmax(0, 1fr) 'receipt' auto / minmax(0, 48em); justify-content: center; gap: .8em; padding: 1.5em; }
    .columns:not(:has(.pane)) .list { align-self: start; max-height: 100%; border: 1px solid var(--border); border-radius: calc(var(--radius) * 1.3); }
    .pane { border-inline-start: 1px solid var(--border); }
    .back { display: none; }
  }
  @media (min-width: 900px) and (max-width: 1050px) {
    nav svg { display: none; }
  }
  @media (max-width: 899.98px) {
    body:has(nav) { padding-bottom: 56px; }
    header { min-height: 3.5em; }
    nav { position: fixed; inset: auto 0 0; z-index: 1; height: 56px; border-top: 1px solid var(--border); background: var(--surface); }
    nav a { flex: 1; flex-direction: column; justify-content: center; gap: .1em; padding: 0 .5em; font-size: .74em; }
    nav svg { width: 1.8em; height: 1.8em; }
    nav [aria-current]::after { inset: -1px 1.2em auto; }
    nav .count { position: absolute; inset: .4em auto auto calc(50% + .7em); font-size: .9em; }
    .columns { grid-template: 'receipt' auto 'list' minmax(0, 1fr) / minmax(0, 1fr); }
    .has-open .list, .vacant { display: none; }
    .pane { grid-area: list; gap: 0; padding: 0 .6em 1em; }
    .card { padding: 1em; }
  }
  @media (max-height: 460px) {
    body { height: auto; min-height: 100dvh; }
  }
  @media (pointer: coarse) {
    .banner button, .control, .button, summary, .kinds a { min-height: 44px; }
    section:focus-visible { outline: 0; }
    summary { align-content: center; }
    dd a { display: inline-block; margin-block: -12px; line-height: 44px; }
    #settings > .shortcuts { display: none; }
  }
`;

import { type CSSResult, css } from 'lit';

// Each state has a height of its own, whatever it holds.
export const conversationStyles: CSSResult = css`
  .conversation { position: relative; display: flex; flex: none; flex-direction: column; border-top: 1px solid var(--border); background: var(--wash); --side: 1.5em; }
  .conversation:has(.log):has(.composer) { height: clamp(14em, 36dvh, 20em); }
  .conversation:has(.log) { height: clamp(10em, 26dvh, 15em); }
  .card .conversation { --side: 1.1em; border-radius: 0 0 calc(var(--radius) * 1.3 - 1px) calc(var(--radius) * 1.3 - 1px); }
  .bar { display: flex; flex: none; align-items: center; gap: .6em; width: 100%; height: 3em; padding: 0 var(--side); border: 0; border-radius: 0; outline-offset: -3px; background: none; color: var(--muted); text-align: start; }
  .bar:hover { background: none; color: var(--text); }
  .bar > :first-child, .bar b { color: var(--accent); }
  .bar .about { display: block; min-width: 0; overflow: hidden; font-size: .95em; text-overflow: ellipsis; white-space: nowrap; }
  .bar .hint { margin-inline-start: .7em; }
  .bar[aria-expanded=true] .down { rotate: 180deg; }
  .bar.news, .bar.news:hover { background: color-mix(in srgb, var(--accent) 13%, var(--surface)); }
  .bar.news .hint { color: var(--text); }
  .log { position: relative; display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); align-content: start; gap: .5em; min-height: 0; padding: 0 var(--side) .3em; overflow: auto; outline-offset: -2px; overscroll-behavior: contain; }
  .log:has(.none) { align-content: safe center; }
  .none { max-width: 27em; margin-inline: auto; text-align: center; text-wrap: balance; }
  .awaited { font-size: .85em; font-style: italic; }
  .composer { display: flex; flex: none; align-items: end; gap: .5em; padding: .5em var(--side) 0; }
  .composer textarea { max-height: 4.2em; resize: none; }
  .composer button { flex: none; color: var(--accent); }
  .under { flex: none; padding: .45em calc(var(--side) / .82) .8em; font-size: .82em; }
  .conversation.on-top { order: -1; border-block: 0 solid var(--border); border-bottom-width: 1px; }
  @media (max-width: 480px) {
    .conversation { --side: 1em; }
    .bar .hint { display: none; }
  }
`;

import { type CSSResult, css } from 'lit';

/** What the inbox and a link's page both draw. */
export const commonStyles: CSSResult = css`
  body { --good: light-dark(#146c43, #7ddba8); --page: light-dark(#f6f7fa, #121319); margin: 0; background: var(--page); }
  h1 { font-size: 1.3em; line-height: 1.25; letter-spacing: -.015em; }
  code, pre, kbd { margin: 0; font-family: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; font-size: .92em; font-variant-ligatures: none; white-space: pre-wrap; }
  summary { width: fit-content; cursor: pointer; }
  .card { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1em; padding: 1.3em 1.5em; border: 1px solid var(--border); border-radius: calc(var(--radius) * 1.3); background: var(--surface); }
  .facts { display: flex; align-items: center; justify-content: space-between; gap: .8em; }
  .act { display: flex; flex-wrap: wrap; gap: .4em; }
  .act button { font-size: .88em; }
  .act > .banner { flex-basis: 100%; order: 1; }
  .caption { color: var(--muted); font-size: .76em; font-weight: 650; letter-spacing: .05em; text-transform: uppercase; }
  .name { font-weight: 550; }
  .hint b { color: var(--text); font-weight: 550; }
  .chosen { display: flex; flex-wrap: wrap; gap: .35em; }
  .chosen bdi { padding: .1em .6em; border-radius: .45em; background: var(--tint); color: var(--accent); font-size: .92em; font-weight: 550; }
  .reply { padding-inline-start: .7em; border-inline-start: 2px solid var(--border); }
  .status { --tone: var(--muted); display: inline-block; flex: none; padding: .15em .7em; border-radius: 1em; background: color-mix(in srgb, var(--tone) 11%, var(--surface)); color: var(--tone); font-size: .82rem; font-weight: 600; line-height: 1.35; }
  .answered, .completed, .good { --tone: var(--good); }
  .running { --tone: var(--accent); }
  .parked, .expired { --tone: var(--warning); }
  .failed, .denied { --tone: var(--danger); }
  .danger { border-color: currentColor; color: var(--danger); }
`;

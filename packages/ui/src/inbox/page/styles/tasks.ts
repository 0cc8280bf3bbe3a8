import { type CSSResult, css } from 'lit';

export const taskStyles: CSSResult = css`
  .new-task { display: flex; align-items: center; justify-content: center; gap: .4em; margin: .7em 1.1em; min-height: 2.7em; border-color: var(--accent); color: var(--accent); }
  .new-task[aria-current] { background: var(--tint); }
  .new-task + * { border-top: 1px solid var(--border); }
  .worker { display: grid; grid-template-columns: minmax(0, 1fr); gap: .25em; padding: .6em 1.1em; border-bottom: 1px solid var(--border); }
  .worker :is(.hint, .banner) { font-size: .88em; }
  .worker .banner { padding-block: .4em; }

  .step { display: flex; gap: .55em; color: var(--muted); font-size: .88em; }
  .step::before, .steps li::before { flex: none; width: .5em; height: .5em; margin-top: .48em; border-radius: 50%; background: var(--border); content: ''; }
  .steps { display: grid; gap: .3em; margin: 0; padding: 0; color: var(--muted); font-size: .92em; list-style: none; }
  .steps li { display: flex; gap: .6em; }
  .steps span { flex: 1; min-width: 0; }
  .steps time { flex: none; font-size: .9em; font-variant-numeric: tabular-nums; }
  .step.live, .steps.live li:first-child { color: var(--text); }
  .step.live::before, .steps.live li:first-child::before { background: var(--accent); }

  .task-form { display: grid; grid-template-columns: minmax(0, 1fr); gap: .8em; }
  .task-form label { display: grid; grid-template-columns: minmax(0, 1fr); align-content: end; gap: .3em; font-size: .92em; font-weight: 600; }
  .task-form .control { font-weight: 400; text-overflow: ellipsis; }
  .task-form textarea { min-height: 4.2em; }
  .task-form:has(.pair) textarea { min-height: 8em; }
  .task-form .pair { grid-template-columns: repeat(auto-fit, minmax(12em, 1fr)); gap: .8em; }
  .task-form .primary { justify-self: end; min-width: 7em; }
  .card > .acts:not(:has(*)) { display: none; }
  .card > .acts { display: flex; flex-wrap: wrap; gap: .4em; }
  .acts > .act { display: contents; }
`;

import { type CSSResult, css } from 'lit';

// The element's dialog is the whole page here, and on a phone the whole screen. There is nothing to put it off for, and
// a link gives no grant. Once the page tells of the ending, the element's own notice of it would only repeat that.
export const linkStyles: CSSResult = css`
  body { max-width: 39em; margin: 0 auto; padding: 0 min(1.25em, 3vw) 6em; --askuser-backdrop: var(--page); }
  main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.6em; padding-top: clamp(2em, 12dvh, 7em); }
  main.notice { padding-top: clamp(.8em, 8dvh - 3em, 7em); }
  .outcome { display: grid; justify-items: center; gap: .5em; text-align: center; }
  .outcome .badge { width: 3.6em; height: 3.6em; margin-bottom: .4em; border-radius: 50%; background: color-mix(in srgb, var(--tone, var(--muted)) 13%, var(--surface)); color: var(--tone, var(--muted)); }
  .outcome svg { width: 2em; height: 2em; }
  .outcome .hint { font-size: 1em; }
  a { justify-self: center; padding: .8em; color: var(--accent); font-weight: 600; }
  .card { padding: .9em 1.1em; }
  ask-user::part(later), ask-user::part(grant), .told::part(tray) { display: none; }
  @media (max-width: 480px) and (min-height: 461px) {
    ask-user::part(dialog) { max-height: 100dvh; border: 0; border-radius: 0; }
    ask-user::part(body) { height: 100dvh; align-content: start; }
    ask-user::part(submit), ask-user::part(skip), ask-user::part(approve), ask-user::part(deny), ask-user::part(close) { flex: 1; min-height: 48px; }
  }
`;

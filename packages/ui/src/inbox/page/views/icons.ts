import { html, type TemplateResult } from 'lit';

const paths = {
  waiting: 'M3 13h5l1.5 3h5l1.5-3h5M3 13l2.8-8h12.4L21 13v6H3z',
  tasks: 'm3.5 7 1.7 1.7L8.5 5m-5 11 1.7 1.7L8.5 14M12 7h8.5M12 16h8.5',
  history: 'M12 7.5V12l3 2M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.5 8.5m0-4.5v4.5H8',
  grants: 'M11 13l9-9m-3 3 3 3M7.5 20.5a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  plus: 'M12 5v14M5 12h14',
  tick: 'm6 12.5 4 4 8-9',
};

export type Picture = keyof typeof paths;

export function picture(name: Picture): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[name]}></path></svg>`;
}

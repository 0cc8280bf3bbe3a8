// What the command's inbox shows of devices: how this browser can sign in, and the list in the settings.
import type { DeviceInfo } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { fillLabel, partsOf } from '../../../form/labels.ts';
import type { Device } from '../state/device.ts';
import type { Session } from '../state/session.ts';
import { relativeTime } from '../times.ts';
import type { Words } from '../words/en.ts';
import { renderTrouble } from './parts.ts';
import type { Scene } from './scene.ts';
import { renderTwoClicks } from './two-clicks.ts';

export function withCommands(sentence: string): unknown {
  return partsOf(sentence, {
    signIn: html`<code>askuser sign-in</code>`,
    signInWithToken: html`<code>askuser sign-in --token</code>`,
    reset: html`<code>askuser devices reset</code>`,
    trust: html`<code>--trust-local-callers</code>`,
  });
}

export function renderDeviceSignIn({ standing, failure }: Device, { device: words }: Words): TemplateResult {
  if (standing?.state === 'waiting') {
    return html`<section class="sign-in card">
      <h2><span role="alert">${words.waiting}</span></h2>
      <p class="check" dir="ltr">${standing.check}</p>
      <p>${words.compare}</p>
      <p class="hint">${withCommands(words.lost)}</p>
    </section>`;
  }
  return html`<section class="sign-in card">
    <h2><span role="alert">${words[failure ?? standing?.state ?? 'signedOut']}</span></h2>
    <p>${withCommands(failure === 'needsToken' ? words.howWithToken : words.how)}</p>
  </section>`;
}

export function renderDevices(scene: Scene, session: Session): unknown {
  const { device, token } = session;
  if (token || device?.standing?.state !== 'ready') return nothing;
  const { inbox, words } = scene;
  const remote = inbox.devices.want('', '', () => device.list());
  const all = remote.current ?? [];
  return html`<section class="devices" aria-labelledby="devices-title">
    <h2 id="devices-title" class="caption">${words.devices}</h2>
    ${renderTrouble(scene, remote)}
    <ul>${all.map((each) => renderDevice(scene, session, each, all.length === 1))}</ul>
  </section>`;
}

function renderDevice(
  scene: Scene,
  session: Session,
  { id, label, lastUsedAt }: DeviceInfo,
  isLast: boolean,
): TemplateResult {
  const { inbox, words, now, locale } = scene;
  const about = `device-${id}`;
  const isOwn = id === session.device?.id;
  const relative = relativeTime(new Date(Math.min(lastUsedAt, now)), now, locale);
  const beside = html`<p id=${about}><span class="name">${label}</span>
    <span class="hint">${isOwn ? words.thisBrowser : fillLabel(words.lastUsed, { relative })}</span></p>`;
  const run = (): void => void inbox.acts.run(id, session.endDevice(id));
  return html`<li>${renderTwoClicks(scene, { id, about, beside, words: words.endDevice, run })}
    ${isLast && inbox.acts.confirming === about ? html`<p class="hint" role="alert">${withCommands(words.lastDevice)}</p>` : nothing}</li>`;
}

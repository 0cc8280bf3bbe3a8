import { html, nothing, type TemplateResult } from 'lit';
import { askToNotify } from '../../../element/notify-permission.ts';
import { icon, inputOf } from '../../../element/view.ts';
import { preference, setPreference } from '../preferences.ts';
import { payloadOf } from '../sign-in.ts';
import type { Session } from '../state/session.ts';
import type { Words } from '../words/en.ts';
import { offeredLanguages } from '../words/index.ts';
import { renderDevices } from './devices.ts';
import { renderTabs } from './frame.ts';
import { picture } from './icons.ts';
import type { Scene } from './scene.ts';

export function renderHeader(
  session: Session,
  words: Words,
  scene: Scene | undefined,
  redraw: () => void,
): TemplateResult {
  const { connection, access, token, user, device } = session;
  const own = device?.standing?.state === 'ready' && !device.standing.picksName && device.standing.user;
  const name =
    access === 'granted' &&
    (session.inbox?.client.getState().profile?.displayName ?? user ?? payloadOf(token).name ?? own);
  return html`<header>
    <span class="badge">${icon('ask')}</span>
    <div class="who">
      <h1>${words.title}</h1>
      <p class="hint"><span class="connection ${connection}" role="status">${words[connection]}</span>${name ? html`<bdi>${name}</bdi>` : nothing}</p>
    </div>
    ${scene && renderTabs(scene)}
    <button class="quiet opener" popovertarget="settings" aria-label=${words.settings}>${picture('settings')}</button>
    <div id="settings" popover @toggle=${() => session.inbox?.devices.reload()}>${renderSettings(session, words, redraw)}${scene && renderDevices(scene, session)}</div>
  </header>`;
}

function renderSettings(session: Session, words: Words, redraw: () => void): TemplateResult {
  const choose = (...choice: Parameters<typeof setPreference>): void => {
    setPreference(...choice);
    redraw();
  };
  const toggle = (name: 'alerts' | 'shortcuts', isOn: boolean): TemplateResult => {
    const onChange = (event: Event): void => {
      const { checked } = inputOf(event);
      if (checked && name === 'alerts') askToNotify('desktop');
      choose(name, checked ? 'on' : 'off');
    };
    return html`<label class=${name}><input type="checkbox" .checked=${isOn} @change=${onChange}>${words[name]}</label>`;
  };
  const signOut = (): void => {
    if (!session.inbox?.hasUnsent || confirm(words.signOutUnsent)) session.signOut();
  };
  const chosen = preference('language');
  const languageOption = (tag: string): TemplateResult =>
    html`<option value=${tag} lang=${tag} .selected=${tag === chosen}>${nameOfLanguage(tag)}</option>`;
  return html`${
    session.access === 'granted'
      ? html`${toggle('alerts', preference('alerts') === 'on')}${toggle('shortcuts', preference('shortcuts') !== 'off')}
          <dl class="shortcuts">${words.keys.map(([keys, effect]) => html`<dt><kbd>${keys}</kbd></dt><dd>${effect}</dd>`)}</dl>`
      : nothing
  }
    <label>${words.language}<select class="control" @change=${(event: Event) => choose('language', inputOf(event).value)}>
      <option value="" .selected=${!chosen}>${words.automatic}</option>${offeredLanguages.map(languageOption)}
    </select></label>
    ${session.token ? html`<button class="quiet" popovertarget="settings" popovertargetaction="hide" @click=${signOut}>${words.signOut}</button>` : nothing}`;
}

/** In that language, so that someone who reads no other can find it. */
function nameOfLanguage(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(tag));
}

import { html, nothing, render } from 'lit';
import { Attention } from '../../element/attention.ts';
import { defineAskUser } from '../../element/define.ts';
import { loadAssumption, loadConversation, loadFields } from '../../element/on-demand.ts';
import { afterMove, keepingFocus } from './focus.ts';
import { onKey } from './keyboard.ts';
import { moveOn } from './moves.ts';
import { preference } from './preferences.ts';
import { payloadOf, takeFromAddress, watchStoredToken } from './sign-in.ts';
import { type Inbox, waitingIn } from './state/inbox.ts';
import { addressOf, currentPlace, go, type Place } from './state/place.ts';
import { Session } from './state/session.ts';
import { renderDeviceSignIn, withCommands } from './views/devices.ts';
import { renderColumns } from './views/frame.ts';
import { renderHeader } from './views/header.ts';
import { renderBreakers } from './views/notices.ts';
import { renderWarning } from './views/parts.ts';
import type { Scene } from './views/scene.ts';
import { renderSignIn } from './views/sign-in-form.ts';
import type { Words } from './words/en.ts';
import { currentWording, pageOptions } from './words/index.ts';

const session = new Session(redraw);
const attention = new Attention((question) => go({ view: 'waiting', question }));
/** The place that is on screen. */
let drawn: Place | undefined;
let titledIn: Words | undefined;
let isDue = false;

/** Any number of changes in one tick make one drawing. */
function redraw(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

function draw(): void {
  const inbox = session.access === 'granted' ? session.inbox : undefined;
  const { profile, displayNames } = inbox?.client.getState() ?? {};
  const wording = currentWording(profile?.locale, redraw);
  if (!wording) return;
  const { language, locale, words, labels } = wording;
  // Only then, because a hidden tab's title also holds a count.
  if (words !== titledIn) {
    titledIn = words;
    document.documentElement.lang = language;
    document.title = pageOptions.title ? words.title : `${words.title} · askuser`;
  }
  const scene: Scene | undefined = inbox && {
    ...{
      inbox,
      nameOf: (user) => displayNames?.[user] ?? user,
      words,
      labels,
      locale,
      place: settlePlace(inbox),
      now: inbox.client.now(),
    },
    isOffline: inbox.client.getState().connection !== 'open',
  };
  const page = html`${renderHeader(session, words, scene, redraw)}
    <main>${scene ? renderSignedIn(scene) : renderSignedOut(words)}</main>`;
  keepingFocus(() => render(page, document.body));
  if (scene) afterMove(drawn, scene.place);
  drawn = scene?.place;
  const ways = preference('alerts') === 'on' ? 'title desktop sound' : 'title';
  attention.update(inbox ? waitingIn(inbox.client.getState()) : [], ways, labels);
}

function renderSignedOut(words: Words): unknown {
  if (session.access === 'badUser') return html`<div class="alerts">${renderWarning(words.badUser)}</div>`;
  if (session.access !== 'refused') return nothing;
  const { device } = session;
  const isForDevices = device && (device.mode !== 'tokens' || device.standing?.state === 'waiting');
  return isForDevices ? renderDeviceSignIn(device, words) : renderSignIn(session, words);
}

function renderSignedIn(scene: Scene): unknown {
  const { words, labels } = scene;
  const dismiss = (): void => {
    session.refused = undefined;
    redraw();
  };
  const why = payloadOf(session.refused).isExpired ? words.linkExpired : words.linkRefused;
  return html`<div class="alerts">
      ${session.refused && renderWarning(why, '', html`<button @click=${dismiss}>${labels.dismiss}</button>`)}
      ${session.device?.mode === 'open' ? renderWarning(withCommands(words.openServer), '') : nothing}
      ${renderBreakers(scene)}
    </div>
    ${renderColumns(scene)}`;
}

/** Acts on whatever move the person has made since the last drawing, and gives the place to draw. */
function settlePlace(inbox: Inbox): Place {
  let place = currentPlace();
  if (drawn && addressOf(drawn) !== addressOf(place)) {
    if (drawn.view !== place.view) inbox.counts.visits++;
    inbox.acts.confirming = undefined;
    inbox.receipt = undefined;
  }
  // A link that has just been opened is in the address before the page hears of it, and must not be written over.
  const isLeaving = session.isTrying || /^#link|[#&](token|code)=/i.test(location.hash);
  if (!isLeaving) place = moveOn(inbox, place);
  // The open form looks after its own draft.
  inbox.justEnded.followDrafts((id) => inbox.live(id) !== undefined || id === place.question);
  return place;
}

function onAddress(): void {
  const [token, code] = [takeFromAddress('token'), takeFromAddress('code')];
  if (token) session.offer(token);
  else if (code) session.join(code);
  else if (!session.inbox && !session.isTrying) session.resume();
  redraw();
}

export function showInbox(): void {
  defineAskUser();
  // Now, since by the first question the page may be offline, or a newer server may have other files.
  void import('../../element/inline.ts');
  for (const load of [loadFields, loadConversation, loadAssumption]) load(redraw);
  addEventListener('hashchange', onAddress);
  watchStoredToken(() => session.resume());
  // Before the form, which keeps its keys to itself.
  addEventListener(
    'keydown',
    (event) => {
      if (!onKey(event)) return;
      event.preventDefault();
      redraw();
    },
    true,
  );
  // A row says whether its question has a draft, which a click in the form can change.
  for (const type of ['click', 'visibilitychange']) document.addEventListener(type, redraw);
  onAddress();
  setInterval(() => document.hidden || redraw(), 1000);
}

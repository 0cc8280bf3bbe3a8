import { html, type TemplateResult } from 'lit';
import { withNames } from '../../../element/view.ts';
import { partsOf } from '../../../form/labels.ts';
import { payloadOf, secretInLink } from '../sign-in.ts';
import type { Session } from '../state/session.ts';
import type { Words } from '../words/en.ts';

export function renderSignIn(session: Session, words: Words): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const pasted = (event.target as HTMLFormElement).querySelector('input')?.value.trim() ?? '';
    session.offer(secretInLink(pasted, 'token') ?? secretInLink(pasted, 'link') ?? pasted);
  };
  const commands = { serve: html`<code>askuser serve</code>`, token: html`<code>askuser token</code>` };
  // The field has no name, so that nothing could ever put it in a URL.
  return html`<form class="sign-in card" @submit=${submit}>
    <h2><span role="alert">${whyRefused(session, words)}</span></h2>
    <p class="hint">${partsOf(words.howToSignIn, commands)}</p>
    <label for="token" class="name">${words.tokenField}</label>
    <input id="token" class="control" type="password" autocomplete="off" required>
    <button class="primary">${words.signIn}</button>
  </form>`;
}

function whyRefused({ refused, token, user, isTrying }: Session, words: Words): unknown {
  if (isTrying) return words.connecting;
  if (!(refused ?? token)) return words.tokenMissing;
  if (payloadOf(refused ?? token).isExpired) return words.tokenExpired;
  return user ? withNames(words.tokenRefusedFor, { user }) : words.tokenRefused;
}

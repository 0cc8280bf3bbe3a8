import { AskUserElement } from './ask-user.ts';

/** Does nothing on a server, or where another copy of the library has registered the element. */
export function defineAskUser(): void {
  if (typeof document !== 'undefined' && globalThis.customElements && !customElements.get('ask-user'))
    customElements.define('ask-user', AskUserElement);
}

import type { ConnectionState } from '@askuser/client';
import { drafts } from '../../../controller/drafts.ts';
import { isSamePerson, payloadOf, storedToken, storeToken } from '../sign-in.ts';
import { Device } from './device.ts';
import { Inbox } from './inbox.ts';
import { endedIds } from './just-ended.ts';
import { taskDrafts } from './task-drafts.ts';

/** Who is signed in. A new token is tried first, and takes the place of the stored one only once the server has accepted it. */
export class Session {
  /** Undefined while the first token is on trial, and if the address names a user that cannot be one. */
  inbox: Inbox | undefined;
  token: string | undefined;
  /** The last token that was offered and refused. */
  refused: string | undefined;
  /** Once refused, the sign-in form stays through a dropped connection, until the server lets us in. */
  access: 'unknown' | 'granted' | 'refused' | 'badUser' = 'unknown';
  readonly user: string | undefined = new URLSearchParams(location.search).get('user')?.trim() || undefined;
  /** Only at the command's server. It serves where there is no token. */
  readonly device: Device | undefined = Device.ofThisPage(this.user, () => this.#update());
  readonly #onChange: () => void;
  #trial: { token: string; inbox: Inbox | undefined } | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get connection(): ConnectionState {
    if (this.device?.isShutOut) return 'unauthorized';
    return (this.#trial?.inbox ?? this.inbox)?.client.getState().connection ?? 'unauthorized';
  }

  get isTrying(): boolean {
    return this.#trial !== undefined;
  }

  /** Goes by the stored token, or with none by this device's key or the browser's cookie. */
  resume(): void {
    const token = this.device?.mode === 'devices' ? undefined : storedToken();
    if (this.#isSomeoneElse(token, this.token)) {
      eraseTab();
      // The address may hold the words of a search.
      history.replaceState(null, '', location.pathname + location.search);
    }
    this.#use(token, this.#connect(token));
  }

  offer(token: string): void {
    // The server would let it in, to an inbox that seems to hold only that link's question.
    if (payloadOf(token).questionId) {
      location.replace(`#link=${token}`);
      return;
    }
    this.#trial?.inbox?.close();
    this.refused = undefined;
    this.#trial = { token, inbox: this.#connect(token) };
    this.#onChange();
  }

  /** Takes the code of a sign-in link. */
  join(code: string): void {
    this.device?.join(code);
    if (this.access !== 'granted') this.resume();
  }

  async endDevice(id: string): Promise<void> {
    await this.device?.end(id);
    if (id !== this.device?.id) return this.inbox?.devices.reload();
    eraseTab();
    this.resume();
  }

  signOut(): void {
    this.#trial?.inbox?.close();
    [this.#trial, this.refused] = [undefined, undefined];
    storeToken(undefined);
    this.resume();
  }

  /** With no token before, a cookie may have let someone in. */
  #isSomeoneElse(token: string | undefined, before: string | undefined): boolean {
    return (before !== undefined || this.access === 'granted') && !isSamePerson(token, before);
  }

  #connect(token: string | undefined): Inbox | undefined {
    try {
      return new Inbox(token ?? this.device?.token, this.user, () => queueMicrotask(() => this.#update()));
    } catch (error) {
      console.error(error);
      this.access = 'badUser';
      return undefined;
    }
  }

  #use(token: string | undefined, inbox: Inbox | undefined): void {
    this.inbox?.close();
    [this.token, this.inbox] = [token, inbox];
    if (inbox) this.access = 'unknown';
    this.#onChange();
  }

  #update(): void {
    const trial = this.#trial;
    const verdict = trial?.inbox?.client.getState().connection;
    if (trial && verdict === 'open') {
      this.#trial = undefined;
      if (this.#isSomeoneElse(trial.token, this.token ?? storedToken())) eraseTab();
      storeToken(trial.token);
      this.#use(trial.token, trial.inbox);
    } else if (trial && verdict === 'unauthorized') {
      [this.#trial, this.refused] = [undefined, trial.token];
      trial.inbox?.close();
      if (!this.inbox) this.resume();
    }
    const connection = this.inbox?.client.getState().connection;
    if (connection === 'open') this.access = 'granted';
    else if (connection === 'unauthorized' || this.device?.isShutOut) this.access = 'refused';
    this.#onChange();
  }
}

/** Whoever uses this browser next must find nothing of what was typed or seen. */
function eraseTab(): void {
  for (const storage of [drafts, endedIds, taskDrafts]) for (const id of storage.ids()) storage.delete(id);
}

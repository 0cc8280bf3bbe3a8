import {
  type AccessMode,
  AskUserError,
  DEFAULT_NAME,
  type DeviceIdentity,
  type DeviceInfo,
  type DeviceStanding,
  greetServer,
  ifPossible,
  isAskUserError,
  joinAsDevice,
  toError,
} from '@askuser/core';
import { del, get, set } from 'idb-keyval';
import { ownFolder } from '../own-server.ts';

// In the origin's own storage, because every port of a host gets its cookies.
const storageKey = 'askuser.device';

/** This browser as a device of the command's server. */
export class Device {
  /** As the page was served, and then as the server has last said. */
  mode: AccessMode;
  /** Undefined while this browser has no key. */
  standing: DeviceStanding | undefined;
  id: string | undefined;
  /** Why the last sign-in link did not work. */
  failure: 'usedLink' | 'needsToken' | 'noStorage' | 'unreachable' | undefined;
  readonly #user: string | undefined;
  readonly #onChange: () => void;
  #joining: Promise<void> | undefined;

  /** Undefined in an inbox that an app serves, and at an address that is not this machine's. */
  static ofThisPage(user: string | undefined, onChange: () => void): Device | undefined {
    const mode = document.querySelector<Element & { content: AccessMode }>('meta[name=askuser-access]')?.content;
    // Another account can listen on ::1 beside the server, and `localhost` may lead there.
    if (mode === 'devices' && location.hostname === 'localhost')
      location.replace(location.href.replace('localhost', '127.0.0.1'));
    return mode && /^(127[\d.]+|\[::1\])$/.test(location.hostname) ? new Device(mode, user, onChange) : undefined;
  }

  constructor(mode: AccessMode, user: string | undefined, onChange: () => void) {
    this.mode = mode;
    this.#user = user;
    this.#onChange = onChange;
  }

  /** It has a key that the server does not take, or not yet. */
  get isShutOut(): boolean {
    return this.mode === 'devices' && this.standing !== undefined && this.standing.state !== 'ready';
  }

  /** For each connection. The client's retries are also how a browser that waits learns that it has been approved. */
  readonly token = async (): Promise<string | undefined> => {
    await this.#joining;
    const standing = await this.#greet();
    // Whatever has the port has not proved itself, so it gets no connection, and none of the person's answers.
    if (this.isShutOut) throw new AskUserError('unauthorized', 'This browser is not signed in.');
    return standing?.state === 'ready' ? standing.token : undefined;
  };

  join(code: string): void {
    this.failure = undefined;
    this.#joining = this.#join(code).catch((error: unknown) => {
      if (isAskUserError(error, 'unauthorized')) this.failure = 'usedLink';
      else if (isAskUserError(error, 'forbidden')) this.failure = 'needsToken';
      else this.failure = 'unreachable';
    });
  }

  async list(): Promise<DeviceInfo[]> {
    return ((await post('devices/list', {}, await this.token())) as { items: DeviceInfo[] }).items;
  }

  async end(id: string): Promise<void> {
    await post('devices/revoke', { id }, await this.token());
    if (id === this.id) await del(storageKey);
  }

  async #join(code: string): Promise<void> {
    const state = (await this.#greet())?.state;
    if (state === 'ready' || state === 'waiting') return;
    // Tried first: a first device that could not keep its key would lock the person out.
    try {
      await set(storageKey, undefined);
    } catch {
      this.failure = 'noStorage';
      return;
    }
    await set(storageKey, await joinAsDevice(post, code));
  }

  async #greet(): Promise<DeviceStanding | undefined> {
    // Read each time, since another tab may have signed in or out.
    // Where site data is blocked, some browsers reject and others throw at once.
    const identity = await ifPossible(() => get<DeviceIdentity>(storageKey))?.catch(() => undefined);
    const standing = identity && (await greetServer(post, identity));
    [this.id, this.standing] = [identity?.id, standing];
    if (standing?.state === 'ready') {
      this.mode = standing.mode;
      const user = this.#user ?? DEFAULT_NAME;
      // A name that is not valid is for the client to report.
      if (standing.picksName && user !== standing.user)
        await post('devices/name', { user }, standing.token).catch(() => {});
    }
    this.#onChange();
    return standing;
  }
}

async function post(route: string, body: object, token?: string): Promise<unknown> {
  const response = await fetch(new URL(`local/${route}`, ownFolder), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  });
  const reply = await response.json();
  if (!response.ok) throw toError(reply.error);
  return reply;
}

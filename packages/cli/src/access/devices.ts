// The devices that are signed in: who they are at each call, and their end.
import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import {
  AskUserError,
  DEFAULT_NAME,
  type DeviceInfo,
  deviceIdIn,
  type HelloReply,
  isSignedByDevice,
  proofForDevice,
} from '@askuser/core';
import { AnyNameCaller, apiOf, type Identify } from '@askuser/server/local';
import type { DoorState } from './door-state.ts';
import type { AccessRecord, StoredDevice } from './record.ts';

/** How late a device's last use may be noted, so that its calls do not each cost a commit. */
const useNotedWithinMs: number = 10 * 60_000;

export class Devices {
  readonly #door: DoorState;
  /** What devices sign. It goes with this server, and so do their tokens. */
  readonly #challenge = randomBytes(32).toString('hex');
  readonly #endings = new EventEmitter().setMaxListeners(0);

  constructor(door: DoorState) {
    this.#door = door;
  }

  /** Undefined if the token is not a device's. */
  identifyBy(token: string | undefined): Identify | undefined {
    const id = deviceIdIn(token);
    if (token === undefined || id === undefined) return undefined;
    return async () => {
      const { record, device } = await this.#find(id);
      if (!device || !(await isSignedByDevice(token, device.publicKey, this.#challenge)))
        throw new AskUserError('unauthorized', 'This device is not signed in. "askuser sign-in" prints a link.');
      await this.#noteUse(device, device.user);
      const { user: name, tenant, agents } = device;
      const person = record.hasServedTokens ? { name, tenant, agents } : undefined;
      return new AnyNameCaller({ id, person, watch: (onEnded) => this.#watch(id, onEnded) });
    };
  }

  /** Undefined if there is no such device. Anyone may call this, since the reply lets nobody in. */
  async hello(id: string, nonce: string): Promise<HelloReply | undefined> {
    const { record, device } = await this.#find(id);
    if (!device) return undefined;
    const proof = await proofForDevice(device.serverSecret, nonce, this.#challenge);
    return {
      state: 'ready',
      challenge: this.#challenge,
      proof,
      mode: this.#door.mode,
      user: device.user,
      picksName: !record.hasServedTokens,
    };
  }

  /** The server's own questions go to the name that a device last picked, so that its person sees them. */
  async pickName(id: string, user: string): Promise<void> {
    const { record, device } = await this.#find(id);
    if (device && !record.hasServedTokens && !(await this.#isRevoked({ ...device, user })))
      await this.#noteUse(device, user);
  }

  /** It also clears out those of people who have been revoked. */
  async list(): Promise<readonly StoredDevice[]> {
    const { records } = this.#door;
    for (const device of (await records.read()).devices)
      if (await this.#isRevoked(device)) await this.revoke(device.id);
    return (await records.read()).devices;
  }

  async revoke(id: string): Promise<void> {
    await this.#door.records.change((record) => {
      const devices = record.devices.filter((device) => device.id !== id);
      return devices.length < record.devices.length ? { ...record, devices, wasEverOwned: true } : undefined;
    });
    this.#endings.emit(id);
  }

  #watch(id: string, onEnded: () => void): () => void {
    this.#endings.on(id, onEnded);
    return () => void this.#endings.off(id, onEnded);
  }

  async #find(id: string): Promise<{ record: AccessRecord; device: StoredDevice | undefined }> {
    const record = await this.#door.records.read();
    const device = record.devices.find((each) => each.id === id && each.port === this.#door.port);
    return { record, device: device && !(await this.#isRevoked(device)) ? device : undefined };
  }

  async #isRevoked({ user, tenant = DEFAULT_NAME, createdAt }: StoredDevice): Promise<boolean> {
    return createdAt <= ((await apiOf(this.#door.server).revokedAt({ user, tenant })) ?? Number.NEGATIVE_INFINITY);
  }

  async #noteUse(device: StoredDevice, user: string): Promise<void> {
    const lastUsedAt = Date.now();
    if (user === device.user && Math.abs(lastUsedAt - device.lastUsedAt) < useNotedWithinMs) return;
    await this.#door.records.change((record) => ({
      ...record,
      devices: record.devices.map((each) => (each.id === device.id ? { ...each, user, lastUsedAt } : each)),
    }));
  }
}

export function toInfo({ id, label, user, createdAt, lastUsedAt }: StoredDevice): DeviceInfo {
  return { id, label, user, createdAt, lastUsedAt };
}

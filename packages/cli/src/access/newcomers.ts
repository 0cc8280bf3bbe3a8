// Devices that have used a sign-in code. The first is trusted, and each later one waits for an approval.
import { randomInt } from 'node:crypto';
import { AskUserError, DEFAULT_NAME, type HelloReply, messageOf } from '@askuser/core';
import { tell } from '../output.ts';
import type { Invitation } from './codes.ts';
import type { Owner, Verdict } from './owner.ts';
import { type AccessRecord, hasOwner, type Records, type StoredDevice } from './record.ts';

const waitMs: number = 10 * 60_000;
/** So that a program which keeps signing in cannot bury the inbox. The newest is the one that a person may be waiting on. */
const mostWaiting = 3;
const mostRefusalsKept = 100;

export class Newcomers {
  readonly #records: Records;
  readonly #owner: Owner;
  readonly #waiting = new Map<string, { check: string; giveUp: AbortController }>();
  readonly #refused = new Set<string>();

  constructor(records: Records, owner: Owner) {
    this.#records = records;
    this.#owner = owner;
  }

  /** Resolves once the device is either trusted or waiting. */
  async admit(device: StoredDevice, { hasToken }: Invitation): Promise<void> {
    const record = await this.#records.change((before) =>
      needsApproval(before, device, hasToken) ? undefined : withDevice(before, device),
    );
    if (record.devices.some(({ id }) => id === device.id)) return;

    const [oldest] = this.#waiting.values();
    if (this.#waiting.size >= mostWaiting) oldest?.giveUp.abort();
    this.#seekApproval(device, record)
      .catch((error: unknown) => tell(`A new device could not be approved: ${messageOf(error)}`))
      .then((verdict) => {
        this.#waiting.delete(device.id);
        if (verdict !== 'approved') this.#noteRefusal(device.id);
      });
  }

  /** Undefined for one that is neither waiting nor lately refused. */
  standingOf(id: string): HelloReply | undefined {
    const check = this.#waiting.get(id)?.check;
    if (check !== undefined) return { state: 'waiting', check };
    return this.#refused.has(id) ? { state: 'refused' } : undefined;
  }

  /** For one that has stopped waiting, so that its approval leaves the inbox. */
  withdraw(id: string): void {
    this.#waiting.get(id)?.giveUp.abort();
  }

  async #seekApproval(device: StoredDevice, record: AccessRecord): Promise<Verdict> {
    const check = String(randomInt(1e6)).padStart(6, '0');
    const giveUp = new AbortController();
    this.#waiting.set(device.id, { check, giveUp });
    const { label, user, tenant } = device;
    const verdict = await this.#owner.ask({
      question: `Let a new device answer for you? It must show the code ${check}.`,
      context: `${label} asks to sign in. If you did not just open a sign-in link or run "askuser answer", deny this: an agent may be trying to approve its own requests.`,
      action: { name: 'sign_in', input: { device: label, code: check, ...(user !== DEFAULT_NAME && { user }) } },
      // Among an operator's people, nobody vouches for another.
      ...(record.hasServedTokens ? { users: [user], tenant } : { users: this.#owner.namesIn(record) }),
      workflow: 'devices',
      waitMs,
      signal: giveUp.signal,
    });
    if (verdict === 'approved') await this.#records.change((before) => withDevice(before, device));
    return verdict;
  }

  #noteRefusal(id: string): void {
    const [oldest = ''] = this.#refused.add(id);
    if (this.#refused.size > mostRefusalsKept) this.#refused.delete(oldest);
  }
}

/** On an operator's database each person has a first device of their own, and it needs their token. */
export function requireMayJoin(record: AccessRecord, { user, tenant, hasToken }: Invitation): void {
  if (!record.hasServedTokens || hasToken || hasDeviceOf(record, { user, tenant })) return;
  throw new AskUserError(
    'forbidden',
    'This database has been served with signed tokens, so a person\'s first device needs one. Give theirs from "askuser token user NAME" as ASKUSER_TOKEN, or start afresh with "askuser devices reset".',
  );
}

function needsApproval(record: AccessRecord, device: StoredDevice, hasToken: boolean): boolean {
  return record.hasServedTokens ? !hasToken || hasDeviceOf(record, device) : hasOwner(record);
}

function hasDeviceOf({ devices }: AccessRecord, { user, tenant }: Pick<StoredDevice, 'user' | 'tenant'>): boolean {
  return devices.some((each) => each.user === user && each.tenant === tenant);
}

function withDevice(record: AccessRecord, device: StoredDevice): AccessRecord {
  return {
    ...record,
    devices: [...record.devices, device],
    wasEverOwned: record.wasEverOwned || device.pid === undefined,
  };
}

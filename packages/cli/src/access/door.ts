// Who gets in while one server listens, and the approvals that it asks for meanwhile.
import { existsSync } from 'node:fs';
import { type AccessMode, AskUserError, DAY_MS, DEFAULT_NAME, messageOf } from '@askuser/core';
import type { AskUserServer, Authenticate, Principal, SignedTokens } from '@askuser/server';
import { apiOf, type Identify, OWN_AGENT } from '@askuser/server/local';
import { secretPath } from '../data/data-folder.ts';
import { openTokens } from '../data/tokens.ts';
import { formatDuration } from '../duration.ts';
import { tell } from '../output.ts';
import type { Invitation } from './codes.ts';
import { Devices } from './devices.ts';
import type { DoorOptions, DoorState } from './door-state.ts';
import { guardDatabase } from './guarded-database.ts';
import { Newcomers } from './newcomers.ts';
import { Owner, type OwnQuestion, type Verdict } from './owner.ts';
import { type AccessRecord, freshRecord, guardsWays, hasOwner, type Records, recordsIn } from './record.ts';
import type { Way } from './ways.ts';

const RESET_WAIT_MS: number = 10 * 60_000;

export class Door implements DoorState {
  readonly options: DoorOptions;
  readonly mode: AccessMode;
  readonly records: Records;
  readonly devices: Devices;
  readonly newcomers: Newcomers;
  server!: AskUserServer;
  /** 0 until the server listens. */
  port = 0;
  readonly #owner: Owner;
  #tokens: SignedTokens | undefined;
  #isGuarded: boolean | undefined;
  #askedFor: { ids: string; withdraw: AbortController } | undefined;

  constructor(options: DoorOptions) {
    const { settings, store } = options;
    this.options = options;
    this.mode = settings.hasTokens ? 'tokens' : settings.trustLocalCallers ? 'open' : 'devices';
    this.#tokens = settings.hasTokens ? openTokens(settings.dataDir) : undefined;
    this.records = recordsIn(store, (record) => this.#guard(record));
    this.devices = new Devices(this);
    this.#owner = new Owner(this);
    this.newcomers = new Newcomers(this.records, this.#owner);
  }

  /** For the server's option of this name. */
  get authenticate(): Authenticate | undefined {
    return this.mode === 'tokens' ? ({ token }) => this.#holderOf(token) : undefined;
  }

  /** A device; or, where signed tokens make no person, an agent or auditor that has one. */
  identifyBy(token: string | undefined): Identify | undefined {
    const device = this.devices.identifyBy(token);
    if (device || this.mode !== 'devices' || !token?.startsWith('eyJ')) return device;
    return async () => {
      const holder = await this.#holderOf(token);
      if (holder && holder.role !== 'user') return holder;
      const problem = holder
        ? 'A signed token makes a person only on a server that has --public-url, an outside --host or ASKUSER_TOKEN_SECRET. Here a person signs in with "askuser sign-in".'
        : 'The token was refused. It may have expired.';
      throw new AskUserError('unauthorized', problem);
    };
  }

  /** Call it before the server listens, so that nobody is served by a record that does not yet say how. */
  async prepare(server: AskUserServer): Promise<void> {
    this.server = server;
    await this.options.store.open();
    await this.records.change((record) =>
      this.mode === 'tokens' && !record.hasServedTokens ? { ...record, hasServedTokens: true } : undefined,
    );
    await this.#owner.withdrawEarlier();
  }

  async onListening(port: number): Promise<void> {
    this.port = port;
    await this.records.change(() => undefined);
  }

  /** Whom a sign-in code would be for. Throws `unauthorized` for a token that is not a person's. */
  async invitationFor(user: string | undefined, token: string | undefined): Promise<Invitation> {
    if (token === undefined) return { user: user ?? this.options.settings.user, hasToken: false };
    const holder = await this.#holderOf(token);
    if (holder?.role !== 'user') throw new AskUserError('unauthorized', "The token was refused, or is not a user's.");
    await apiOf(this.server).identify(() => holder);
    if (user !== undefined && user !== holder.name)
      throw new AskUserError('forbidden', `The token is for ${JSON.stringify(holder.name)}. Leave --user out.`);
    const { name, tenant, agents } = holder;
    return { user: name, tenant: tenant === DEFAULT_NAME ? undefined : tenant, agents, hasToken: true };
  }

  /** Asks once for all of them, and takes back an earlier question about others. */
  askFor(held: readonly Way[]): void {
    const ids = held.map(({ id }) => id).join();
    if (ids === this.#askedFor?.ids) return;
    this.#askedFor?.withdraw.abort();
    const asked = { ids, withdraw: new AbortController() };
    this.#askedFor = held.length > 0 ? asked : undefined;
    if (held.length === 0) return;
    this.#seekApproval(held, asked.withdraw.signal)
      .catch((error: unknown) => tell(`The new settings are not in force: ${messageOf(error)}`))
      .then(() => {
        if (this.#askedFor === asked) this.#askedFor = undefined;
      });
  }

  /** Whether the ways that are held back are being asked about now. */
  get isAsking(): boolean {
    return this.#askedFor !== undefined;
  }

  /**
   * Resolves with whether it was done. The wait is a question of this server's, so it counts only if the server runs all
   * through it, and can be refused all that time.
   */
  async reset(signal: AbortSignal): Promise<boolean> {
    const record = await this.records.read();
    if (hasOwner(record) || record.hasServedTokens) {
      if (this.options.longestTimeoutMs < RESET_WAIT_MS) {
        const cap = formatDuration(this.options.longestTimeoutMs);
        throw new AskUserError(
          'invalid',
          `A reset must be open to refusal for 10m, and this server allows ${cap}. Start it with no --timeout.`,
        );
      }
      const verdict = await this.#owner.ask({
        question: 'Sign out every device, and trust the next one that signs in?',
        context:
          'Someone ran "askuser devices reset" on this machine. It goes ahead in ten minutes unless you deny it. If that was not you, deny it: an agent may be trying to approve its own requests.',
        action: { name: 'reset_devices', input: { devices: record.devices.map(({ label }) => label) } },
        users: this.#owner.namesIn(record),
        workflow: 'reset',
        waitMs: RESET_WAIT_MS,
        signal,
      });
      if (verdict === 'refused') return false;
    }
    for (const { id } of await this.devices.list()) await this.devices.revoke(id);
    await this.records.change(() => ({ ...freshRecord, hasServedTokens: this.mode === 'tokens' }));
    return true;
  }

  /**
   * Whether signing this name out, or one of its devices, would leave the owner less able to refuse a reset. An operator's
   * people are ended at once, since whoever runs that server decides who may answer.
   */
  async guards(user: string): Promise<boolean> {
    const record = await this.records.read();
    return guardsWays(record) && this.#owner.namesIn(record).includes(user);
  }

  /** A gated agent could otherwise sign everyone out, and then reset unopposed. So this is no easier than a reset. */
  async allowsSignOut(question: Pick<OwnQuestion, 'question' | 'action' | 'signal'>): Promise<boolean> {
    const verdict = await this.askOwner({
      ...question,
      context:
        'Someone ran a command on this machine. It goes ahead in ten minutes unless you deny it. If that was not you, deny it: an agent may be trying to approve its own requests.',
      workflow: 'reset',
      waitMs: RESET_WAIT_MS,
    });
    return verdict === 'approved' || (verdict === 'unanswered' && this.options.longestTimeoutMs >= RESET_WAIT_MS);
  }

  async askOwner(question: Omit<OwnQuestion, 'users'>): Promise<Verdict> {
    return this.#owner.ask({ ...question, users: this.#owner.namesIn(await this.records.read()) });
  }

  /** Whether the token was signed for the server's own agent, as only someone with the secret can have done. */
  async isOperator(token: unknown): Promise<boolean> {
    const holder = typeof token === 'string' ? await this.#tokens?.authenticate({ token }) : undefined;
    return holder?.role === 'agent' && holder.name === OWN_AGENT;
  }

  close(): Promise<void> {
    return this.#owner.close();
  }

  async #seekApproval(held: readonly Way[], signal: AbortSignal): Promise<void> {
    const verdict = await this.#owner.ask({
      question: held.length === 1 ? 'Allow a new way to answer for you?' : 'Allow new ways to answer for you?',
      context:
        'The server was given new settings, and runs without these until you approve. If that was not you, deny this: an agent may be trying to approve its own requests.',
      action: { name: 'allow_to_answer', input: { who: held.map(({ words }) => words).join('\n') } },
      users: this.#owner.namesIn(await this.records.read()),
      workflow: 'settings',
      waitMs: DAY_MS,
      signal,
    });
    if (verdict !== 'approved') return;
    await this.records.change((record) => ({ ...record, ways: [...record.ways, ...held.map(({ id }) => id)] }));
    await this.options.reload();
  }

  /** Nobody can have a signed token until there is a secret, and a stranger's try must not make one. */
  async #holderOf(token: string | undefined): Promise<Principal | null> {
    const { dataDir } = this.options.settings;
    this.#tokens ??= existsSync(secretPath('token', dataDir)) ? openTokens(dataDir) : undefined;
    const holder = await this.#tokens?.authenticate({ token });
    return holder && !(holder.role === 'agent' && holder.name === OWN_AGENT) ? holder : null;
  }

  /** Whenever the record changes, the port's guard follows it. */
  #guard(record: AccessRecord): void {
    if (this.port === 0 || this.#isGuarded === guardsWays(record)) return;
    this.#isGuarded = guardsWays(record);
    guardDatabase(this.port, this.#isGuarded ? this.options.settings : undefined);
  }
}

// Real servers on a real store, with faults put in between, and a journal of every commit that took effect.
import { AskUserError, localTransport } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { createLocalServer } from '../support/server.ts';
import { limits } from './reference.ts';

const outage = () => new AskUserError('unavailable', 'A fault that the test put in.');

/** A manual clock that can also jump, leaving its timers behind as a stalled process would. */
function jumpingClock() {
  const timers = manualClock(1_900_000_000_000);
  let jumpedTo = 0;
  const now = () => Math.max(timers.now(), jumpedTo);
  return {
    ...timers,
    now,
    // The servers must manage with their own timers and polls, as in real time.
    beforeAdvance: undefined,
    jumpTo(at) {
      jumpedTo = at;
    },
    runTo: (at) => timers.advance(at - timers.now()),
  };
}

export class Cluster {
  clock = jumpingClock();
  /** The commits of each scope, in the order of their revisions. */
  journal = new Map();
  commits = 0;
  nodes = [];
  watchers = 0;
  hasFaults = false;
  #dice;
  #openStore;
  #notifications;
  #count;
  #isPlainStore;
  #serverOptions;

  /** `notifications` is the share of them that arrive. `count` is told of each fault. A plain store has nothing optional. */
  constructor({ openStore, dice, notifications, count, isPlainStore, serverOptions }) {
    this.#serverOptions = serverOptions;
    this.#isPlainStore = isPlainStore;
    [this.#openStore, this.#dice, this.#notifications, this.#count] = [openStore, dice, notifications, count];
  }

  async start(index) {
    const node = { store: this.#openStore(), isDead: false };
    const store = this.#withFaults(node);
    node.server = createLocalServer({
      store,
      clock: this.clock,
      limits: { ...limits, pollMs: 25 },
      ...this.#serverOptions,
    });
    await node.server.sweep();
    this.nodes[index] = node;
  }

  /** Starts again each server that has crashed, and then lets all of them finish what is due. */
  async settle() {
    this.hasFaults = false;
    for (const [index, node] of this.nodes.entries()) {
      if (!node.isDead) continue;
      this.#count('restart');
      await node.server.close();
      await this.start(index);
    }
    await this.clock.runTo(this.clock.now());
    // Twice, because a sweep that began under faults may still be failing.
    for (let turn = 0; turn < 2; turn++) for (const { server } of this.nodes) await server.sweep();
  }

  /** Every row in the store, as it is there and not as the journal has it. */
  async rows() {
    const read = (scope) => this.nodes[0].store.read(scope, { since: 0, ids: [], keys: [] });
    return (await Promise.all([...this.journal.keys()].map(read))).flatMap(({ rows }) => rows);
  }

  /** Each connection goes to any one of the servers, as behind a load balancer. */
  connect(who) {
    return localTransport(this.#dice.pick(this.nodes).server, who).connect();
  }

  /** Sends one command, and gives its result. Undefined if the caller cannot tell what became of it. */
  async send(who, operation, input) {
    const connection = this.connect(who);
    const reply = await connection.call('batch', { role: who.role, commands: [[operation, input]] }).catch((error) => {
      if (error.code !== 'unavailable') throw error;
    });
    connection.close();
    const [result] = reply?.results ?? [];
    return !result || result.error?.code === 'unavailable' || this.strikes('lost reply', 0.08) ? undefined : result;
  }

  /** Whether a fault of this kind strikes now. */
  strikes(fault, probability) {
    const strikes = this.hasFaults && this.#dice.chance(probability);
    if (strikes) this.#count(fault);
    return strikes;
  }

  #withFaults(node) {
    const { store } = node;
    const failIf = (fault) => {
      node.isDead ||= this.strikes('crash', 0.01);
      if (node.isDead || this.strikes(fault, 0.04)) throw outage();
    };
    const failing =
      (method) =>
      async (...args) => {
        if (node.isDead || this.strikes('failed read', 0.02)) throw outage();
        return store[method](...args);
      };
    const passedOn = ['read', 'get', 'list', 'poll', 'settleMessages', 'purge', 'count'];
    if (!this.#isPlainStore) passedOn.push('changes', 'scopeOf', 'getBlob', 'findAbout', 'scopes');
    return {
      guardsKeys: this.#isPlainStore ? undefined : store.guardsKeys,
      keepsBlobs: () => !this.#isPlainStore,
      erases: () => !this.#isPlainStore,
      ...Object.fromEntries(passedOn.map((method) => [method, failing(method)])),
      open: () => store.open(),
      close: () => store.close(),
      // The wait after a failed delivery counts as over, or the clock would have to move before the servers settle.
      takeMessages: (query) => failing('takeMessages')({ ...query, now: query.now + 60_000 }),
      commit: async (scope, commit) => {
        // The memory store never yields between a read and a commit, so its servers would never collide.
        if (this.hasFaults && this.#dice.chance(0.5)) await new Promise(setImmediate);
        failIf('commit that fails');
        const outcome = await store.commit(scope, commit);
        if (outcome === 'ok') this.#record(scope, commit);
        else this.#count('conflict');
        failIf('commit that works, and seems to fail');
        return outcome;
      },
      watch: (wake) => {
        const stop = store.watch((change) => this.#dice.chance(this.#notifications) && wake(change));
        this.watchers++;
        return () => {
          this.watchers--;
          stop();
        };
      },
    };
  }

  #record(scope, { caller, rev, time, rows }) {
    const commits = [...(this.journal.get(scope) ?? []), { rev, time, records: rows.map(({ data }) => data) }];
    this.journal.set(
      scope,
      commits.sort((a, b) => a.rev - b.rev),
    );
    // A server notes its connected workers whenever it polls, whatever commands it is given.
    if (caller !== 'workers') this.commits++;
  }
}

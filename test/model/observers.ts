// Who looks on while the commands run: a feed for every principal, and real clients that wait for endings.
import { setTimeout as sleep } from 'node:timers/promises';
import { AskUserError, createAgentClient } from 'askuser/client';
import { principalOf, principals } from './commands.ts';
import { demand } from './invariants.ts';
import { isOpen, queueOf } from './reference.ts';
import { secretKey } from './secrets.ts';

const patienceMs = Number(process.env.MODEL_PATIENCE_MS ?? 20_000);
const namesOf = (role) => [...new Set(principals.filter((who) => who.role === role).map(({ name }) => name))];
const signatureOf = (records) =>
  records
    .map(({ id, version = 0 }) => `${id}@${version}`)
    .sort()
    .join();

export async function becomesTrue(condition) {
  const giveUpAt = Date.now() + patienceMs;
  while (!(await condition())) {
    if (Date.now() > giveUpAt) return false;
    await sleep(3, undefined, { ref: false });
  }
  return true;
}

/** A bare subscription, so that no client's tidying can hide a fault in what the server sends. */
export class Subscriber {
  #cluster;
  #who;
  #see;
  #connection;
  #view = new Map();
  #unchecked = [];
  /** For each scope, the earliest commit that the last view can have been. */
  #positions = new Map();
  /** The last version of each task that was shown, or Infinity once it has gone. */
  #taskVersions = new Map();

  constructor(cluster, who, see) {
    [this.#cluster, this.#who, this.#see] = [cluster, who, see];
  }

  /** Subscribes, unless it still is. */
  stayConnected() {
    if (this.#connection) return;
    const isUser = this.#who.role === 'user';
    const input = isUser ? {} : { users: namesOf('user'), targets: namesOf('agent'), serving: true };
    this.#connection = this.#cluster.connect(this.#who);
    this.#connection.subscribe(isUser ? 'userFeed' : 'agentFeed', input, {
      onData: (event) => this.#onEvent(event),
      onError: () => this.close(),
    });
  }

  close() {
    this.#connection?.close();
    this.#connection = undefined;
  }

  #onEvent({ snapshot, open = {}, questions = [], tasks = [], work }) {
    const who = this.#who;
    const stillOpen = Object.entries(open).map(([id, version]) => ({ id, version, status: 'pending' }));
    for (const seen of [...stillOpen, ...questions, ...tasks]) this.#see({ who, verb: 'get', seen });
    for (const seen of work?.changed ?? []) this.#see({ who, verb: 'claim', seen });
    if (who.role !== 'user') return;
    if (snapshot) this.#view.clear();
    for (const record of [...questions, ...tasks]) {
      if (isOpen(record))
        this.#view.set(record.id, { ...record, tenant: who.tenant, kind: record.to ? 'task' : 'question' });
      else this.#view.delete(record.id);
    }
    this.#unchecked.push([...this.#view.values()]);
  }

  #ownOf(records) {
    const { role, tenant, name } = this.#who;
    const isOwn = (record) => record.tenant === tenant && record.user === name && record.show !== 'nothing';
    return role === 'user' ? records.filter(isOwn) : [];
  }

  /** `histories` has, for each queue, its open records after each commit. */
  checkViews(histories, hasLargeItems) {
    for (const view of this.#unchecked.splice(0)) {
      // One commit's large questions fill several events, and are read as each is sent. So they are checked as tasks are.
      if (hasLargeItems) {
        this.#checkTasks(view, new Map(histories));
        continue;
      }
      this.#checkTasks(
        view.filter(({ kind }) => kind === 'task'),
        new Map(histories),
      );
      for (const [queue, history] of histories) {
        if (history.flat()[0]?.kind === 'task') continue;
        const shown = signatureOf(view.filter((record) => queueOf(record) === queue));
        const from = this.#positions.get(queue) ?? 0;
        const position = history.findIndex((open, index) => index >= from && signatureOf(this.#ownOf(open)) === shown);
        demand(6, position >= 0, 'a view went back, or is no committed revision.', { who: this.#who, queue, shown });
        this.#positions.set(queue, position);
      }
    }
  }

  /** A user's tasks come from many scopes, which the server need not follow, so each is checked by itself. */
  #checkTasks(tasks, histories) {
    for (const task of tasks) {
      const { id, version = 0 } = task;
      const wasCommitted = histories
        .get(queueOf(task))
        ?.some((open) => open.some((each) => each.id === id && Math.floor(each.version ?? 0) === Math.floor(version)));
      demand(6, wasCommitted, 'a task was shown as it never was.', task);
      demand(6, version >= (this.#taskVersions.get(id) ?? 0), 'a task went back.', task);
      this.#taskVersions.set(id, version);
    }
    for (const id of this.#taskVersions.keys())
      if (!tasks.some((task) => task.id === id)) this.#taskVersions.set(id, Infinity);
  }

  async checkConverges(records) {
    const open = this.#ownOf(records.filter(isOpen));
    const expected = signatureOf(open);
    // A server may note a worker at any poll, and that raises the fraction of each waiting task's version.
    const isShown = ({ id, version = 0 }) => {
      const shown = this.#view.has(id) ? (this.#view.get(id).version ?? 0) : -1;
      return shown >= version && Math.floor(shown) === Math.floor(version);
    };
    const converges = await becomesTrue(() => {
      this.stayConnected();
      return this.#view.size === open.length && open.every(isShown);
    });
    demand(6, converges, 'a view did not catch up with the store.', {
      who: this.#who,
      expected,
      view: [...this.#view.keys()],
    });
  }
}

/** Real agent clients, whose replies are lost like anyone's, and who wait for records that the commands made. */
export class Waiters {
  #cluster;
  #see;
  #clients = new Map();
  #waiting = new Set();

  constructor(cluster, see) {
    [this.#cluster, this.#see] = [cluster, see];
  }

  waitFor({ id, kind, tenant, agent, from }, onTrueEnding) {
    const who = principalOf(tenant, agent ?? from);
    const client = this.#clientOf(who);
    const wait = { id };
    this.#waiting.add(wait);
    const ending =
      kind === 'question'
        ? client.questions.wait(id).then((answer) => ({ status: 'answered', answer }))
        : client.tasks.wait(id).then((result) => ({ status: 'completed', result }));
    ending
      // With the clock far past the deadline, one outage is enough for a client to give up.
      .catch(({ code, status = code }) => (code === 'unavailable' ? undefined : { status }))
      .then((seen) => {
        this.#waiting.delete(wait);
        if (!seen) return;
        this.#see({ who, verb: 'get', seen: { id, ...seen }, isResult: true });
        onTrueEnding();
      });
  }

  async checkAllSettle() {
    demand(9, await becomesTrue(() => this.#waiting.size === 0), 'a wait never settled.', [...this.#waiting]);
  }

  close() {
    return Promise.all([...this.#clients.values()].map((client) => client.close()));
  }

  #clientOf(who) {
    const connect = () => {
      const connection = this.#cluster.connect(who);
      const loseSome = (reply) => {
        if (this.#cluster.strikes('lost reply', 0.2)) throw new AskUserError('unavailable', 'The reply was lost.');
        return reply;
      };
      return { ...connection, call: (path, input) => connection.call(path, input).then(loseSome) };
    };
    if (!this.#clients.has(who))
      this.#clients.set(
        who,
        createAgentClient({ transport: { address: 'the cluster', connect }, connectTimeoutMs: 600_000, secretKey }),
      );
    return this.#clients.get(who);
  }
}

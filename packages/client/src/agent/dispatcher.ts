import type { AgentFeedEvent, AgentFeedInput, AskUserError } from '@askuser/core';
import { clientClosed } from '../session/commands.ts';
import type { Session } from '../session/session.ts';
import { Subscriber } from '../session/subscriber.ts';
import type { Wait } from './wait.ts';

/** What the agent's feed tells a worker. */
interface WorkerEvents {
  /** Anything may have happened since the last event. */
  onSnapshot(): void;
  onWork(work: NonNullable<AgentFeedEvent['work']>): void;
  onDown(error: AskUserError): void;
}

/** Where a wait's news comes from: a user's questions, a target's tasks, or the agent's own shared questions. */
type FollowedList = 'users' | 'targets' | 'shared';

const mostIdleNames = 256;
const overdueCheckMs = 1_000;

/** Holds an agent client's one subscription, and passes its events on to the waits and workers that they concern. */
export class Dispatcher {
  readonly #session: Session;
  readonly #subscriber: Subscriber<AgentFeedEvent>;
  // By key and not by id, because an ending can overtake the reply that gives the id.
  readonly #byKey = new Map<string, Set<Wait>>();
  readonly #workers = new Set<WorkerEvents>();
  /** The names in the feed's input, each with the number of its waits. */
  readonly #followed = { users: new Map<string, number>(), targets: new Map<string, number>() };
  /**
   * An agent that asks one person names them, so that it does not hear of all that its namesakes ask. Once it needs
   * more names than it began with, it follows its own name instead, where the server can do that.
   */
  #reach: 'unopened' | 'firstNames' | 'moreNames' | 'ownName' = 'unopened';
  #followsShared = false;
  #serverFollowsByName = false;
  #overdueCheck: ReturnType<typeof setInterval> | undefined;
  #isClosed = false;

  constructor(session: Session, name: string | undefined) {
    this.#session = session;
    this.#subscriber = new Subscriber(session.connector, {
      path: 'agentFeed',
      input: () => ({ ...this.#input(name), revisions: true }),
      onEvent: (event, isFirst) => this.#onEvent(event, isFirst),
      onDown: (error) => this.#onDown(error),
    });
  }

  /** Passes on the events for this key until the wait ends. `name` is the user or target at whom the feed must look. */
  addWait(wait: Wait, key: string, list: FollowedList, name: string): void {
    const waits = this.#byKey.get(key) ?? new Set();
    const release = list === 'shared' ? this.#followShared() : this.#follow(this.#followed[list], name);
    this.#byKey.set(key, waits.add(wait));

    const forget = (): void => {
      if (waits.delete(wait) && waits.size === 0) this.#byKey.delete(key);
      release();
    };
    wait.ending.then(forget, forget);
    if (this.#isClosed) wait.fail(clientClosed());
  }

  /** Returns a function that removes the worker. */
  addWorker(worker: WorkerEvents): () => void {
    this.#workers.add(worker);
    this.#subscriber.refresh();
    return () => {
      // The server takes a feed that is serving for a sign of a worker.
      if (this.#workers.delete(worker) && this.#workers.size === 0) this.#subscriber.refresh();
    };
  }

  close(): void {
    this.#isClosed = true;
    this.#subscriber.close();
    clearInterval(this.#overdueCheck);
    for (const wait of this.#all()) wait.fail(clientClosed());
  }

  /** Returns a function to call when the wait has ended. */
  #follow(followed: Map<string, number>, name: string): () => void {
    if (!followed.has(name) && this.#reach !== 'ownName') {
      if (this.#reach === 'firstNames') this.#reach = 'moreNames';
      this.#subscriber.refresh();
    }
    followed.set(name, (followed.get(name) ?? 0) + 1);
    return () => {
      const left = (followed.get(name) ?? 1) - 1;
      if (left === 0 && this.#reach === 'ownName') followed.delete(name);
      else followed.set(name, left);
    };
  }

  /** They are all in one place, which stays followed. */
  #followShared(): () => void {
    if (!this.#followsShared && this.#reach !== 'ownName') this.#subscriber.refresh();
    this.#followsShared = true;
    return () => {};
  }

  #input(name: string | undefined): AgentFeedInput {
    const serving = this.#workers.size > 0;
    if (this.#reach === 'unopened') this.#reach = 'firstNames';
    if (this.#reach === 'moreNames' && this.#serverFollowsByName) this.#reach = 'ownName';
    if (this.#reach === 'ownName') return { name, users: [], targets: [], serving, byName: true };
    return {
      name,
      users: namesToFollow(this.#followed.users),
      targets: namesToFollow(this.#followed.targets),
      serving,
      ...(this.#followsShared && { shared: true }),
    };
  }

  #all(): Wait[] {
    return [...this.#byKey.values()].flatMap((waits) => [...waits]);
  }

  #onEvent({ open, questions = [], tasks = [], work, followsByName = false }: AgentFeedEvent, isFirst: boolean): void {
    if (isFirst) {
      clearInterval(this.#overdueCheck);
      this.#session.commands.retryNow();
      this.#serverFollowsByName = followsByName;
      if (this.#reach === 'ownName' && !followsByName) {
        this.#reach = 'moreNames';
        this.#subscriber.refresh();
      }
    }
    // A heartbeat shows that the server is there, but not that its store is, without which nothing expires.
    if (!open && !work && questions.length + tasks.length === 0) this.#sendOverdue();
    if (open) {
      for (const wait of this.#all()) wait.onSnapshot(open);
      for (const worker of this.#workers) worker.onSnapshot();
    }
    for (const progress of [...questions, ...tasks]) {
      // An erased record has lost its key, and each wait knows its own by the id.
      for (const wait of progress.erased ? this.#all() : (this.#byKey.get(progress.key) ?? []))
        wait.onProgress(progress);
    }
    if (work) for (const worker of this.#workers) worker.onWork(work);
  }

  #onDown(error: AskUserError): void {
    // Only a command decides a wait's fate: it gets the ending, the refusal, or no answer in time.
    for (const wait of this.#all()) if (error.code !== 'unavailable' || wait.isOverdue) wait.send();
    // On a silent line, the feed's next failure is half a minute away.
    clearInterval(this.#overdueCheck);
    this.#overdueCheck = setInterval(() => this.#sendOverdue(), overdueCheckMs);
    for (const worker of this.#workers) worker.onDown(error);
  }

  #sendOverdue(): void {
    for (const wait of this.#all()) if (wait.isOverdue) wait.send();
  }
}

/** Keeps some names that nothing waits on, so that an agent that asks the same few people does not resubscribe. */
function namesToFollow(followed: Map<string, number>): string[] {
  const idle = [...followed].filter(([, waits]) => waits === 0);
  for (const [name] of idle.slice(0, -mostIdleNames)) followed.delete(name);
  return [...followed.keys()];
}

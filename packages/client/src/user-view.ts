import {
  invalidAt,
  isLeftToOthers,
  isNotice,
  type Profile,
  type Question,
  type Task,
  toQuestion,
  toTask,
  type UserFeedEvent,
  type WireQuestion,
  type WireTask,
  withEnding,
} from '@askuser/core';
import { callSafely } from './callbacks.ts';

/** `open` means that a snapshot has arrived. `unauthorized` means that even a fresh token was refused. */
export type ConnectionState = 'connecting' | 'open' | 'offline' | 'unauthorized';

/** What waits for a user now, and the state of the connection. */
export interface UserState {
  /** What waits for this user's response, oldest first. */
  readonly pending: readonly Question[];
  /** The shared questions that wait only for others: this user has approved or skipped them, or only watches. Absent while there are none. */
  readonly responded?: readonly Question[];
  /** What agents have told this user, and is not yet dismissed or replied to, oldest first. */
  readonly notices: readonly Question[];
  /** The queued, running and parked tasks that are done for this user, oldest first. */
  readonly tasks: readonly Task[];
  readonly connection: ConnectionState;
  /** This user's own. Absent on a server that has no `profiles`. */
  readonly profile?: Profile;
  /** By user, for those whom this user's shared questions name, as far as `profiles` knows them. They come just after the question. */
  readonly displayNames?: Readonly<Record<string, string>>;
}

export type UserEvent = 'asked' | 'notice' | 'settled';

const endingsRemembered = 10_000;
const none = Object.freeze([]);
const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);

/** A user's picture of their questions and tasks, and the listeners to it. */
export class UserView {
  state: UserState = Object.freeze({ pending: none, notices: none, tasks: none, connection: 'connecting' });
  /** With the shared ones to which the user has responded, so that their endings are not missed. */
  readonly #pending = new Map<string, Question>();
  /** Of the pending questions that have changed. */
  readonly #versions = new Map<string, number>();
  readonly #tasks = new Map<string, { version: number; task: Task }>();
  // A reply can tell of an ending before the feed does, and the feed must then not bring the question back.
  #ended = new Set<string>();
  #endedEarlier = new Set<string>();
  readonly #subscribers = new Set<(state: UserState) => void>();
  readonly #listeners = {
    asked: new Set<(question: Question) => void>(),
    notice: new Set<(question: Question) => void>(),
    settled: new Set<(question: Question) => void>(),
  };
  #changed = { pending: false, tasks: false };
  readonly #known = {};
  #events: [UserEvent, Question][] = [];

  pending(id: string): Question | undefined {
    return this.#pending.get(id);
  }

  subscribe(listener: (state: UserState) => void): () => void {
    const subscriber = (state: UserState): void => callSafely(listener, state);
    this.#subscribers.add(subscriber);
    subscriber(this.state);
    return () => this.#subscribers.delete(subscriber);
  }

  on(event: UserEvent, listener: (question: Question) => void): () => void {
    if (!Object.hasOwn(this.#listeners, event)) throw invalidAt('event', 'must be "asked", "notice" or "settled".');
    const listeners = this.#listeners[event];
    const tell = (question: Question): void => callSafely(listener, question);
    listeners.add(tell);
    const missed = { asked: this.state.pending, notice: this.state.notices, settled: none }[event];
    // Not at once, so that the listener can use the function that this returns.
    queueMicrotask(() => {
      for (const question of missed) if (listeners.has(tell) && this.#pending.has(question.id)) tell(question);
    });
    return () => listeners.delete(tell);
  }

  /** Returns the questions that a snapshot no longer has. */
  apply({ snapshot, questions = [], endings = [], tasks = [] }: UserFeedEvent): Question[] {
    const gone = snapshot ? dropAbsent(this.#pending, questions) : [];
    this.#changed.pending = gone.length > 0;
    this.#changed.tasks = snapshot === true && dropAbsent(this.#tasks, tasks).length > 0;
    for (const question of questions) this.#setQuestion(question);
    for (const ending of endings) {
      const question = this.#pending.get(ending.id);
      if (question) this.#end(Object.freeze(withEnding(question, ending)));
    }
    for (const task of tasks) this.#setTask(task);
    this.#publish(snapshot ? 'open' : this.state.connection);
    return gone;
  }

  settle(question: Question): void {
    if (question.status === 'pending' || this.#hasEnded(question.id)) return;
    this.#end(question);
    this.#publish(this.state.connection);
  }

  /** A reply can tell of a change to a pending question before the feed does. */
  revise(question: WireQuestion): void {
    if (this.#pending.has(question.id)) this.#setQuestion(question);
    this.#publish(this.state.connection);
  }

  endTask(task: WireTask): void {
    this.#setTask(task);
    this.#publish(this.state.connection);
  }

  know(news: Pick<UserState, 'profile' | 'displayNames'>): void {
    Object.assign(this.#known, news);
    this.#publish(this.state.connection, true);
  }

  setConnection(connection: ConnectionState): void {
    this.#publish(connection);
  }

  close(): void {
    this.#publish('offline');
    for (const listeners of [this.#subscribers, ...Object.values(this.#listeners)]) listeners.clear();
  }

  #setQuestion(wire: WireQuestion): void {
    const { id, status, version = 0 } = wire;
    const known = this.#pending.get(id);
    if (this.#hasEnded(id) || (status === 'pending' && known && version <= (this.#versions.get(id) ?? 0))) return;
    const question = Object.freeze(toQuestion(wire));
    if (status === 'pending') {
      if (version) this.#versions.set(id, version);
      this.#pending.set(id, question);
      this.#changed.pending = true;
      // Someone who had approved is asked again after an edit.
      if ((!known || isLeftToOthers(known)) && !isLeftToOthers(wire))
        this.#events.push([isNotice(wire) ? 'notice' : 'asked', question]);
    } else this.#end(question);
  }

  #end(question: Question): void {
    this.#versions.delete(question.id);
    // Someone who has lost a shared question may be given it again.
    if (question.status !== 'unknown') this.#remember(question.id);
    if (this.#pending.delete(question.id)) this.#changed.pending = true;
    this.#events.push(['settled', question]);
  }

  #setTask(wire: WireTask): void {
    if (this.#hasEnded(wire.id) || (this.#tasks.get(wire.id)?.version ?? 0) >= wire.version) return;
    if (wire.settledAt === undefined)
      this.#tasks.set(wire.id, { version: wire.version, task: Object.freeze(toTask(wire)) });
    else this.#remember(wire.id);
    if (wire.settledAt === undefined || this.#tasks.delete(wire.id)) this.#changed.tasks = true;
  }

  #hasEnded(id: string): boolean {
    return this.#ended.has(id) || this.#endedEarlier.has(id);
  }

  #remember(id: string): void {
    if (this.#ended.add(id).size >= endingsRemembered) [this.#endedEarlier, this.#ended] = [this.#ended, new Set()];
  }

  /** Events go first, so that a subscriber that sees a question gone has already been told why. */
  #publish(connection: ConnectionState, hasNews = false): void {
    const before = this.state;
    const { pending, tasks } = this.#changed;
    this.#changed = { pending: false, tasks: false };
    if (hasNews || pending || tasks || connection !== before.connection) {
      const open = (list: ReturnType<typeof listOf>): readonly Question[] | undefined =>
        pending
          ? Object.freeze([...this.#pending.values()].filter((question) => listOf(question) === list).sort(byId))
          : before[list];
      const responded = open('responded');
      this.state = Object.freeze({
        pending: open('pending') as Question[],
        notices: open('notices') as Question[],
        ...(responded?.[0] && { responded }),
        tasks: tasks ? Object.freeze([...this.#tasks.values()].map(({ task }) => task).sort(byId)) : before.tasks,
        connection,
        ...this.#known,
      });
    }
    const events = this.#events.splice(0);
    const { asked, notice, settled } = this.#listeners;
    const listeners = { asked: [...asked], notice: [...notice], settled: [...settled] };
    for (const [event, question] of events) {
      for (const tell of listeners[event]) if (this.#listeners[event].has(tell)) tell(question);
    }
    if (this.state === before) return;
    for (const subscriber of [...this.#subscribers]) if (this.#subscribers.has(subscriber)) subscriber(this.state);
  }
}

function listOf(question: Question): 'pending' | 'responded' | 'notices' {
  return isNotice(question) ? 'notices' : isLeftToOthers(question) ? 'responded' : 'pending';
}

function dropAbsent<T>(held: Map<string, T>, snapshot: readonly { id: string }[]): T[] {
  const present = new Set(snapshot.map(({ id }) => id));
  const absent = [...held].filter(([id]) => !present.has(id));
  for (const [id] of absent) held.delete(id);
  return absent.map(([, value]) => value);
}

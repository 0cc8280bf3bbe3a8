import type { AgentFeedEvent, AgentFeedInput, AskUserError } from '@askuser/core';
import { clientClosed } from '../session/commands.ts';
import { Feed } from '../session/feed.ts';
import type { Session } from '../session/session.ts';
import { type Progress, Wait, type WaitRequest } from './wait.ts';

/** A worker's part in the agent's feed. */
export interface WorkListener {
  /** Anything may have happened since the last event. */
  onSnapshot(): void;
  onWork(work: NonNullable<AgentFeedEvent['work']>): void;
  onDown(error: AskUserError): void;
}

const mostIdleNames = 256;
const overdueCheckMs = 1_000;

/** All of an agent client's waits and workers, served by one feed. */
export class Waits {
  readonly #session: Session;
  readonly #feed: Feed<AgentFeedEvent>;
  // By key and not by id, because an ending can overtake the reply that gives the id.
  readonly #byKey = new Map<string, Set<Wait<Progress>>>();
  readonly #workers = new Set<WorkListener>();
  /** The names in the feed's input, each with the number of its waits. */
  readonly #followed = { users: new Map<string, number>(), targets: new Map<string, number>() };
  #overdueCheck: ReturnType<typeof setInterval> | undefined;
  #isClosed = false;

  constructor(session: Session, name: string | undefined) {
    this.#session = session;
    this.#feed = new Feed(session.channel, {
      path: 'agentFeed',
      input: (): AgentFeedInput => ({
        name,
        users: namesToFollow(this.#followed.users),
        targets: namesToFollow(this.#followed.targets),
        serving: this.#workers.size > 0,
      }),
      onEvent: (event, isFirst) => this.#onEvent(event, isFirst),
      onDown: (error) => this.#onDown(error),
    });
  }

  start<P extends Progress>(request: WaitRequest<P>): Wait<P> {
    const { key, list, name } = request;
    const waits = this.#byKey.get(key) ?? new Set();
    const followed = this.#followed[list];
    const wait: Wait<P> = new Wait(request, this.#session.channel, () => {
      if (waits.delete(wait) && waits.size === 0) this.#byKey.delete(key);
      followed.set(name, (followed.get(name) ?? 1) - 1);
    });
    if (!followed.has(name)) this.#feed.refresh();
    followed.set(name, (followed.get(name) ?? 0) + 1);
    this.#byKey.set(key, waits.add(wait));
    if (this.#isClosed) wait.fail(clientClosed());
    else wait.fetch();
    return wait;
  }

  /** Returns a function that removes the worker. */
  addWorker(worker: WorkListener): () => void {
    this.#workers.add(worker);
    this.#feed.refresh();
    return () => this.#workers.delete(worker);
  }

  close(): void {
    this.#isClosed = true;
    this.#feed.close();
    clearInterval(this.#overdueCheck);
    for (const wait of this.#all()) wait.fail(clientClosed());
  }

  #all(): Wait<Progress>[] {
    return [...this.#byKey.values()].flatMap((waits) => [...waits]);
  }

  #onEvent({ open, questions = [], tasks = [], work }: AgentFeedEvent, isFirst: boolean): void {
    if (isFirst) {
      clearInterval(this.#overdueCheck);
      this.#session.commands.retryNow();
    }
    // A heartbeat shows that the server is there, but not that its store is, without which nothing expires.
    if (!open && !work && questions.length + tasks.length === 0) this.#fetchOverdue();
    if (open) {
      for (const wait of this.#all()) wait.onSnapshot(open);
      for (const worker of this.#workers) worker.onSnapshot();
    }
    for (const progress of [...questions, ...tasks]) {
      for (const wait of this.#byKey.get(progress.key) ?? []) wait.onProgress(progress);
    }
    if (work) for (const worker of this.#workers) worker.onWork(work);
  }

  #onDown(error: AskUserError): void {
    // Only a command decides a wait's fate: it gets the ending, the refusal, or no answer in time.
    for (const wait of this.#all()) if (error.code !== 'unavailable' || wait.isOverdue) wait.fetch();
    // On a silent line, the feed's next failure is half a minute away.
    clearInterval(this.#overdueCheck);
    this.#overdueCheck = setInterval(() => this.#fetchOverdue(), overdueCheckMs);
    for (const worker of this.#workers) worker.onDown(error);
  }

  #fetchOverdue(): void {
    for (const wait of this.#all()) if (wait.isOverdue) wait.fetch();
  }
}

/** Keeps some names that nothing waits on, so that an agent that asks the same few people does not resubscribe. */
function namesToFollow(followed: Map<string, number>): string[] {
  const idle = [...followed].filter(([, waits]) => waits === 0);
  for (const [name] of idle.slice(0, -mostIdleNames)) followed.delete(name);
  return [...followed.keys()];
}

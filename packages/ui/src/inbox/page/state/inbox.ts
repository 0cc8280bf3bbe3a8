import {
  createUserClient,
  type Grant,
  isAskUserError,
  type Page,
  type Question,
  type Task,
  type Token,
  type UserClient,
  type UserState,
  type WorkerInfo,
} from '@askuser/client';
import type { AskedOfOther, DeviceInfo, OpenBreaker } from '@askuser/core';
import { sendingOf } from '../../../controller/sending.ts';
import { receiptOf } from '../../../controller/state.ts';
import type { Labels } from '../../../form/labels.ts';
import { ownServer } from '../own-server.ts';
import { Acts } from './acts.ts';
import { JustEnded } from './just-ended.ts';
import { Remote } from './remote.ts';
import { type Routes, routesFor } from './routes.ts';
import type { Item } from './search.ts';
import { TaskDrafts } from './task-drafts.ts';

/** What came of the person's last act, which is said until they go elsewhere or a new question comes. */
export interface Receipt {
  /** Of the inbox's word for it, or else the element's label. */
  readonly name: keyof Labels | 'cancelTooLate' | 'moved' | 'revoked';
  readonly item?: Item;
}

/** One sign-in's view of the server: its client, what has been fetched, and the acts under way. */
export class Inbox {
  readonly client: UserClient;
  readonly routes: Routes;
  readonly acts: Acts;
  readonly justEnded: JustEnded;
  readonly taskDrafts: TaskDrafts;
  readonly history: Remote<Page<Item>> = this.#remote();
  /** A match for the history's search among the tasks while questions are listed, or the other way round. */
  readonly otherKind: Remote<Page<Item>> = this.#remote();
  readonly opened: Remote<Item> = this.#remote();
  readonly children: Remote<Page<Item>[]> = this.#remote();
  readonly askedOfOthers: Remote<AskedOfOther[]> = this.#remote();
  readonly grants: Remote<Grant[]> = this.#remote();
  readonly breakers: Remote<OpenBreaker[]> = this.#remote();
  readonly devices: Remote<DeviceInfo[]> = this.#remote();
  readonly workers: Remote<WorkerInfo[]> = this.#remote();
  /** Each rises when something that was fetched may have changed. */
  readonly counts = { connections: 0, visits: 0, questionsEnded: 0, expiries: 0, tasksEnded: 0 };
  receipt: Receipt | undefined;
  /** The latest question or notice that came while the page was open. */
  arrival: Question | undefined;
  readonly #responded: string[] = [];
  readonly #onChange: () => void;
  #before: UserState;
  #open = new Map<string, Item>();

  constructor(token: Token | undefined, user: string | undefined, onChange: () => void) {
    const client = createUserClient({ transport: ownServer(token), user });
    this.client = client;
    this.routes = routesFor(token, user);
    this.acts = new Acts(onChange);
    this.justEnded = new JustEnded(client, onChange);
    this.taskDrafts = new TaskDrafts(client, user, onChange);
    this.#onChange = onChange;
    this.#before = client.getState();
    for (const event of ['asked', 'notice'] as const)
      client.on(event, (question) => {
        if (this.counts.connections > 0) [this.arrival, this.receipt] = [question, undefined];
      });
    client.on('settled', (question) => {
      this.counts.questionsEnded++;
      if (question.status === 'expired') this.counts.expiries++;
      this.justEnded.add(question);
    });
    client.subscribe((state) => {
      this.#onState(state);
      onChange();
    });
  }

  /** A question or task that the feed lists. */
  live(id: string): Item | undefined {
    return this.#open.get(id);
  }

  /** The ids of the questions to which the server has taken the person's response, since this was last called. */
  takeResponded(): string[] {
    return this.#responded.splice(0);
  }

  get hasUnsent(): boolean {
    return this.acts.isSending || waitingIn(this.#before).some(({ id }) => sendingOf(this.client, id));
  }

  cancel({ id }: Task): void {
    const cancelling = this.client.cancelTask(id).then((task) => {
      this.justEnded.add(task);
      this.receipt = { name: task.status === 'cancelled' ? 'cancelled' : 'cancelTooLate', item: task };
      return task.status === 'cancelled';
    });
    void this.acts.run(id, cancelling);
  }

  move({ id }: Task, to: string): void {
    const moving = this.client.moveTask(id, to).then((item) => {
      this.receipt = { name: 'moved', item };
    });
    void this.acts.run(`move-${id}`, moving);
  }

  /** For an approval that this person has given, and that still waits for its quorum. */
  denyInstead({ id, inputVersion }: Question): void {
    const denying = this.client.respond(id, { approved: false, inputVersion }).then((item) => {
      this.receipt = { name: 'denialSent', item };
    });
    void this.acts.run(id, denying);
  }

  dismiss(notices: readonly Question[]): void {
    const skipping = notices.map(({ id }) =>
      this.client.skip(id).catch((error: unknown) => {
        // One that has ended meanwhile is gone, which is all that was wanted.
        if (this.live(id)) throw error;
      }),
    );
    void this.acts.run('notices', Promise.all(skipping));
  }

  revoke({ id }: Grant): void {
    const revoking = this.client.revokeGrant(id).catch((error: unknown) => {
      // It has run out, which is all that was wanted.
      if (!isAskUserError(error, 'not_found')) throw error;
    });
    const forget = (): void => {
      this.grants.value = this.grants.value?.filter((grant) => grant.id !== id);
      this.grants.reload();
      this.receipt = { name: 'revoked' };
    };
    void this.acts.run(id, revoking.then(forget));
  }

  close(): void {
    this.justEnded.close();
    void this.client.close();
  }

  #remote<Value>(): Remote<Value> {
    return new Remote(() => this.#onChange());
  }

  #onState(state: UserState): void {
    const before = this.#before;
    const { responded = [], tasks, connection } = state;
    const pending = waitingIn(state);
    this.#before = state;
    this.#open = new Map([...pending, ...responded, ...tasks].map((item) => [item.id, item]));
    if (connection === 'open' && before.connection !== 'open') this.counts.connections++;

    const ended = before.tasks.map(({ id }) => id).filter((id) => !this.#open.has(id));
    this.counts.tasksEnded += ended.length;
    this.justEnded.fetch('task', ended);

    const stillPending = new Set(pending.map(({ id }) => id));
    for (const { id } of waitingIn(before)) {
      const sending = stillPending.has(id) ? undefined : sendingOf(this.client, id);
      // The question may have ended by something else, and only the reply can tell. Its form tells of a refusal.
      sending?.reply.then((item) => {
        this.receipt = { name: receiptOf(item, sending.sent), item };
        this.#responded.push(id);
        this.#onChange();
      }, this.#onChange);
    }
  }
}

/** What the person can act on. */
export function waitingIn({ pending, notices }: UserState): Question[] {
  return [...pending, ...notices];
}

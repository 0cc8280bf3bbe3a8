import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Budgets } from '../budgets/budgets.ts';
import { Tab, WEIGHTS } from '../budgets/tab.ts';

/** Keeps a tab for each request to a Node server, until it has been answered and the response has left. */
export class RequestTabs {
  readonly #budgets: Budgets;
  readonly #ownsConnections: boolean;
  readonly #queued = new WeakMap<Socket, Set<ServerResponse>>();
  readonly #paidFor = new WeakSet<Socket>();

  /** With `ownsConnections`, one that is kept alive after its request is paid for too. */
  constructor(budgets: Budgets, ownsConnections: boolean) {
    this.#budgets = budgets;
    this.#ownsConnections = ownsConnections;
  }

  /** `answer` resolves once it has written the whole response. */
  async serve({ socket }: IncomingMessage, response: ServerResponse, answer: (tab: Tab) => unknown): Promise<void> {
    const tab = new Tab(this.#budgets, () => socket.destroy());
    if (response.socket === null) this.#closeWithConnection(response, socket);
    const closed = new Promise((resolve) => response.once('close', resolve)).then(() => tab.forgetUnsent());
    try {
      await answer(tab);
      tab.addUnsent(response.writableLength ?? 0);
      await closed;
    } finally {
      tab.close();
    }
    if (this.#ownsConnections && tab.isIdentified) this.#payForConnection(socket, tab.payer);
  }

  /** Node does not tell a response that waits behind another on its connection that the connection has closed. */
  #closeWithConnection(response: ServerResponse, socket: Socket): void {
    const queued = this.#queued.get(socket) ?? new Set();
    if (!this.#queued.has(socket)) {
      this.#queued.set(socket, queued);
      socket.once('close', () => {
        for (const each of queued) each.destroy().emit('close');
      });
    }
    queued.add(response.once('socket', () => queued.delete(response)));
  }

  #payForConnection(socket: Socket, payer: string): void {
    if (!socket.writable || this.#paidFor.has(socket)) return;
    const tab = new Tab(this.#budgets);
    tab.payAs(payer);
    if (tab.refusal('open', WEIGHTS.socket)) socket.destroySoon();
    tab.add('open', WEIGHTS.socket);
    this.#paidFor.add(socket.once('close', () => tab.close()));
  }
}

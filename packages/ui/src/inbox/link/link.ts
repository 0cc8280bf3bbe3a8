import { AskUserError, createUserClient, type Question, type UserClient, type UserState } from '@askuser/client';
import { ownServer } from '../page/own-server.ts';
import { Acts } from '../page/state/acts.ts';

/** `past` is a question that no longer waits for this person: it has ended, or it waits for others. */
export type LinkState = { name: 'loading' | 'offline' | 'waiting' | 'dead' } | { name: 'past'; question: Question };

/** One link's view of the server. It reads and writes no stored sign-in. */
export class Link {
  /** For the element. */
  readonly client: UserClient;
  state: LinkState = { name: 'loading' };
  readonly acts: Acts;
  readonly counts = { connections: 0 };
  #isOpen = false;
  readonly #id: string;
  readonly #onChange: () => void;

  constructor(token: string, id: string, onChange: () => void) {
    const client = createUserClient({ transport: ownServer(token) });
    this.#id = id;
    this.acts = new Acts(onChange);
    this.#onChange = onChange;
    this.client = {
      ...client,
      // The page hides the offer of a grant, but a draft from the inbox in this tab may have it ticked.
      respond: (_id, answer) => client.respond(id, { ...answer, remember: undefined }),
      // The server's `not_found` would have the element erase the inbox's drafts of other questions.
      getQuestion: (wanted) =>
        wanted === id
          ? client.getQuestion(id)
          : Promise.reject(new AskUserError('forbidden', "It is not this link's.")),
    };
    client.on('settled', (question) => this.#set({ name: 'past', question }));
    client.subscribe((state) => this.#onClientState(state));
  }

  /** Someone who has approved may still deny, while the quorum is not reached. */
  denyInstead({ inputVersion }: Question): void {
    void this.acts.run(this.#id, this.client.respond(this.#id, { approved: false, inputVersion }));
  }

  #onClientState({ connection, pending, notices }: UserState): void {
    if (connection === 'open' && !this.#isOpen) this.counts.connections++;
    this.#isOpen = connection === 'open';
    this.#onChange();
    if (connection === 'unauthorized') {
      this.#set({ name: 'dead' });
      this.client.close();
    } else if (pending[0] || notices[0]) this.#set({ name: 'waiting' });
    else if (connection === 'open') this.#lookUp();
    else if (connection === 'offline' && this.state.name === 'loading') this.#set({ name: 'offline' });
  }

  /** A shared question that has this person's response is in no list, and has not ended either. */
  async #lookUp(): Promise<void> {
    if (this.#hasEnded) return;
    // After a failure the connection comes back, and this runs again.
    const question = await this.client.getQuestion(this.#id).catch(() => undefined);
    const isWaiting = this.client.getState().pending.length > 0;
    if (question && !this.#hasEnded && !isWaiting) this.#set({ name: 'past', question });
  }

  get #hasEnded(): boolean {
    return this.state.name === 'past' && this.state.question.status !== 'pending';
  }

  #set(state: LinkState): void {
    if (this.state.name === 'dead') return;
    this.state = state;
    this.#onChange();
  }
}

// The server's own questions to whoever can answer already: whether to allow a new way to answer, or a reset.
import { type AgentClient, type ApprovalRequest, createAgentClient, isAskUserError } from '@askuser/client/node';
import { type AccessMode, LIMITS, type QuestionResponse } from '@askuser/core';
import { type AskUserServer, localTransport } from '@askuser/server';
import { OWN_AGENT } from '@askuser/server/local';
import { tell } from '../output.ts';
import type { AccessRecord } from './record.ts';

export type Verdict = 'approved' | 'refused' | 'unanswered';

interface OwnQuestion extends Pick<ApprovalRequest<object>, 'question' | 'context' | 'action'> {
  /** Any one of them decides. */
  readonly users: readonly string[];
  readonly tenant?: string;
  /** One for each kind, so that one kind's expiries open no breaker for another. */
  readonly workflow: 'devices' | 'settings' | 'reset';
  /** It gets less if the server allows less. */
  readonly waitMs: number;
  readonly signal: AbortSignal;
}

interface OwnerHost {
  readonly mode: AccessMode;
  readonly longestTimeoutMs: number;
  server(): AskUserServer;
  /** The names that a chat is paired for. */
  pairedUsers(): readonly string[];
  /** The server's `--user`. */
  readonly user: string;
}

export class Owner {
  readonly #host: OwnerHost;
  readonly #closing = new AbortController();
  readonly #asking = new Set<Promise<unknown>>();

  constructor(host: OwnerHost) {
    this.#host = host;
  }

  /** The names under which the owner may be looking. Those in a file of people are colleagues, and are not asked. */
  namesIn({ devices }: AccessRecord): string[] {
    const ofDevices = devices.flatMap(({ user, tenant }) => (tenant === undefined ? user : []));
    const names = [...new Set([...ofDevices, ...this.#host.pairedUsers()])];
    return names.length > 0 ? names.slice(0, LIMITS.team) : [this.#host.user];
  }

  /** It offers no grant, so none can cover it. Rejects if nobody could be asked. */
  ask(question: OwnQuestion): Promise<Verdict> {
    const asking = this.#ask(question).finally(() => this.#asking.delete(asking));
    this.#asking.add(asking);
    return asking;
  }

  /** Takes back what a server that was killed had asked, since nobody is left to act on the answer. */
  async withdrawEarlier(): Promise<void> {
    const agent = this.#agent(undefined);
    try {
      const { items } = await agent.questions.list({ status: 'pending' });
      await Promise.all(items.map(({ id }) => agent.questions.cancel(id)));
    } finally {
      await agent.close();
    }
  }

  /** Cancels what is waiting, while the server can still commit that. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#asking);
  }

  async #ask({ users, tenant, workflow, waitMs, signal: given, ...request }: OwnQuestion): Promise<Verdict> {
    const agent = this.#agent(tenant);
    const signal = AbortSignal.any([given, this.#closing.signal]);
    const whom = users.length > 1 ? { users } : { user: users[0] };
    const timeoutMs = Math.min(waitMs, this.#host.longestTimeoutMs);
    try {
      const { id } = await agent.askApproval(request, { ...whom, workflow, timeoutMs, signal });
      const decider = (await agent.questions.get(id)).responses.at(-1);
      if (decider && isFromPerson(decider, this.#host.mode)) return 'approved';
      tell(
        'That approval does not count, because it came from no device or chat. "askuser sign-in" signs a browser in.',
      );
      return 'refused';
    } catch (error) {
      if (isAskUserError(error, 'expired')) return 'unanswered';
      const isEnding = (['denied', 'skipped', 'cancelled'] as const).some((code) => isAskUserError(error, code));
      if (isEnding || signal.aborted) return 'refused';
      throw error;
    } finally {
      await agent.close();
    }
  }

  #agent(tenant: string | undefined): AgentClient {
    const principal = { role: 'agent', name: OWN_AGENT, tenant, users: '*' } as const;
    return createAgentClient({ transport: localTransport(this.#host.server(), principal) });
  }
}

/** While the server trusts local callers, any program can respond, and must not give itself a way in that outlasts that. */
function isFromPerson({ device, via }: QuestionResponse, mode: AccessMode): boolean {
  return mode !== 'open' || device !== undefined || (via !== 'client' && via !== 'rest');
}

// The server's own questions to whoever can answer already: whether to allow a new way to answer, a sign-out or an erasure.
import { type AgentClient, type ApprovalRequest, createAgentClient, isAskUserError } from '@askuser/client/node';
import { type AccessMode, DEFAULT_NAME, LIMITS, newKey, type QuestionResponse } from '@askuser/core';
import { localTransport } from '@askuser/server';
import { apiOf, OWN_AGENT } from '@askuser/server/local';
import { tell } from '../output.ts';
import { readRemembered } from '../settings/channels/remembered.ts';
import type { Settings } from '../settings/settings.ts';
import type { DoorState } from './door-state.ts';
import type { AccessRecord } from './record.ts';

export type Verdict = 'approved' | 'refused' | 'unanswered';

export interface OwnQuestion extends Pick<ApprovalRequest<object>, 'question' | 'context' | 'action'> {
  /** Any one of them decides. */
  readonly users: readonly string[];
  readonly tenant?: string;
  /** One for each kind, so that one kind's expiries open no breaker for another. */
  readonly workflow: 'devices' | 'settings' | 'reset' | 'erasing';
  readonly about?: readonly string[] | undefined;
  /** It gets less if the server allows less. */
  readonly waitMs: number;
  readonly signal: AbortSignal;
}

export class Owner {
  readonly #door: DoorState;
  readonly #closing = new AbortController();
  readonly #asking = new Set<Promise<unknown>>();

  constructor(door: DoorState) {
    this.#door = door;
  }

  /** The names under which the owner may be looking. Those in a file of people are colleagues, and are not asked. */
  namesIn({ devices }: AccessRecord): string[] {
    const ofDevices = devices.flatMap(({ user, tenant }) => (tenant === undefined ? user : []));
    const { options } = this.#door;
    const names = [...new Set([...ofDevices, ...pairedUsersIn(options.currentSettings())])];
    return names.length > 0 ? names.slice(0, LIMITS.team) : [options.settings.user];
  }

  /** It offers no grant, so none can cover it. Rejects if nobody could be asked. */
  ask(question: OwnQuestion): Promise<Verdict> {
    const asking = this.#asAgent(question.tenant, (agent) => this.#ask(agent, question));
    this.#asking.add(asking);
    return asking.finally(() => this.#asking.delete(asking));
  }

  /** Takes back what a server that was killed had asked, since nobody is left to act on the answer. */
  withdrawEarlier(): Promise<void> {
    return this.#asAgent(undefined, async ({ questions }) => {
      const { items } = await questions.list({ status: 'pending' });
      await Promise.all(items.map(({ id }) => questions.cancel(id)));
    });
  }

  /** Cancels what is waiting, while the server can still commit that. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#asking);
  }

  async #ask(agent: AgentClient, question: OwnQuestion): Promise<Verdict> {
    const { users, tenant, workflow, about, waitMs, signal: given, ...request } = question;
    const signal = AbortSignal.any([given, this.#closing.signal]);
    const whom = users.length > 1 ? { users } : { user: users[0] };
    const timeoutMs = Math.min(waitMs, this.#door.options.longestTimeoutMs);
    const key = newKey();
    try {
      const { id } = await agent.askApproval(request, { ...whom, key, workflow, about, timeoutMs, signal });
      const decider = (await agent.questions.get(id)).responses.at(-1);
      if (decider && isFromPerson(decider, this.#door.mode)) return 'approved';
      tell(
        'That approval does not count, because it came from no device or chat. "askuser sign-in" signs a browser in.',
      );
      return 'refused';
    } catch (error) {
      if (isAskUserError(error, 'expired')) {
        const { createdAt } = await agent.questions.get({ key, workflow, user: whom.user, shared: !whom.user });
        return (await this.#wasSilenced(question, createdAt)) ? 'refused' : 'unanswered';
      }
      const isEnding = (['denied', 'skipped', 'cancelled'] as const).some((code) => isAskUserError(error, code));
      if (isEnding || signal.aborted) return 'refused';
      throw error;
    }
  }

  /** `askuser revoke` takes a person's chat buttons away, and a gated agent can run it. Their silence then counts for nothing. */
  async #wasSilenced({ users, tenant = DEFAULT_NAME }: OwnQuestion, askedAt: Date): Promise<boolean> {
    const marks = await Promise.all(users.map((user) => apiOf(this.#door.server).revokedAt({ user, tenant })));
    return marks.some((revokedAt) => revokedAt !== undefined && revokedAt >= askedAt.getTime());
  }

  async #asAgent<T>(tenant: string | undefined, use: (agent: AgentClient) => Promise<T>): Promise<T> {
    const principal = { role: 'agent', name: OWN_AGENT, tenant, users: '*' } as const;
    const agent = createAgentClient({ transport: localTransport(this.#door.server, principal) });
    return use(agent).finally(agent.close);
  }
}

/** While the server trusts local callers, any program can respond, and must not give itself a way in that outlasts that. */
function isFromPerson({ device, via }: QuestionResponse, mode: AccessMode): boolean {
  return mode !== 'open' || device !== undefined || (via !== 'client' && via !== 'rest');
}

function pairedUsersIn({ channels, dataDir }: Settings): string[] {
  const remembered = readRemembered(dataDir).channels;
  return channels.flatMap(({ name, people }) =>
    Object.keys(people).filter((user) => Object.hasOwn(remembered[name]?.people ?? {}, user)),
  );
}

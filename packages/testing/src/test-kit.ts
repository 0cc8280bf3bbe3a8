import { type AgentClient, createAgentClient, type Transport, type UserClient } from '@askuser/client';
import {
  AskUserError,
  after,
  checkDuration,
  checkNames,
  checkOptions,
  DEFAULT_NAME,
  type Issue,
  invalidAt,
  isAskUserError,
  messageOf,
  type Question,
  throwIfInvalid,
} from '@askuser/core';
import {
  type AskUserServer,
  createAskUserServer,
  localTransport,
  memoryStore,
  type Principal,
  type QuestionEvent,
  type ServerEvent,
  type ServerOptions,
} from '@askuser/server';
import { createReporter } from '@askuser/server/reporter';
import { describeAsks, isRefusal, watchAsks } from './asks.ts';
import { type ManualClock, manualClock } from './manual-clock.ts';
import { createPerson, type Person, type Taker, takeOldest } from './people.ts';
import { checkScript, isMatch, play, type QuestionMatch, type Script, type ScriptedAnswer } from './scripts.ts';
import { askBack, takeNotice } from './talk.ts';

/** The options of `kit.nextQuestion`. */
export interface NextQuestionOptions {
  /** Whose question. `default` by default. */
  user?: string;
  /** In real time. With none it waits for ever, and logs a hint after 2 s. */
  timeoutMs?: number;
}

/** One tenant's agent and people. */
export interface TenantKit {
  /** It is called `default`, and may ask any person, group or agent of its tenant. */
  readonly agent: AgentClient;
  /** The person called `default`. */
  readonly user: UserClient;
  /** The client of the person with this name. The kit closes it. */
  person(name: string): UserClient;
  /**
   * The oldest pending question that this has not given yet, and that no script has taken. It waits for one if need be.
   * After `timeoutMs` it rejects `not_found`, with a message that says what was asked of whom.
   */
  nextQuestion(options?: NextQuestionOptions): Promise<Question>;
  /** The oldest open notice that this has not given yet. It waits for one if need be. No script sees a notice. */
  nextNotice(options?: { user?: string }): Promise<Question>;
  /** Sends a message as the question's person, and resolves with the agent's reply, if it had words. */
  askBack(question: Pick<Question, 'id' | 'user'>, text: string): Promise<string | undefined>;
  /**
   * Has whoever is asked a matching question give this answer, from now on. Of several scripts that match, the earliest
   * is played. If its answer does not fit, the ask rejects with the reason. Returns a function that stops it.
   *
   * @example
   * import { createTestKit } from 'askuser/testing';
   *
   * const kit = createTestKit();
   * kit.autoAnswer('Refund', { approved: true });
   */
  autoAnswer(match: QuestionMatch, answer: ScriptedAnswer): () => void;
}

/** Its own agent and people are those of the default tenant. Its scripts play the people of every tenant. */
export interface TestKit extends TenantKit, AsyncDisposable {
  readonly server: AskUserServer;
  readonly clock: ManualClock;
  /**
   * The agent and people of this tenant, on the same server. The kit closes them.
   *
   * @example
   * import { createTestKit } from 'askuser/testing';
   *
   * const acme = createTestKit().tenant('acme');
   * await acme.agent.questions.post({ type: 'text', question: 'Which region?' }, { user: 'ann' });
   * const asked = await acme.nextQuestion({ user: 'ann' });
   * await acme.person('ann').respond(asked.id, { text: 'eu-west-1' });
   */
  tenant(name: string): TenantKit;
  /** Rejects if a script failed, and none of the kit's agents' asks was told of it. */
  close(): Promise<void>;
}

/** The options of `createTestKit`. */
export interface TestKitOptions extends Partial<Omit<ServerOptions, 'clock'>> {
  /** By default a new manual clock, which starts at the present. */
  clock?: ManualClock;
}

const hintAfterMs = 2_000;

/**
 * A server on a manual clock, with an agent and the people whom it asks, all in this process.
 *
 * @example
 * await using kit = createTestKit();
 * const answer = kit.agent.askUser({ type: 'text', question: 'Which region?' });
 * await kit.user.respond((await kit.nextQuestion()).id, { text: 'eu-west-1' });
 * console.log((await answer).text);
 */
export function createTestKit({
  clock = manualClock(),
  store = memoryStore({ clock }),
  ...options
}: TestKitOptions = {}): TestKit {
  const report = createReporter(options.onEvent, () => clock.now());
  const server = createAskUserServer({ trustLocalCallers: true, ...options, store, clock, onEvent });
  const transport = localTransport(server);
  /** Both by `keyOf`. */
  const people = new Map<string, Person>();
  const asked = new Map<string, { name: string; tenant: string }>();
  const scripts = new Set<Script>();
  const noticesTaken = new Set<string>();
  const refusals: AskUserError[] = [];
  /** By the question's key. */
  const scriptFailures = new Map<string, Error>();
  const tenants = new Map<string, TenantKit>();
  let isClosed = false;

  function onEvent(event: ServerEvent): void {
    report(event);
    if (!isAsking(event)) return;
    const { tenant } = event;
    for (const name of event.users ?? [event.user]) {
      asked.set(keyOf(name, tenant), { name, tenant });
      // Only a script needs a client for everyone, and a test may count the clients.
      if (scripts.size > 0 && !isClosed) personNamed(name, tenant);
    }
  }

  function onAskFailure(error: unknown): unknown {
    if (isRefusal(error)) refusals.push(error);
    const key = isAskUserError(error, 'cancelled') ? (error.key ?? '') : '';
    const failure = scriptFailures.get(key);
    scriptFailures.delete(key);
    return failure ?? error;
  }

  /** Names are taken on trust only in the default tenant. */
  function transportFor(principal: Principal): Transport {
    return principal.tenant === DEFAULT_NAME ? transport : localTransport(server, principal);
  }

  function personNamed(name: string, tenant: string): Person {
    if (isClosed) throw closedError();
    const key = keyOf(name, tenant);
    const person =
      people.get(key) ??
      createPerson(transportFor({ role: 'user', name, tenant, agents: '*' }), name, (question, client) =>
        tryScripts(question, client, tenant),
      );
    people.set(key, person);
    return person;
  }

  function tryScripts(question: Question, client: UserClient, tenant: string): boolean {
    try {
      const script = [...scripts].find((each) => (each.tenant ?? tenant) === tenant && isMatch(each, question));
      if (script) play(script, question, client).catch((error: unknown) => failScript(question, tenant, error));
      return script !== undefined;
    } catch (error) {
      void failScript(question, tenant, error);
      return true;
    }
  }

  /** Takes the question back, so that the test fails at once and does not hang. */
  async function failScript(
    { id, key, question, agent: name }: Question,
    tenant: string,
    cause: unknown,
  ): Promise<void> {
    if (isClosed) return;
    const message = `The script for ${JSON.stringify(question)} failed: ${messageOf(cause)}`;
    scriptFailures.set(key, new AskUserError('invalid', message, { cause }));
    const asker = createAgentClient({ transport: transportFor({ role: 'agent', name, tenant }), name });
    await asker.questions.cancel(id).catch(() => {});
    await asker.close();
  }

  function autoAnswer(match: QuestionMatch, answer: ScriptedAnswer, only?: string): () => void {
    const script = { match, answer, tenant: only };
    checkScript(script);
    scripts.add(script);
    for (const { name, tenant } of asked.values()) {
      const { client, untaken } = personNamed(name, tenant);
      for (const question of untaken.values()) if (tryScripts(question, client, tenant)) untaken.delete(question.id);
    }
    return () => void scripts.delete(script);
  }

  async function nextQuestion(tenant: string, options: NextQuestionOptions = {}): Promise<Question> {
    checkOptions(options, { user: 1, timeoutMs: 1 });
    const { user = DEFAULT_NAME, timeoutMs } = options;
    const issues: Issue[] = [];
    checkNames(issues, { user });
    checkDuration(issues, 'timeoutMs', timeoutMs);
    throwIfInvalid(issues);
    const person = personNamed(user, tenant);
    return takeOldest(person) ?? waitForQuestion(person, { user, tenant }, timeoutMs);
  }

  async function nextNotice(tenant: string, options: { user?: string } = {}): Promise<Question> {
    checkOptions(options, { user: 1 });
    return takeNotice(personNamed(options.user ?? DEFAULT_NAME, tenant).client, noticesTaken);
  }

  function waitForQuestion(
    { takers }: Person,
    { user, tenant }: { user: string; tenant: string },
    timeoutMs: number | undefined,
  ): Promise<Question> {
    return new Promise((resolve, reject) => {
      const waitMs = timeoutMs ?? hintAfterMs;
      const cancel = after(waitMs, async () => {
        const asks = await describeAsks(server, tenant, refusals);
        const hint = [
          `No new question came for ${JSON.stringify(user)} in ${waitMs} ms.`,
          ...asks,
          ...new Set([...asked.values()].flatMap((each) => (each.tenant === tenant ? [] : elsewhere(each.tenant)))),
          adviceFor(asks),
        ].join('\n');
        if (timeoutMs !== undefined) taker.reject(new AskUserError('not_found', hint));
        else if (takers.has(taker) && asks.length > 0) console.warn(`askuser: nextQuestion() still waits. ${hint}`);
      });
      const ending =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          cancel();
          takers.delete(taker);
          settle(value);
        };
      const taker: Taker = { resolve: ending(resolve), reject: ending(reject) };
      takers.add(taker);
    });
  }

  async function close(): Promise<void> {
    isClosed = true;
    for (const { takers } of people.values()) for (const taker of takers) taker.reject(closedError());
    const clients = [
      ...[...tenants.values()].map(({ agent }) => agent),
      ...[...people.values()].map(({ client }) => client),
    ];
    await Promise.all(clients.map((client) => client.close()));
    await server.close();
    const [failure] = scriptFailures.values();
    scriptFailures.clear();
    if (failure) throw failure;
  }

  function tenantNamed(tenant: string): TenantKit {
    if (typeof tenant !== 'string' || tenant === '') throw invalidAt('tenant', 'must be a name.');
    const kit = tenants.get(tenant) ?? newTenant(tenant);
    tenants.set(tenant, kit);
    return kit;
  }

  function newTenant(tenant: string): TenantKit {
    if (isClosed) throw closedError();
    const person = (name: string): UserClient => personNamed(name, tenant).client;
    const principal = { role: 'agent', name: DEFAULT_NAME, tenant, users: '*', groups: '*', agents: '*' } as const;
    return {
      agent: watchAsks(createAgentClient({ transport: transportFor(principal) }), onAskFailure),
      user: person(DEFAULT_NAME),
      person,
      nextQuestion: (given) => nextQuestion(tenant, given),
      nextNotice: (given) => nextNotice(tenant, given),
      askBack: async ({ id, user }, text) => askBack(person(user), id, text),
      autoAnswer: (match, answer) => autoAnswer(match, answer, tenant),
    };
  }

  return {
    ...tenantNamed(DEFAULT_NAME),
    server,
    clock,
    tenant: tenantNamed,
    autoAnswer: (match, answer) => autoAnswer(match, answer),
    close,
    [Symbol.asyncDispose]: close,
  };
}

/** Whether the event may ask someone who has not been asked before. */
function isAsking(event: ServerEvent): event is QuestionEvent {
  return ['question.asked', 'question.escalated', 'question.reassigned', 'question.regrouped'].includes(event.type);
}

function keyOf(name: string, tenant: string): string {
  return JSON.stringify([tenant, name]);
}

function elsewhere(tenant: string): string {
  const name = JSON.stringify(tenant);
  return `Someone was asked in the tenant ${name}. For that, call tenant(${name}).nextQuestion().`;
}

function adviceFor(asks: readonly string[]): string {
  return asks.length > 0
    ? "For another person's question, call nextQuestion({ user })."
    : "Nothing has been asked. If an agent other than the kit's own asked, see whether that call was refused.";
}

function closedError(): Error {
  return new AskUserError('unavailable', 'The test kit was closed before another question was asked.');
}

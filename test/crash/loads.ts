// Clients that keep servers busy while they are killed. Each load counts what is `done` and notes `faults`, and its
// `finish` checks what was stored against what the clients saw.
import {
  createAgentClient,
  createUserClient,
  httpTransport,
  UsageLimitError,
  webSocketTransport,
} from 'askuser/client';
import { expect } from 'vitest';
import { closedLater } from '../stores/support.ts';

const askersForEachUser = 6;
export const tasksInFlight = 4;

async function allOf(list) {
  const items = [];
  let cursor: string | undefined;
  do {
    const page = await list({ cursor, limit: 100 });
    items.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return items;
}

/** Keeps questions in flight for one user, who answers on another server than they are asked on, if there is one. */
export function startQuestionLoad(servers, name, index) {
  const transportAt = (offset) =>
    (index < 2 ? webSocketTransport : httpTransport)({ url: servers[(index + offset) % servers.length].url });
  const agent = closedLater(createAgentClient({ transport: transportAt(0), user: name, connectTimeoutMs: 60_000 }));
  const user = closedLater(createUserClient({ transport: transportAt(1), user: name, connectTimeoutMs: 60_000 }));
  const load = { asked: [], shown: [], done: 0, inFlight: askersForEachUser, faults: [], finish };
  let isFinishing = false;
  // The first question waits through every crash.
  const held = `${name} 0`;
  const answer = ({ id, question }) => user.respond(id, { text: `Re: ${question}` });

  user.on('asked', (question) => {
    load.shown.push(question.question);
    if (question.question === held) return;
    answer(question).catch((error) => load.faults.push(error));
  });

  async function ask() {
    const question = `${name} ${load.asked.length}`;
    load.asked.push(question);
    try {
      expect((await agent.askUser({ type: 'text', question })).text).toBe(`Re: ${question}`);
      load.done++;
    } catch (error) {
      load.faults.push(error);
    }
  }

  const asking = [ask()];
  for (let count = 0; count < askersForEachUser; count++) {
    asking.push(
      (async () => {
        while (!isFinishing && load.faults.length === 0) await ask();
      })(),
    );
  }

  async function finish() {
    isFinishing = true;
    await answer(user.getState().pending.find(({ question }) => question === held));
    await Promise.all(asking);
    const stored = (await allOf((page) => user.history(page))).map(
      ({ question, answer }) => `${question} | ${answer?.text}`,
    );
    expect(load.faults).toEqual([]);
    expect(load.shown.sort()).toEqual(load.asked.sort());
    expect(stored.sort()).toEqual(load.asked.map((question) => `${question} | Re: ${question}`).sort());
  }
  return load;
}

/**
 * Keeps tasks in flight for one agent, which has a worker on every server. By turns a task is done at once, parks
 * first, or parks and then asks its user.
 */
export function startTaskLoad(servers, name, index) {
  const optionsAt = (offset) => ({
    transport: (index === 0 ? webSocketTransport : httpTransport)({
      url: servers[(index + offset) % servers.length].url,
    }),
    connectTimeoutMs: 60_000,
  });
  const owner = `${name}'s owner`;
  const planner = closedLater(createAgentClient({ ...optionsAt(0), name: `${name}'s planner`, user: owner }));
  const user = closedLater(createUserClient({ ...optionsAt(1), user: owner }));
  const load = { done: 0, inFlight: tasksInFlight, faults: [], finish };
  const runs = [];
  const kinds = ['plain', 'parks', 'asks'];

  user.on('asked', ({ id, question }) => {
    user.respond(id, { text: `Re: ${question}` }).catch((error) => load.faults.push(error));
  });

  async function handle(task) {
    const { id, instruction, input: kind, attempt, checkpoint = null } = task;
    runs.push(`${id} ${attempt}`);
    if (kind !== 'plain' && checkpoint === null)
      throw new UsageLimitError({ retryAt: Date.now() + 100, checkpoint: `Half of ${instruction}` });
    const answer = kind === 'asks' ? (await task.askUser({ type: 'text', question: instruction })).text : null;
    return { instruction, attempt, checkpoint, answer };
  }
  for (const offset of servers.keys())
    closedLater(createAgentClient({ ...optionsAt(offset), name })).serve(handle, { concurrency: 2, onError() {} });

  const stop = keepDelegating(planner, load, runs, async (number) => {
    const [instruction, kind] = [`${name} ${number}`, kinds[number % kinds.length]];
    const result = await planner.askAgent({ to: name, instruction, input: kind });
    expect(result).toMatchObject({
      instruction,
      checkpoint: kind === 'plain' ? null : `Half of ${instruction}`,
      answer: kind === 'asks' ? `Re: ${instruction}` : null,
    });
    return result;
  });

  async function finish() {
    const tasks = await stop();
    // No redelivered task asked again.
    const asked = (await allOf((page) => user.history(page))).map(({ question }) => question);
    expect(asked.sort()).toEqual(
      tasks.flatMap(({ input, instruction }) => (input === 'asks' ? instruction : [])).sort(),
    );
  }
  return load;
}

/**
 * Calls `delegate` over and over, a few at a time. Each result names its `instruction` and its `attempt`, and `runs` has every
 * attempt that a handler was given. The returned function stops it, checks the stored tasks against the results, and gives them.
 */
export function keepDelegating(planner, load, runs, delegate) {
  const results = new Map();
  let [count, isFinishing] = [0, false];
  const delegating = Array.from({ length: tasksInFlight }, async () => {
    while (!isFinishing && load.faults.length === 0) {
      try {
        const result = await delegate(count++);
        results.set(result.instruction, result);
        load.done++;
      } catch (error) {
        load.faults.push(error);
      }
    }
  });

  return async () => {
    isFinishing = true;
    await Promise.all(delegating);
    expect(load.faults).toEqual([]);
    const tasks = await allOf((page) => planner.tasks.list(page));
    expect(tasks.map(({ instruction }) => instruction).sort()).toEqual([...results.keys()].sort());
    for (const { instruction, status, attempt, result } of tasks) {
      // Only the last attempt may have written it.
      expect({ status, attempt, result }).toEqual({
        status: 'completed',
        attempt: result.attempt,
        result: results.get(instruction),
      });
    }
    // No attempt was given to two handlers.
    expect(runs).toHaveLength(new Set(runs).size);
    return tasks;
  };
}

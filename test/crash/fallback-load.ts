// Tasks that change agent while servers are killed. As in loads.ts, `finish` checks what was stored against what was seen.
import { once } from 'node:events';
import { createAgentClient, httpTransport, UsageLimitError, webSocketTransport } from 'askuser/client';
import { expect } from 'vitest';
import { closedLater } from '../stores/support.ts';
import { allOf } from './loads.ts';

const tasksInFlight = 4;
const names = ['codex', 'claude', 'gemini'];

/**
 * Each task meets a limit with its first agent, and then falls back, or is moved while it runs. Every agent has a worker on
 * every server, and is paused by other tasks' limits, so a task may go on to a third, or come back.
 */
export function startFallbackLoad(servers) {
  const agentAt = (index, name) => {
    const transport = (index % 3 ? httpTransport : webSocketTransport)({ url: servers[index % servers.length].url });
    return closedLater(createAgentClient({ transport, name, connectTimeoutMs: 60_000 }));
  };
  const planner = agentAt(0, 'dispatcher');
  const load = { done: 0, inFlight: tasksInFlight, faults: [], finish };
  const [results, runs] = [new Map(), []];
  let [count, isFinishing] = [0, false];

  const handlerOf = (name) => async (task) => {
    const { id, instruction, input: kind, attempt, checkpoint = name, handover, signal } = task;
    runs.push(`${id} ${attempt}`);
    if (checkpoint !== name) load.faults.push(new Error(`${name} got the checkpoint of ${checkpoint}.`));
    if (handover) return { instruction, name, attempt };
    if (kind === 'falls back') throw new UsageLimitError({ retryAt: Date.now() + 100, checkpoint: name });
    planner.tasks.move(id, 'gemini').catch(({ code }) => code === 'already_settled' || load.faults.push(code));
    if (!signal.aborted) await once(signal, 'abort');
    return { instruction, name: 'one that had lost it', attempt };
  };
  for (const [index, name] of names.entries())
    for (const offset of servers.keys())
      agentAt(index + offset, name).serve(handlerOf(name), { concurrency: 2, onError() {} });

  async function delegate() {
    while (!isFinishing && load.faults.length === 0) {
      const number = count++;
      const task = {
        to: names[number % 2],
        instruction: `Job ${number}`,
        input: number % 3 ? 'falls back' : 'is moved',
      };
      try {
        results.set(task.instruction, await planner.askAgent(task, { fallback: names }));
        load.done++;
      } catch (error) {
        load.faults.push(error);
      }
    }
  }
  const delegating = Array.from({ length: tasksInFlight }, delegate);

  async function finish() {
    isFinishing = true;
    await Promise.all(delegating);
    expect(load.faults).toEqual([]);
    const tasks = await allOf((page) => planner.tasks.list(page));
    expect(tasks.map(({ instruction }) => instruction).sort()).toEqual([...results.keys()].sort());
    for (const { instruction, doneBy, attempt, result } of tasks) {
      expect(result).toEqual({ instruction, name: doneBy, attempt });
      expect(results.get(instruction)).toEqual(result);
    }
    expect(runs).toHaveLength(new Set(runs).size);
  }
  return load;
}

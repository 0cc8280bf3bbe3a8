// Tasks that change agent while servers are killed. As in loads.ts, `finish` checks what was stored against what was seen.
import { once } from 'node:events';
import { createAgentClient, httpTransport, UsageLimitError, webSocketTransport } from 'askuser/client';
import { expect } from 'vitest';
import { closedLater } from '../stores/support.ts';
import { keepDelegating, tasksInFlight } from './loads.ts';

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
  const runs = [];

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

  const stop = keepDelegating(planner, load, runs, async (number) => {
    const task = { to: names[number % 2], instruction: `Job ${number}`, input: number % 3 ? 'falls back' : 'is moved' };
    const result = await planner.askAgent(task, { fallback: names });
    expect(result.instruction).toBe(task.instruction);
    return result;
  });

  async function finish() {
    for (const { doneBy, result } of await stop()) expect(result.name).toBe(doneBy);
  }
  return load;
}

import { contentKeys } from '@askuser/core';
import { isTask } from '../../asker.ts';
import type { ToolAgent } from '../../types.ts';

/** What a tool can see of the LangGraph node that calls it. */
export interface NodeConfig {
  signal?: AbortSignal;
  toolCall?: { id?: string; args?: unknown };
  executionInfo?: { nodeAttempt?: number };
  configurable?: { thread_id?: unknown; __pregel_task_id?: string; __pregel_scratchpad?: object };
}

// LangGraph makes a scratchpad for each run of a node, and keeps it across that run's retries.
const runs = new WeakMap<object, { attempt: number; keyFor(content: unknown): string }>();

/**
 * Names a call by its step, which is the same when a node runs again and differs in every new turn. The count of equal
 * calls is part of it, so that a node that asks twice gets two answers. Outside a graph there is no key.
 */
export function stepKey(agent: ToolAgent, config: NodeConfig, content: unknown): string | undefined {
  const { thread_id: thread, __pregel_task_id: step, __pregel_scratchpad: scratchpad } = config.configurable ?? {};
  if (!step || !scratchpad) return undefined;
  // With no thread, a redelivered task starts a new graph with new steps. The task's own keys do hold.
  if (thread === undefined && isTask(agent)) return undefined;

  const attempt = config.executionInfo?.nodeAttempt ?? 1;
  let run = runs.get(scratchpad);
  if (!run || attempt > run.attempt) {
    run = { attempt, keyFor: contentKeys() };
    runs.set(scratchpad, run);
  }
  return `langgraph:${step}:${run.keyFor([config.toolCall?.id, content])}`;
}

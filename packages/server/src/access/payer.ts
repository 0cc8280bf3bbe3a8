import { DEFAULT_NAME, LIMITS } from '@askuser/core';
import { UNNAMED } from '../budgets/tab.ts';
import type { Caller } from './access.ts';
import { AnyNameCaller } from './any-name-caller.ts';
import { LinkPrincipal } from './link-principal.ts';
import { TaskPrincipal } from './task-principal.ts';

/**
 * Whose budget a caller spends. A person's links, and the programs of an agent's tasks, are payers apart from that
 * person or agent, who would otherwise be locked out by them. A caller that picks its name pays under the one in `input`,
 * which has not been checked.
 */
export function payerOf(caller: Caller, input?: Record<string, unknown>): string {
  if (caller === 'trusted' || caller instanceof AnyNameCaller) {
    if (!input) return UNNAMED;
    const name = input.name ?? input.agent ?? input.user;
    return `named ${typeof name === 'string' ? name.slice(0, LIMITS.name) : DEFAULT_NAME}`;
  }
  const kind = caller instanceof LinkPrincipal ? 'link' : caller instanceof TaskPrincipal ? 'task' : caller.role;
  return JSON.stringify([kind, caller.tenant ?? DEFAULT_NAME, caller.name]);
}

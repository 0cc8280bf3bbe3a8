import { AskUserError } from '@askuser/core';
import type { RunInScope } from '../scope/decide.ts';

const patienceMs = 5_000;

/**
 * Gives up on a command that hangs, and refuses its scope's next ones until it has ended. So the deliveries that need one
 * stuck scope do the rest of their work, and neither keep their places in the outbox nor pile up in that scope.
 */
export function impatient(run: RunInScope): RunInScope {
  const stuck = new Set<string>();
  return (scope, command) => {
    if (stuck.has(scope)) return Promise.reject(stuckError(scope));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        stuck.add(scope);
        reject(stuckError(scope));
      }, patienceMs);
      run(scope, command)
        .finally(() => {
          clearTimeout(timer);
          stuck.delete(scope);
        })
        .then(resolve, reject);
    });
  };
}

function stuckError(scope: string): AskUserError {
  return new AskUserError(
    'unavailable',
    `The store has left a change to ${scope} unanswered for over ${patienceMs / 1000} s.`,
  );
}

import type { RunningTask } from '@askuser/client/node';
import { serverUrl } from '../flags.ts';
import type { WorkFlags } from './flags.ts';

/**
 * Those of our variables that a program inherits. Any other may hold a secret of the server's, as a database's or a
 * webhook's URL does. The secret key is for the program itself: it opens the secrets that its own questions get.
 */
const inherited = new Set(
  ['PORT', 'DATA_DIR', 'TIMEOUT', 'EXTENSION', 'MAX_WAIT', 'SECRET_KEY'].map((name) => `ASKUSER_${name}`),
);

export function inheritedVariables(): Record<string, string> {
  // Windows takes a variable's name in any case.
  const isInherited = (name: string): boolean => !/^ASKUSER_/i.test(name) || inherited.has(name.toUpperCase());
  const entries = Object.entries(process.env).filter(([name]) => isInherited(name));
  return Object.fromEntries(entries) as Record<string, string>;
}

/** With these, an `askuser ask` in the program reaches the person whom the task is for. */
export function environmentOf(task: RunningTask, token: string, flags: WorkFlags): NodeJS.ProcessEnv {
  return {
    ...inheritedVariables(),
    // Which the hooks and `askuser mcp` read.
    ...(flags.promptTimeout !== undefined && { ASKUSER_TIMEOUT: `${flags.promptTimeout}ms` }),
    ASKUSER_URL: serverUrl(flags),
    ASKUSER_TOKEN: token,
    ASKUSER_NAME: flags.name,
    ASKUSER_USER: task.user,
    ASKUSER_WORKFLOW: task.workflow,
    ASKUSER_TASK_ID: task.id,
    ASKUSER_TASK_ATTEMPT: String(task.attempt),
  };
}

// A task is open to its person and to the agent that delegated it, and a token may be either's.
import { isAskUserError, type Task } from '@askuser/client';
import { withAgent, withUser } from '../connect.ts';
import { UsageError } from '../failure.ts';
import type { AgentFlags } from '../flags.ts';
import type { ReadPage } from '../lists/pages.ts';
import { SHORT_ID_LENGTH } from '../lists/task-words.ts';
import { waitingForPerson } from '../lists/waiting.ts';

export interface TaskFlags extends AgentFlags {
  json?: boolean;
}

/** What the caller can do with tasks. */
export interface Desk {
  list: ReadPage<Task>;
  read(id: string): Promise<Task>;
  cancel(id: string): Promise<Task>;
  move(id: string, to: string): Promise<Task>;
  /** False where the caller cannot read that person's questions. */
  waitsForPerson(task: Task): Promise<boolean>;
}

/** Finds a task by its id, or by the end of it that `askuser tasks` shows. */
export async function withDesk<T>(
  id: string,
  flags: TaskFlags,
  use: (desk: Desk, task: Task) => Promise<T>,
): Promise<T> {
  async function ifTheirs(desk: Desk): Promise<{ outcome: T } | undefined> {
    const task = await find(desk, id.trim()).catch((error: unknown) => {
      if (!isAskUserError(error, 'not_found') && !isAskUserError(error, 'forbidden')) throw error;
    });
    return task ? { outcome: await use(desk, task) } : undefined;
  }
  const asPerson = (): ReturnType<typeof ifTheirs> =>
    withUser(flags, (user) =>
      ifTheirs({
        list: user.taskHistory,
        read: user.getTask,
        cancel: user.cancelTask,
        move: user.moveTask,
        waitsForPerson: async (task) => (await waitingForPerson(user, [task])).has(task.id),
      }),
    );
  const asAgent = (): ReturnType<typeof ifTheirs> =>
    withAgent(flags, ({ tasks: { list, get, cancel, move } }) =>
      ifTheirs({ list, read: get, cancel, move, waitsForPerson: async () => false }),
    );

  const [first, second] = flags.name === undefined ? [asPerson, asAgent] : [asAgent, asPerson];
  const found = (await first()) ?? (await second());
  if (found) return found.outcome;
  throw new UsageError(
    `You have no task with the id ${JSON.stringify(id)}. "askuser tasks" lists them. For another person's, give --user.`,
  );
}

async function find(desk: Desk, id: string): Promise<Task | undefined> {
  if (id.length !== SHORT_ID_LENGTH) return desk.read(id);
  let cursor: string | undefined;
  do {
    const page = await desk.list({ cursor, limit: 100 });
    const task = page.items.find((each) => each.id.endsWith(id));
    if (task) return task;
    cursor = page.nextCursor;
  } while (cursor);
  return undefined;
}

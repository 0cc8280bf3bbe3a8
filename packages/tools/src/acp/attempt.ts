// One attempt at a task: one process of the agent, in the task's conversation.
import { RetryError, type RunningTask, UnansweredError } from '@askuser/client';
import { isRecord } from '@askuser/core';
import { inFolder } from '../folders/index.ts';
import { type Connection, withConnection } from './connection.ts';
import { meaningOf } from './errors.ts';
import { environmentFrom, type Settings } from './options.ts';
import { personOf, settleEarlierPrompts } from './person.ts';
import { closeSession, newSession, resumeSession } from './session.ts';
import { Setback } from './setback.ts';
import { takeTurn, type Work } from './turn.ts';
import { afterDenials, opening, sayResult, toolHung, wasUnanswered } from './wording.ts';

/** The task's checkpoint. It is stored, so a later release must still read it. */
interface Memory {
  sessionId?: string;
  folder: string;
  /** Whether the agent may have been given this task. */
  hasStarted: boolean;
  /** What the agent has still to be told, such as a denial that came while it was stopped. */
  owed: string[];
  /** How many attempts in a row have ended in a `Setback`, with no headway between them. */
  setbacks: number;
  hasFailedToResume?: boolean;
}

const mostSetbacks = 4;
const providerDelayMs = 60_000;

export async function attempt(task: RunningTask, settings: Settings): Promise<string> {
  const own = memoryIn(task.checkpoint);
  const earlier = own ?? memoryIn(task.previous?.checkpoint);
  // Another worker of this name may have another first root.
  return inFolder({ ...task, folder: task.folder ?? earlier?.folder }, settings.roots, async (folder) => {
    const memory: Memory = { owed: [], ...earlier, hasStarted: false, setbacks: 0, ...own, folder };
    const env = environmentFrom(typeof settings.env === 'function' ? await settings.env(task) : settings.env);
    try {
      if (task.attempt > 1) owe(memory, await settleEarlierPrompts(task));
      return await withConnection(settings, { cwd: folder, env, signal: task.signal }, (connection) =>
        converse(connection, task, memory, settings),
      );
    } catch (error) {
      throw await saveAndExplain(error, task, memory);
    }
  });
}

async function converse(
  connection: Connection,
  task: RunningTask,
  memory: Memory,
  settings: Settings,
): Promise<string> {
  const { sessionId, isResumed } = await openSession(connection, task, memory).catch((error) => {
    throw meaningOf(error, connection.habits);
  });
  let prompt = opening(task, memory.hasStarted, isResumed, memory.owed);
  await task.saveCheckpoint(Object.assign(memory, { sessionId, hasStarted: true, hasFailedToResume: false }));

  const work: Work = {
    person: personOf(task, settings.promptTimeoutMs),
    taskId: task.id,
    folder: memory.folder,
    progress: task.progress,
    toolTimeoutMs: settings.toolTimeoutMs,
    isWaitingForOthers: async () =>
      (await task.hasOpenTasks()) || (await task.questions()).some(({ status }) => status === 'pending'),
    onHeadway: () => Object.assign(memory, { setbacks: 0 }),
    saveDenial: (words) => task.saveCheckpoint(Object.assign(memory, { owed: [...memory.owed, words] })),
  };
  try {
    for (;;) {
      const told = memory.owed.length;
      const message = await takeTurn(connection, sessionId, prompt, work);
      memory.owed = memory.owed.slice(told);
      if (told > 0) await task.saveCheckpoint(memory);
      if (message) return message;
      if (message === '' && prompt === sayResult) throw new Error(`${connection.habits.title} ended with no message.`);
      prompt = message === '' ? sayResult : afterDenials(memory.owed);
    }
  } finally {
    await closeSession(connection, sessionId);
  }
}

async function openSession(
  connection: Connection,
  task: RunningTask,
  memory: Memory,
): Promise<{ sessionId: string; isResumed: boolean }> {
  const { sessionId, folder } = memory;
  if (sessionId) {
    if (await resumeSession(connection, folder, sessionId)) return { sessionId, isResumed: true };
    if (!memory.hasFailedToResume) {
      // An earlier process may not have let go of it yet.
      memory.hasFailedToResume = true;
      throw new Setback('interruption', 'It could not resume its conversation.');
    }
    task.progress(`${connection.habits.title} could not resume its conversation, and starts a new one`);
  }
  return { sessionId: await newSession(connection, folder), isResumed: false };
}

/** Notes in the checkpoint why the attempt stopped, and gives what the handler throws. */
async function saveAndExplain(error: unknown, task: RunningTask, memory: Memory): Promise<unknown> {
  if (error instanceof UnansweredError) owe(memory, [wasUnanswered]);
  if (error instanceof Setback && error.kind === 'hung tool') owe(memory, [toolHung]);
  if (error instanceof Setback) memory.setbacks++;
  await task.saveCheckpoint(memory);
  if (!(error instanceof Setback)) return error;
  if (memory.setbacks >= mostSetbacks)
    return new Error(`The agent stopped ${memory.setbacks} times in a row, and got no further. ${error.message}`);
  const afterMs = error.kind === 'provider' ? providerDelayMs * memory.setbacks ** 2 : undefined;
  return new RetryError({ afterMs, message: `The agent stopped, and will be resumed. ${error.message}` });
}

function owe(memory: Memory, words: string[]): void {
  memory.owed = [...new Set([...memory.owed, ...words])];
}

/** Another kind of worker may have had the task, or the one that it continues. */
function memoryIn(checkpoint: unknown): Memory | undefined {
  const isMemory = isRecord(checkpoint) && typeof checkpoint.folder === 'string' && Array.isArray(checkpoint.owed);
  return isMemory ? (checkpoint as unknown as Memory) : undefined;
}

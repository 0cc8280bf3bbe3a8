import { isAskUserError, type Task, type UserClient } from '@askuser/client';
import { newKey } from '@askuser/core';
import { TabStorage } from '../../../controller/tab-storage.ts';

/** What stands in the address, in place of a task's id, while the person writes a new one. */
export const newTask = 'new';

export interface TaskDraft {
  readonly instruction: string;
  readonly to?: string;
  readonly folder?: string;
  readonly fallback?: string;
  /** Changes with each edit. Sending the same draft again, after a lost reply or a reload, makes no second task. */
  readonly key?: string;
}

export type Sending = { name: 'sending' } | { name: 'failed' } | { name: 'refused'; message: string };

export const taskDrafts: TabStorage<TaskDraft> = new TabStorage('task');

/** The tasks that the person is writing: a new one, and follow-ups, which go by the id of the task that they continue. */
export class TaskDrafts {
  readonly #client: UserClient;
  readonly #user: string;
  readonly #onChange: () => void;
  readonly #sendings = new Map<string, Sending>();

  constructor(client: UserClient, user: string | undefined, onChange: () => void) {
    this.#client = client;
    this.#user = user ?? '';
    this.#onChange = onChange;
  }

  get(id: string): TaskDraft {
    return taskDrafts.get(this.#nameOf(id)) ?? { instruction: '' };
  }

  sendingOf(id: string): Sending | undefined {
    return this.#sendings.get(id);
  }

  edit(id: string, change: Partial<TaskDraft>): void {
    taskDrafts.set(this.#nameOf(id), { ...this.get(id), ...change, key: newKey() });
    this.#sendings.delete(id);
    this.#onChange();
  }

  /** Resolves with undefined if it was not taken. The draft then stays. */
  async send(id: string, to: string): Promise<Task | undefined> {
    const { instruction, folder, fallback, key } = this.get(id);
    const continues = id === newTask ? undefined : id;
    this.#sendings.set(id, { name: 'sending' });
    this.#onChange();
    try {
      const task = await this.#client.postTask(
        { to, instruction, folder: folder?.trim() || undefined, continues },
        { key, fallback: fallback && fallback !== to ? [fallback] : undefined },
      );
      // The next task is likely for the same agent and folder.
      if (continues) taskDrafts.delete(this.#nameOf(id));
      else this.edit(id, { instruction: '' });
      this.#sendings.delete(id);
      return task;
    } catch (error) {
      const isRefusal = isAskUserError(error) && error.code !== 'unavailable';
      this.#sendings.set(id, isRefusal ? { name: 'refused', message: error.message } : { name: 'failed' });
      return undefined;
    } finally {
      this.#onChange();
    }
  }

  #nameOf(id: string): string {
    return `${id}.${this.#user}`;
  }
}

// A plain program keeps its checkpoint in a file, which any language can read and write at any time.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunningTask } from '@askuser/client/node';
import { refuseRoundedIntegers } from '@askuser/core';
import { codeOf, messageOf } from '../failure.ts';
import { readNote } from '../task-notes.ts';

interface SharedCheckpoint {
  variables: Record<string, string>;
  /** Saves what the file holds last. Rejects if that cannot be a checkpoint. */
  end(): Promise<void>;
}

const lookEveryMs = 1_000;

/** With `json`, the files hold JSON. Otherwise they hold text. */
export function shareCheckpoint(task: RunningTask, folder: string, { json }: { json?: boolean }): SharedCheckpoint {
  const [own, previous] = [join(folder, 'checkpoint'), join(folder, 'previous')];
  const textOf = (value: unknown): string =>
    typeof value === 'string' && !json ? value : (JSON.stringify(value) ?? '');
  let saved = textOf(task.checkpoint);
  writeFileSync(own, saved);
  writeFileSync(previous, textOf(task.previous?.checkpoint));

  async function save(): Promise<void> {
    const text = readNote(own);
    // A shell empties a file before it writes to it.
    if (!text || text === saved) return;
    if (json) refuseRoundedIntegers(text, 'It');
    await task.saveCheckpoint(json ? JSON.parse(text) : text);
    saved = text;
  }

  // It may be half written, so only the last save reports a failure.
  let saving: Promise<void> | undefined;
  const timer = setInterval(() => {
    saving ??= save()
      .catch(() => {})
      .then(() => (saving = undefined));
  }, lookEveryMs);

  return {
    variables: { ASKUSER_CHECKPOINT_FILE: own, ASKUSER_PREVIOUS_CHECKPOINT_FILE: previous },
    async end() {
      clearInterval(timer);
      await saving;
      await save().catch((error: unknown) => {
        if (codeOf(error) !== 'invalid' && !(error instanceof SyntaxError)) throw error;
        throw new Error(`What the program left in ASKUSER_CHECKPOINT_FILE cannot be saved: ${messageOf(error)}`);
      });
    },
  };
}

// One attempt at a task by a plain program.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type RunningTask, UnansweredError } from '@askuser/client';
import { undecidedPrompts } from '../task-notes.ts';
import { shareCheckpoint } from './checkpoint.ts';
import { runChild } from './child.ts';
import { inputOf, resultOf } from './exchange.ts';

interface Program {
  file: string;
  args: string[];
  json?: boolean;
}

export async function runProgram(
  program: Program,
  task: RunningTask,
  variables: NodeJS.ProcessEnv,
  cwd?: string,
): Promise<unknown> {
  const notes = mkdtempSync(join(tmpdir(), 'askuser-task-'));
  try {
    const checkpoint = shareCheckpoint(task, notes, program);
    const env = { ...variables, ...checkpoint.variables, ASKUSER_TASK_NOTES: notes, ...(cwd && { PWD: cwd }) };
    const options = { input: inputOf(task, program), env, cwd, signal: task.signal };
    const exit = await runChild(program.file, program.args, options).finally(checkpoint.end);
    // A coding agent goes on without the permission, says so, and exits with 0.
    const [prompt] = undecidedPrompts(notes);
    if (prompt !== undefined)
      throw new UnansweredError({ message: `Nobody decided on its prompt for ${JSON.stringify(prompt)}.` });
    return resultOf(exit, program);
  } finally {
    rmSync(notes, { recursive: true, force: true });
  }
}

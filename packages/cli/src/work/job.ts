// What a worker does with each task.
import { basename, resolve } from 'node:path';
import type { RunningTask } from '@askuser/client/node';
import { ifPossible } from '@askuser/core';
import { inFolder, resolveRoots } from '@askuser/tools/folders';
import { codingAgentNames, requireProgram } from '@askuser/tools/programs';
import { fullPath } from '../data/data-folder.ts';
import { UsageError } from '../failure.ts';
import { tell } from '../output.ts';
import { inheritedVariables } from './environment.ts';
import type { WorkFlags } from './flags.ts';
import { runProgram } from './program.ts';

export interface Job {
  /** With the defaults that depend on other flags. */
  flags: WorkFlags;
  roots: string[];
  /** Whether the task gets a folder to itself. If not, `--concurrency` alone keeps programs apart, even while they wait. */
  hasFolder(task: RunningTask): boolean;
  /** Settles once no process of the task's is left. */
  run(task: RunningTask, env: NodeJS.ProcessEnv): Promise<unknown>;
}

const agentPromptTimeoutMs = 12 * 3_600_000;

/** Finds out now what would otherwise show only when the first task comes. */
export async function prepareJob([typed, ...args]: string[], given: WorkFlags): Promise<Job> {
  const { run: agent, acp, token, name = token === undefined ? agent : undefined } = given;
  requireOneThingToRun(typed, given);
  if (name === undefined && token === undefined)
    throw new UsageError('Give --name, the name that other agents send tasks to.');
  const roots = given.root?.map(rootOf) ?? resolveRoots();
  // It starts in each task's folder, where the same relative path would be another file.
  const file = typed === undefined || basename(typed) === typed ? typed : resolve(typed);

  if (file !== undefined && !acp) {
    requireProgram(file);
    const known = codingAgentNames.find((each) => each === basename(file));
    if (known) tell(`After a usage limit this program starts over. With --run ${known} it would go on.`);
    const program = { file, args, json: given.json };
    // Where nobody has named a folder, none is being worked on.
    const hasFolder = (task: RunningTask): boolean => task.folder !== undefined || given.root !== undefined;
    const run: Job['run'] = (task, env) =>
      hasFolder(task)
        ? inFolder(task, roots, (cwd) => runProgram(program, task, env, cwd))
        : runProgram(program, task, env);
    return { flags: { ...given, name }, roots, hasFolder, run };
  }

  const { acpHandler, checkAcpAgent } = await import('@askuser/tools/acp');
  const { promptTimeout = agentPromptTimeoutMs } = given;
  const options = { ...(agent ? { agent } : { command: file, args }), roots, promptTimeoutMs: promptTimeout };
  await checkAcpAgent({ ...options, env: inheritedVariables() });
  return {
    flags: { ...given, name, promptTimeout },
    roots,
    hasFolder: () => true,
    run: (task, env) => acpHandler({ ...options, env })(task),
  };
}

function requireOneThingToRun(file: string | undefined, { run, acp }: WorkFlags): void {
  if (run !== undefined && !codingAgentNames.includes(run))
    throw new UsageError(`--run takes ${codingAgentNames.join(', ')}. For another agent, give --acp -- COMMAND.`);
  if (run !== undefined && file !== undefined)
    throw new UsageError('Give --run or a program, not both. For an agent with arguments, give --acp -- COMMAND.');
  if (run === undefined && file === undefined)
    throw new UsageError(
      acp ? 'Give the command after "--".' : 'Give --run with a coding agent, or a program after "--".',
    );
}

function rootOf(given: string): string {
  // A blank is an unset variable, and would mean the current folder.
  const [root] = (given.trim() && ifPossible(() => resolveRoots([fullPath(given)]))) || [];
  if (root === undefined) throw new UsageError(`--root ${JSON.stringify(given)} is not a folder.`);
  return root;
}

import type { RunningTask } from '@askuser/client';
import {
  checkDuration,
  checkOptions,
  type Issue,
  ifPossible,
  isBlank,
  isRecord,
  issueAt,
  type Known,
  throwIfInvalid,
} from '@askuser/core';
import { resolveRoots } from '../folders/index.ts';
import { type CodingAgentName, codingAgentNames, codingAgents } from '../programs/index.ts';

type Environment = Record<string, string | undefined>;

/** The options of `acpHandler` and `checkAcpAgent`. */
export interface AcpOptions {
  /** Gives `command` and `args` their defaults. */
  agent?: CodingAgentName;
  /** A program that speaks the Agent Client Protocol on its standard input and output. No shell is used. */
  command?: string;
  /** The arguments of `command`. */
  args?: readonly string[];
  /** A task's folder must be one of these, or under one. One that names none runs in the first. By default the current folder. */
  roots?: readonly string[];
  /** The program's whole environment. By default this process's, without the variables that start with `ASKUSER_`. */
  env?: Environment | ((task: RunningTask) => Environment | Promise<Environment>);
  /** How long a person has to answer: 12 hours by default, and never longer than the server allows. */
  promptTimeoutMs?: number;
  /** How long the agent may say nothing, while it neither runs a tool nor waits for a person. 10 minutes by default. */
  silenceTimeoutMs?: number;
  /** How long a tool may show nothing, while the task waits for no person and no agent. 2 hours by default. */
  toolTimeoutMs?: number;
}

export interface Settings extends Required<Omit<AcpOptions, 'agent' | 'env'>>, Pick<AcpOptions, 'agent' | 'env'> {}

const known: Known<AcpOptions> = {
  agent: 1,
  command: 1,
  args: 1,
  roots: 1,
  env: 1,
  promptTimeoutMs: 1,
  silenceTimeoutMs: 1,
  toolTimeoutMs: 1,
};
const hourMs = 3_600_000;
const longestTimerMs = 2 ** 31 - 1;

export function settingsOf(options: AcpOptions = {}): Settings {
  checkOptions(options, known);
  const {
    agent,
    env,
    promptTimeoutMs = 12 * hourMs,
    silenceTimeoutMs = hourMs / 6,
    toolTimeoutMs = 2 * hourMs,
  } = options;
  const issues: Issue[] = [];
  const usual = agent && codingAgentNames.includes(agent) ? codingAgents[agent] : undefined;
  const { command = usual?.command ?? '', args = usual?.args ?? [] } = options;
  if (agent !== undefined && !usual) issues.push(issueAt('agent', `must be one of ${codingAgentNames.join(', ')}.`));
  else if (typeof command !== 'string' || isBlank(command))
    issues.push(issueAt('command', `must name a program, unless agent is one of ${codingAgentNames.join(', ')}.`));
  if (!Array.isArray(args) || args.some((arg) => typeof arg !== 'string'))
    issues.push(issueAt('args', 'must be an array of strings.'));
  if (env !== undefined && typeof env !== 'function' && !isRecord(env))
    issues.push(issueAt('env', 'must be an object of variables, or a function that gives one for a task.'));
  checkDuration(issues, 'promptTimeoutMs', promptTimeoutMs);
  checkDuration(issues, 'silenceTimeoutMs', silenceTimeoutMs, longestTimerMs);
  checkDuration(issues, 'toolTimeoutMs', toolTimeoutMs, longestTimerMs);
  throwIfInvalid(issues);
  const roots = resolveRoots(options.roots);
  return { agent, command, args, roots, env, promptTimeoutMs, silenceTimeoutMs, toolTimeoutMs };
}

/** Every agent's settings are there, since a command such as `npx` does not show which one it starts. */
export function environmentFrom(given: Environment | undefined): Environment {
  // Ours may hold the worker's token, or a secret of the server's.
  const env = given ?? Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^ASKUSER_/i.test(name)));
  const settings = Object.values(codingAgents)
    .flatMap(({ settings = {} }) => Object.entries(settings))
    .map(([name, ours]) => [
      name,
      JSON.stringify(
        filledIn(
          ifPossible(() => JSON.parse(env[name] ?? '')),
          ours,
        ),
      ),
    ]);
  // With this, an installed `askuser hook` leaves a prompt to the protocol.
  return { ...env, ...Object.fromEntries(settings), ASKUSER_ACP: '1' };
}

/** `theirs`, with whatever it leaves out of `ours`, at any depth. */
function filledIn(theirs: unknown, ours: unknown): unknown {
  if (!isRecord(theirs) || !isRecord(ours)) return theirs ?? ours;
  const names = Object.keys({ ...ours, ...theirs });
  return Object.fromEntries(names.map((name) => [name, filledIn(theirs[name], ours[name])]));
}

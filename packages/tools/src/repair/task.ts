import type { TaskInput } from '@askuser/core';
import { argumentsOf, decode, fold, refuse } from './fields.ts';
import { isSetting } from './wording.ts';

const example = '{"to":"reviewer","instruction":"Review the diff"}';

export interface TaskCall {
  task: TaskInput;
  /** Absent if the model named nobody. */
  fallback?: string[];
}

interface Offered {
  /** The only agents that it may ask. */
  names?: readonly string[];
  /** Whether it may name a folder. */
  hasFolder?: boolean;
}

/** A call that says nothing, or nothing but an empty list, asks who is there. */
export function asksForWorkers(given: unknown): boolean {
  return argumentsOf(given, example)
    .unread()
    .every(([, value]) => Array.isArray(value) && value.length === 0);
}

/** The task that a model's arguments mean. Throws `invalid`. */
export function repairTask(given: unknown, { names, hasFolder }: Offered = {}): TaskCall {
  const fields = argumentsOf(given, example);
  const required = (name: string, ...aliases: string[]): string =>
    fields.text(name, ...aliases) ?? refuse(name, `is required, as in ${example}.`);

  const to = fields.text('to', 'agent', 'agentName', 'target') ?? (names?.length === 1 ? names[0] : undefined);
  const input = fields.any('input', 'data', 'payload', 'context');
  const decoded = decode(input);
  const target = targetOf('to', to?.trim() ?? required('to'), names);
  const instruction = required('instruction', 'instructions', 'task', 'prompt', 'message');
  const continues = fields.text('continues', 'continue', 'continuesTaskId', 'previousTaskId')?.trim();
  const folder = hasFolder ? fields.text('folder', 'cwd', 'directory', 'workingDirectory') : undefined;
  const fallback = namesIn(fields.any('fallback', 'fallbacks'))
    .map((name) => targetOf('fallback', name, names))
    .filter((name) => name !== target);
  // The other agent cannot see the call, so whatever else the model wrote for it goes along.
  const notes = fields
    .unread()
    .filter(([name, value]) => !isSetting(name) && value !== instruction && value !== to)
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`);
  const task = {
    to: target,
    instruction: [instruction, ...notes].join('\n\n'),
    // Strict modes have no "any JSON", so structure arrives as text. Other text, even "42", stays text.
    input: typeof decoded === 'object' ? (decoded ?? undefined) : input,
    ...(continues !== undefined && { continues }),
    ...(folder !== undefined && { folder }),
  };
  return fallback.length > 0 ? { task, fallback: [...new Set(fallback)] } : { task };
}

/** A list, or names by commas. */
function namesIn(given: unknown): string[] {
  const value = decode(given) ?? [];
  const items: unknown[] = Array.isArray(value) ? value : typeof value === 'string' ? value.split(',') : [value];
  if (items.some((item) => typeof item !== 'string')) refuse('fallback', "must be a list of agents' names.");
  return items.flatMap((name) => String(name).trim() || []);
}

// A task for a name that nobody serves would wait for days.
function targetOf(field: string, to: string, names: readonly string[] | undefined): string {
  if (!names || names.includes(to)) return to;
  const [match, ...others] = names.filter((name) => fold(name) === fold(to));
  if (match !== undefined && others.length === 0) return match;
  return refuse(field, `must be one of ${names.map((name) => JSON.stringify(name)).join(', ')}.`);
}

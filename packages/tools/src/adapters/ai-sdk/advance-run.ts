// Takes a saved run as far as it can go without a person. All that it needs to go on is in what it saves, so a request
// that fails or dies at any point leaves the rest to the next one.
import type { AgentClient, Question } from '@askuser/client';
import {
  AskUserError,
  canonicalJson,
  checkDuration,
  checkOptions,
  type Issue,
  issueAt,
  throwIfInvalid,
} from '@askuser/core';
import type { ModelMessage } from 'ai';
import { refuse } from '../../repair/fields.ts';
import { callGroupsIn, isOpen, partsOf } from './open-calls.ts';
import { completeCalls, knownResumeOptions, type ResumeOptions } from './resume.ts';
import { checkRunId } from './suspend.ts';

/** One run, as `advanceRun` saves it. */
export interface SavedRun {
  messages: ModelMessage[];
  /** 1 when it is first saved, and one more each time. */
  version: number;
  /** Until this instant, in epoch milliseconds, one request has the model's turn. 0 if none has. */
  heldUntil: number;
}

/** Where an app keeps its runs. */
export interface Runs {
  load(runId: string): Promise<SavedRun | undefined>;
  /** In one atomic step, saves only if the stored version is one less, or for version 1 if there is none. Says whether it did. */
  save(runId: string, run: SavedRun): Promise<boolean>;
}

/** What `generateText` or `streamText` gives, in AI SDK 6 or 7. */
interface StepResult {
  readonly response: object | PromiseLike<object>;
  readonly responseMessages?: ModelMessage[] | PromiseLike<ModelMessage[]>;
}

/** The options of `advanceRun`. */
export interface AdvanceRunOptions extends ResumeOptions {
  /** Where your app keeps its runs. */
  runs: Runs;
  /** Calls the model once, with the same tools. Give it no `stopWhen`, so that each step is saved before the next. */
  step(messages: ModelMessage[]): StepResult | PromiseLike<StepResult>;
  /** New messages, such as what the person typed. They are saved first, and the model reads them once nothing is pending. */
  add?: ModelMessage[] | undefined;
  /** How long a step or a tool can take, before its request is taken to have died. 5 minutes by default. */
  holdMs?: number;
  /** How many steps the model may take after the person's last message. 50 by default. */
  maxSteps?: number;
}

/** What `advanceRun` resolves with. */
export interface AdvanceRunResult {
  /** `busy` means that another request is at work on the run. Call again later, in case that request dies. */
  status: 'done' | 'waiting' | 'busy' | 'max_steps';
  messages: ModelMessage[];
  /** The questions that it is `waiting` for. */
  pending: Question[];
}

/**
 * Resumes a run, and has the model go on until it has finished or a question is open. Any number of requests may call it
 * at once. It rejects if the model, the server or `runs` fails: call it again then, with no `add` that was saved.
 *
 * @example
 * import { generateText } from 'ai';
 * import type { Runs } from 'askuser/tools/ai-sdk';
 *
 * declare const runs: Runs;
 *
 * await advanceRun(agent, { runId: id, runs, tools, step: (messages) => generateText({ model, tools, messages }) });
 */
export async function advanceRun(agent: AgentClient, options: AdvanceRunOptions): Promise<AdvanceRunResult> {
  checkAdvance(options);
  const { runs, step, add = [], holdMs = 300_000, maxSteps = 50, ...resuming } = options;
  const { runId } = resuming;
  const run = savedIn(runs, runId);
  if (add.length > 0) await run.change((saved) => ({ ...saved, messages: [...saved.messages, ...add] }));

  for (;;) {
    const saved = await run.load();
    if (saved.heldUntil > Date.now()) return { status: 'busy', messages: saved.messages, pending: [] };
    const { messages, pending, running } = await completeCalls(agent, saved.messages, resuming, true);
    if (running.some(({ claimedAt }) => Date.now() - claimedAt.getTime() < holdMs))
      return { status: 'busy', messages: saved.messages, pending };

    const status = pending.length > 0 ? 'waiting' : restOf(messages, maxSteps);
    if (status) {
      if (messages === saved.messages || (await run.replace(saved, { messages, heldUntil: 0 })))
        return { status, messages, pending };
      continue;
    }
    // Two requests must not both call the model, or people would be asked twice.
    const held = { messages, heldUntil: Date.now() + holdMs };
    if (!(await run.replace(saved, held))) continue;
    let added: ModelMessage[] = [];
    try {
      added = await messagesOf(await step(messages));
    } finally {
      await run.change((now) => afterStep(held, added, now));
    }
  }
}

function checkAdvance(options: AdvanceRunOptions): void {
  const { runId, runs, step, add = [], holdMs, maxSteps = 1 } = options ?? {};
  checkOptions(options, { ...knownResumeOptions, runs: 1, step: 1, add: 1, holdMs: 1, maxSteps: 1 });
  checkRunId('runId', runId);
  const issues: Issue[] = [];
  if (typeof runs?.load !== 'function' || typeof runs.save !== 'function')
    issues.push(issueAt('runs', 'must have the functions load and save.'));
  if (typeof step !== 'function') issues.push(issueAt('step', 'must be a function that calls the model.'));
  if (!Array.isArray(add) || !add.every((message) => message?.content !== undefined))
    issues.push(issueAt('add', "must be model messages, such as [{ role: 'user', content: text }]."));
  if (!Number.isInteger(maxSteps) || maxSteps < 1) issues.push(issueAt('maxSteps', 'must be a whole number above 0.'));
  checkDuration(issues, 'holdMs', holdMs);
  throwIfInvalid(issues);
}

type State = Omit<SavedRun, 'version'>;

function savedIn(runs: Runs, runId: string) {
  let refusedVersion: number | undefined;

  async function load(): Promise<SavedRun> {
    const saved = (await runs.load(runId)) ?? { messages: [], version: 0, heldUntil: 0 };
    // Otherwise the same save would be tried for ever.
    if (!Number.isInteger(saved.version) || saved.version === refusedVersion)
      refuse('runs', 'must load the version that was last saved, and give true for a save that it made.');
    return saved;
  }

  async function replace({ version }: SavedRun, { messages, heldUntil }: State): Promise<boolean> {
    const isSaved = await runs.save(runId, { messages, heldUntil, version: version + 1 });
    if (!isSaved) refusedVersion = version;
    return isSaved;
  }

  /** `next` gives undefined to leave the run as it is. */
  async function change(next: (saved: SavedRun) => State | undefined): Promise<void> {
    for (;;) {
      const saved = await load();
      const state = next(saved);
      if (!state || (await replace(saved, state))) return;
    }
  }
  return { load, replace, change };
}

/** Why the model has no step to take. Undefined if it has one. */
function restOf(messages: readonly ModelMessage[], maxSteps: number): AdvanceRunResult['status'] | undefined {
  const last = messages.at(-1);
  // The SDK itself completes the call of a tool that has its own `needsApproval`, once the app has added the response.
  const hasResponse = partsOf(last).some(({ type }) => type === 'tool-approval-response');
  if (!hasResponse && callGroupsIn(messages).some(isOpen)) return 'waiting';
  if (last?.role !== 'user' && last?.role !== 'tool') return 'done';
  const sincePerson = messages.slice(messages.findLastIndex(({ role }) => role === 'user') + 1);
  return sincePerson.filter(({ role }) => role === 'assistant').length >= maxSteps ? 'max_steps' : undefined;
}

async function messagesOf(result: StepResult): Promise<ModelMessage[]> {
  const added = await (result.responseMessages ?? ((await result.response) as { messages?: ModelMessage[] }).messages);
  if (!added?.length) throw new AskUserError('unavailable', 'The model gave no message. Advance the run again.');
  return added;
}

/** A step goes before what was typed during it. It is dropped if its turn has passed on, or the messages were edited. */
function afterStep(held: State, added: readonly ModelMessage[], now: SavedRun): State | undefined {
  if (Number(now.heldUntil) !== held.heldUntil) return undefined;
  const { length } = held.messages;
  const isUnedited = canonicalJson(now.messages.slice(0, length)) === canonicalJson(held.messages);
  return { messages: isUnedited ? now.messages.toSpliced(length, 0, ...added) : now.messages, heldUntil: 0 };
}

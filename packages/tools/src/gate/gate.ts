// What `withApproval` is in every framework: ask, and run the tool only with what was approved.
import type { ApprovalRequest, Asker, AskOptions } from '@askuser/client';
import {
  checkFilledText,
  checkOptions,
  type Issue,
  isRecord,
  isSameJson,
  issueAt,
  type Known,
  LIMITS,
  throwIfInvalid,
} from '@askuser/core';
import { isPending, type Pending } from '../advance.ts';
import { isTask } from '../asker.ts';
import { resultOf, whatWasWritten } from '../results.ts';
import { checkSettings, knownAskSettings } from '../settings.ts';
import { storableCallId } from '../tool-call-id.ts';
import { inputFor, type Shown, snapshotOf, type ToolInput, toShown } from './input.ts';
import { failureWith, isNotice, notApproved, notRun, type Remark, remarkOn } from './notices.ts';
import { type Outcome, outcomeOf, type Replay, runOnce } from './once.ts';
import { type Approved, askOrRejoin } from './rejoin.ts';
import type { NotRunNotice, WithApprovalOptions } from './types.ts';

export interface GatedCall extends ToolInput, Replay {
  /** Set if the same call can be made again. Its approval is then claimed, so that the tool runs once. */
  readonly key?: string;
  readonly toolCallId?: string;
  readonly signal?: AbortSignal;
  run(input: unknown, approvalId: string | undefined): unknown;
}

export type Verdict = 'unasked' | { approved: Approved } | { notice: NotRunNotice };

/** How a call ended, with what the person had to add. */
export type Ending = Outcome & { remark?: Remark };

type Request = ApprovalRequest<Shown>;

export const knownGateOptions: Known<WithApprovalOptions> = {
  ...knownAskSettings,
  topic: 1,
  name: 1,
  question: 1,
  context: 1,
  markdown: 1,
  attachments: 1,
  remember: 1,
  editable: 1,
  when: 1,
};

export class Gate<Input> {
  readonly name: string;
  /** The options that go to the asking as they are. */
  readonly settings: AskOptions;
  readonly #options: WithApprovalOptions<Input>;

  /** Refuses a developer's mistake at once. Later, only the model would hear of it. */
  constructor(agent: Asker, options: WithApprovalOptions<Input>, toolName?: string) {
    checkOptions(options, knownGateOptions);
    const {
      name = toolName,
      question,
      context,
      markdown,
      attachments,
      remember,
      editable,
      when,
      ...settings
    } = options;
    checkSettings(agent, settings);
    const issues: Issue[] = [];
    if (typeof name !== 'string') issues.push(issueAt('name', "is required: it is the action's name, such as refund."));
    checkFilledText(issues, 'name', name, LIMITS.name);
    if (when !== undefined && typeof when !== 'function') issues.push(issueAt('when', 'must be a function.'));
    const isFunction = typeof editable === 'function';
    if (editable !== undefined && !isFunction && !Array.isArray(editable))
      issues.push(issueAt('editable', 'must be a list of keys or fields, or a function that gives one.'));
    else if ((isFunction || editable?.length) && (settings.quorum ?? 1) > 1)
      issues.push(issueAt('quorum', 'cannot go with editable: all must approve the same input.'));
    throwIfInvalid(issues);
    this.name = name as string;
    this.settings = settings;
    this.#options = options;
  }

  /** Asks, waits, and runs the tool if it may. */
  async pass(agent: Asker, call: GatedCall): Promise<Ending> {
    const verdict = await this.decide<never>(call, (request, options) => askOrRejoin(agent, request, options));
    return carryOut(agent, call, verdict);
  }

  async decide<Open extends Pending>(
    call: GatedCall,
    ask: (request: Request, options: AskOptions) => Promise<Approved | Open>,
  ): Promise<Verdict | Open> {
    const { input, key, signal, toolCallId } = call;
    if ((await this.#options.when?.(input as Input)) === false) return 'unasked';
    const posted = snapshotOf(call);
    const request = await this.#requestFor(input as Input);
    const options = { ...this.settings, key, signal, toolCallId: storableCallId(toolCallId) };
    return verdictOf<Open>(async () => {
      const approved = await ask(request, options);
      return isPending(approved) ? approved : { ...approved, posted: { ...posted, ...approved.posted } };
    }, signal);
  }

  async #requestFor(input: Input): Promise<Request> {
    const { question, context, markdown, attachments, remember, editable } = this.#options;
    const shown = toShown(input);
    const resolved = <Value>(given: Value | ((input: Input) => Value | PromiseLike<Value>)) =>
      typeof given === 'function' ? (given as (input: Input) => Value | PromiseLike<Value>)(input) : given;
    return {
      question: (await resolved(question)) ?? `Allow ${this.name}?`,
      context: await resolved(context),
      markdown,
      attachments: await resolved(attachments),
      remember: await resolved(remember),
      action: { name: this.name, input: shown },
      editable: (await resolved(editable))?.filter(
        (edit) => (shown[typeof edit === 'string' ? edit : edit.id] ?? null) !== null,
      ),
    };
  }
}

export function verdictOf<Open extends Pending = never>(
  wait: () => Promise<Approved | Open>,
  signal: AbortSignal | undefined,
): Promise<Verdict | Open> {
  return resultOf<Verdict | Open>(
    () => wait().then((approved) => (isPending(approved) ? approved : { approved })),
    (error) => ({ notice: notApproved(error) }),
    signal,
  );
}

export async function carryOut(agent: Asker, given: GatedCall, verdict: Verdict): Promise<Ending> {
  if (verdict === 'unasked') return outcomeOf(() => given.run(given.input, undefined));
  if ('notice' in verdict) return verdict;
  const { id, input: approved, posted } = verdict.approved;
  const call = { ...given, ...posted };
  const { signal } = call;
  const words = whatWasWritten(verdict.approved);
  // An abort that comes before the tool starts is no result of the tool's, and must not use the approval up.
  let isCutShort = false;

  // The schema is part of what is claimed. It may look at the world, and refuse a repeat only because the tool has run.
  async function run(): Promise<unknown> {
    const checked = await inputFor(call, approved);
    isCutShort = signal?.aborted === true;
    signal?.throwIfAborted();
    if ('input' in checked) return call.run(checked.input, id);
    return notRun(`The person approved the input ${JSON.stringify(approved)}, but ${checked.problem}${words}`);
  }

  signal?.throwIfAborted();
  const remark = remarkOn(approved, !isSameJson(toShown(call.input), approved), verdict.approved);
  const isRepeatable = call.key !== undefined || isTask(agent);
  const isPause = (error: unknown): boolean => isCutShort || call.isPause?.(error) === true;
  const outcome = await (isRepeatable ? runOnce(agent, id, run, { ...call, isPause }) : outcomeOf(run));
  if (isCutShort) throw signal?.reason;
  if ('output' in outcome && isNotice(outcome.output) && outcome.output.status !== 'approved')
    return { notice: outcome.output };
  if (!remark || !('error' in outcome)) return { ...outcome, remark };
  const isFailure = !signal?.aborted && !call.isPause?.(outcome.error);
  return isFailure ? { error: failureWith(remark, outcome.error) } : outcome;
}

/** What the tool gives its framework. `withRemark` joins the person's remark to an output. */
export function outputOf(
  ending: Ending,
  withRemark = (remark: Remark, output: unknown): unknown => ({ ...remark, output }),
): unknown {
  if ('error' in ending) throw ending.error;
  if ('notice' in ending) return ending.notice;
  return ending.remark ? withRemark(ending.remark, ending.output) : ending.output;
}

/**
 * The id of the approval under which a tool runs, to use as its idempotency key. Pass what the framework gave the tool
 * besides its input. Undefined if `when` let the call through.
 *
 * @example
 * import { tool } from 'ai';
 *
 * const refund = tool({
 *   inputSchema: z.object({ amount: z.int().min(1).max(500) }),
 *   execute: ({ amount }, call) => `Refunded ${amount} under ${approvalIdOf(call)}`,
 * });
 */
export function approvalIdOf(call: object | undefined): string | undefined {
  return isRecord(call) && typeof call.approvalId === 'string' ? call.approvalId : undefined;
}

// What `withApproval` is in every framework: ask, and run the tool only with what was approved.
import type { ApprovalRequest, Asker, AskOptions, OnMessage } from '@askuser/client';
import {
  checkFilledText,
  checkOptions,
  cutToFit,
  type Issue,
  isShared,
  issueAt,
  type Known,
  LIMITS,
  throwIfInvalid,
} from '@askuser/core';
import { isPending, type Pending } from '../advance.ts';
import { paragraphs } from '../repair/wording.ts';
import { resultOf } from '../results.ts';
import { checkSettings, knownAskSettings } from '../settings.ts';
import { storableCallId } from '../tool-call-id.ts';
import { carryOut, type Ending, type GatedCall, type Verdict } from './carry-out.ts';
import { inputFor, type Shown, snapshotOf, toShown } from './input.ts';
import { notApproved } from './notices.ts';
import { resolved } from './of-input.ts';
import { type Approved, askOrRejoin } from './rejoin.ts';
import { type GateTeam, goesByInput, satisfies, teamFor } from './team.ts';
import type { WithApprovalOptions } from './types.ts';

type Request = ApprovalRequest<Shown>;

export type AskApproval<Open = never> = (request: Request, options: AskOptions) => Promise<Approved | Open>;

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
  onMessage: 1,
};

export class Gate<Input> {
  readonly name: string;
  /** Where its questions are kept, which is the same for every input. */
  readonly place: Pick<AskOptions, 'user' | 'workflow'> & { readonly shared: boolean };
  readonly #options: WithApprovalOptions<Input>;
  readonly #team: GateTeam<Input>;
  /** The options that go to the asking as they are. */
  readonly #settings: AskOptions;

  /** Refuses a developer's mistake at once. Later, only the model would hear of it. */
  constructor(agent: Asker, options: WithApprovalOptions<Input>, toolName?: string) {
    checkOptions(options, knownGateOptions);
    const { name = toolName, question, context, markdown, attachments, remember, editable, ...others } = options;
    const { when, onMessage, about, traceparent, users, group, except, quorum, ...settings } = others;
    const team = { users, group, except, quorum };
    const shared = isShared({ ...settings, ...team } as AskOptions);
    // A team that goes by the input is checked with each call. Until then, any group stands for it.
    const standIn = shared && settings.user === undefined ? { group: 'any' } : {};
    checkSettings(agent, { ...settings, ...(goesByInput(team) ? standIn : (team as AskOptions)) });
    const issues: Issue[] = [];
    if (typeof name !== 'string') issues.push(issueAt('name', "is required: it is the action's name, such as refund."));
    checkFilledText(issues, 'name', name, LIMITS.name);
    for (const [field, given] of Object.entries({ when, onMessage }))
      if (given !== undefined && typeof given !== 'function') issues.push(issueAt(field, 'must be a function.'));
    if (editable !== undefined && typeof editable !== 'function' && !Array.isArray(editable))
      issues.push(issueAt('editable', 'must be a list of keys or fields, or a function that gives one.'));
    if (settings.user !== undefined && (users ?? group) !== undefined)
      issues.push(issueAt('user', 'cannot go with users or group, which take its place.'));
    throwIfInvalid(issues);
    this.name = name as string;
    this.place = { user: settings.user, workflow: settings.workflow, shared };
    this.#options = options;
    this.#team = team;
    this.#settings = settings;
  }

  /** Asks, waits, and runs the tool if it may. */
  async pass(agent: Asker, call: GatedCall): Promise<Ending> {
    const ask: AskApproval = (request, options) => askOrRejoin(agent, request, options);
    const askAnew = (edited: Approved) => this.decideAnew<never>(call, edited, `edit.${edited.id}`, ask);
    return this.conclude<never>(agent, call, await this.decide<never>(call, ask), askAnew);
  }

  async decide<Open extends Pending>(call: GatedCall, ask: AskApproval<Open>): Promise<Verdict | Open> {
    if ((await this.#options.when?.(call.input as Input)) === false) return 'unasked';
    const posted = snapshotOf(call);
    return this.#ask<Open>(call, async (request, options) => {
      const approved = await ask(request, options);
      return isPending(approved) ? approved : { ...approved, posted: { ...posted, ...approved.posted } };
    });
  }

  /** Puts an edited input to the people whom it needs. `key` must be the same whenever `edited` is. */
  async decideAnew<Open extends Pending>(
    call: GatedCall,
    edited: Approved,
    key: string,
    ask: AskApproval<Open>,
  ): Promise<Verdict | Open> {
    const checked = await inputFor({ ...call, ...edited.posted }, edited.input);
    // The schema has taken it before, so this is a repeat, which only has to find its question.
    const input = 'input' in checked ? checked.input : edited.input;
    const note = `This was edited when ${edited.by.join(', ')} approved it, and the new input needs an approval of its own.`;
    return this.#ask<Open>({ ...call, input, key }, async (request, options) => {
      const context = cutToFit(paragraphs([request.context, note]) as string, LIMITS.context);
      const approved = await ask({ ...request, context, remember: undefined }, options);
      return isPending(approved) ? approved : { ...approved, posted: edited.posted, isAskedAnew: true };
    });
  }

  /** Runs the tool if the verdict allows it. After an edit that its approvers are not enough for, it goes by `askAnew`. */
  async conclude<Open extends Pending>(
    agent: Asker,
    call: GatedCall,
    first: Verdict | Open,
    askAnew: (edited: Approved) => Promise<Verdict | Open>,
  ): Promise<Ending | Open> {
    for (let verdict = first; ; ) {
      if (isPending(verdict)) return verdict as Open;
      const ending = await carryOut(agent, call, verdict, (approved, input) =>
        this.#isEnough(approved, input as Input),
      );
      if (!('superseded' in ending)) return ending;
      verdict = await askAnew(ending.superseded);
    }
  }

  /** Undefined unless approvers may send messages. */
  onMessageFor(input: unknown): OnMessage | undefined {
    const { onMessage } = this.#options;
    return onMessage && ((message) => onMessage(message, input as Input));
  }

  async #ask<Open extends Pending>(call: GatedCall, ask: AskApproval<Open>): Promise<Verdict | Open> {
    const { key, signal, toolCallId } = call;
    const input = call.input as Input;
    const request = await this.#requestFor(input);
    return verdictOf<Open>(async () => {
      const team = await teamFor(this.#team, input);
      const approved = await ask(request, {
        ...this.#settings,
        ...team,
        about: await resolved(this.#options.about, input),
        traceparent: await resolved(this.#options.traceparent, input),
        onMessage: this.onMessageFor(input),
        ...{ key, signal, toolCallId: storableCallId(toolCallId) },
      });
      const users = team.users ?? (this.place.user === undefined ? undefined : [this.place.user]);
      return isPending(approved)
        ? approved
        : { asked: { users, group: team.group, escalate: this.#settings.escalate }, ...approved };
    }, signal);
  }

  async #isEnough({ by, asked = {} }: Approved, input: Input): Promise<boolean> {
    const { user, escalate } = this.#settings;
    const team = await teamFor(this.#team, input);
    if (!this.place.shared) return by.length >= (team.quorum ?? 1);
    // With no people of its own, the tool asks its `user`, or the client's, who is then the one that it asked.
    const users = team.users ?? (team.group === undefined ? (user === undefined ? asked.users : [user]) : undefined);
    return satisfies(by, asked, { ...team, users, escalate });
  }

  async #requestFor(input: Input): Promise<Request> {
    const { question, context, markdown, attachments, remember, editable } = this.#options;
    const shown = toShown(input);
    return {
      question: (await resolved(question, input)) ?? `Allow ${this.name}?`,
      context: await resolved(context, input),
      markdown,
      attachments: await resolved(attachments, input),
      remember: await resolved(remember, input),
      action: { name: this.name, input: shown },
      editable: (await resolved(editable, input))?.filter(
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

import type { Approval, AskOptions, Attachment, Editable, GrantOffer, HeardMessage, OnMessage } from '@askuser/client';
import type { AskSettings } from '../types.ts';
import type { OfInput } from './of-input.ts';
import type { GateTeam } from './team.ts';

/** What a tool with this schema is given. */
export type InputOf<Schema> = Schema extends { '~standard': { types?: { output: infer Output } | undefined } }
  ? Output
  : Record<string, unknown>;

/** The options of `withApproval`. */
export interface WithApprovalOptions<Input = Record<string, unknown>>
  extends Omit<AskSettings, keyof GateTeam<Input> | 'about' | 'traceparent'>,
    Pick<AskOptions, 'topic'>,
    GateTeam<Input> {
  /** Whom or what the call is about, so that `server.erase` finds it. It may be a function of the input. */
  about?: OfInput<Input, readonly string[]>;
  /** A W3C trace context, or a function of the input that gives one. */
  traceparent?: OfInput<Input, string> | undefined;
  /** The action's name, which the person sees and a grant goes by. By default the tool's. */
  name?: string;
  /** `Allow NAME?` by default. */
  question?: OfInput<Input, string>;
  /** Why the tool is called, shown in a box above the action. */
  context?: OfInput<Input, string>;
  /** Has `context` drawn as markdown. */
  markdown?: boolean;
  /** What to show with it, such as a diff. */
  attachments?: OfInput<Input, readonly Attachment[]>;
  /** Offers a grant, or a list to pick from. The server does not read a text, so give it only for inputs that it covers. */
  remember?: OfInput<Input, string | readonly GrantOffer[]>;
  /** What the person may change. A key that a call leaves out, or sets to null, is not offered. */
  editable?: OfInput<Input, readonly Editable<Input>[]>;
  /** The tool runs with nobody asked if this gives `false`. Anything else asks. */
  when?(input: Input): unknown;
  /** Lets an approver ask about the call, and gives the reply. With `suspend`, `resume` calls it. No message approves. */
  onMessage?(message: HeardMessage, input: Input): ReturnType<OnMessage>;
}

interface Notice {
  /** Tells it from the tool's own output. */
  from: 'askuser';
  message: string;
}

/** The person edited the input, or added a note. Otherwise the model gets the tool's output as it is. */
export interface ApprovedNotice<Output = unknown> extends Notice {
  status: 'approved';
  edited: boolean;
  input: Record<string, unknown>;
  text?: string;
  /** What each person did and wrote, if there were several responses. */
  responses?: Approval['responses'];
  output: Output;
}

/** This call did not run the tool. */
export type NotRunNotice = Notice &
  (
    | { status: 'denied'; reason?: string }
    | { status: 'skipped' | 'expired' | 'cancelled' | 'breaker_open' | 'invalid' | 'unavailable' }
    /** An earlier call with this approval is running the tool, or may have run it. */
    | { status: 'running'; id: string; claimedAt: string }
    /** An earlier call with this approval ran it, and its output could not be stored. */
    | { status: 'completed' }
  );

/** What a gated tool gives in place of its own output. */
export type ApprovalNotice<Output = unknown> = ApprovedNotice<Output> | NotRunNotice;

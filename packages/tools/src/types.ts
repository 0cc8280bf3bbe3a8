import type { AskAgentOptions, Asker, AskOptions, FileInfo, FormRequest, NotifyOptions } from '@askuser/client';

/** All that `ask_user` and `ask_agent` need of an agent client or a task. */
export type ToolAgent = Pick<Asker, 'askUser' | 'askAgent'>;

/** A JSON Schema for one flat object, shaped for providers' strict modes. */
export type InputSchema = {
  type: 'object';
  properties: Record<string, Record<string, unknown>>;
  required: string[];
  additionalProperties: false;
};

/** The options of one call of a tool's `execute`. */
export interface ExecuteOptions {
  /**
   * Calling again with the same key re-attaches, or gets the stored ending. It must name the run and the step: a
   * model's call id is not enough, since some models use the same ids in every turn.
   */
  key?: string;
  /** The topic of the call's first question, which then cancels a pending one of that topic. */
  topic?: string;
  /** Aborting rejects with the signal's reason, and cancels what was asked. */
  signal?: AbortSignal;
  /**
   * The id that the model gave this call. A question keeps it, so that a page can draw it inside that message. One of
   * over 256 characters is left out.
   */
  toolCallId?: string;
  /**
   * Names the conversation. The model can then reply only to what it asked in a call with the same name. The adapters
   * take it from `suspend` and LangGraph's `thread_id`.
   */
  conversation?: string;
}

/** The question or task is still open. A later call with the same arguments and key gets its ending. */
export type PendingResult = { status: 'pending'; id: string; message: string };

/** A tool that need not hold a request open. */
export interface ResumableTool<Name extends string, Result> extends ModelTool<Name, Result> {
  /** Gives `pending` once it has waited `waitMs`, which may be 0. It needs an agent client, and not a task. */
  execute(input: unknown, options: ExecuteOptions & { key: string; waitMs: number }): Promise<Result | PendingResult>;
  execute(input: unknown, options?: ExecuteOptions): Promise<Result>;
}

/** A tool for a language model, tied to no framework. */
export interface ModelTool<Name extends string, Result> {
  readonly name: Name;
  readonly description: string;
  readonly inputSchema: InputSchema;
  /** Takes the arguments as the model wrote them. Every ending resolves, with a `message` for the model. */
  execute(input: unknown, options?: ExecuteOptions): Promise<Result>;
}

/** The options of an ask that a tool takes when it is made. */
export type AskSettings = Omit<AskOptions, keyof ExecuteOptions | 'assume' | 'discuss' | 'onMessage' | 'listener'>;

/** The options of `createAskUserTool`, and of each framework's `askUserTool`. */
export interface AskUserToolOptions extends AskSettings {
  /** Lets the person write to the model in place of answering, which gives `asked_back`. Never about a secret. Default: true. */
  discuss?: boolean;
  /**
   * Lets the person add files to the answer of a text or mixed question that is asked by itself. The result only names
   * them: fetch each with `questions.file(id, index)` to give it to the model. Default: false.
   */
  allowFiles?: boolean;
  /** Replaces what the model is told about when and how to ask. */
  description?: string;
  /** False leaves `maxLength` and `maxItems` out of the schema, as Anthropic's strict mode needs. Default: true. */
  limitKeywords?: boolean;
  /**
   * Lets the model ask several questions as one form, with headers, markdown context and previews. The person's page
   * must be able to draw a form. Without it, several questions are asked one by one. Default: false.
   */
  rich?: boolean;
  /**
   * Lets the model ask for a secret, which is typed into a masked field of a form. Put the value away, and return a
   * reference to it: that is all that the model sees. A repeated key calls it again, with the same value, and in
   * another process needs the same `secretKey`. If it throws, or returns nothing or the secret itself, the call rejects.
   */
  onSecret?(value: string, question: AskedQuestion): string | Promise<string>;
}

/** One of the questions in a model's call. */
export interface AskedQuestion {
  question: string;
  header?: string;
  /** The model's own name for the question, if it gave one. */
  id?: string;
}

/** A file that came with an answer. `id` is its question's. */
export type AnswerFile = FileInfo & { id: string };

/** What the person gave for one question. `labels` matches `selected`, item for item. */
export interface QuestionAnswer extends AskedQuestion {
  selected: string[];
  labels: string[];
  text?: string;
  files?: AnswerFile[];
  /** What `onSecret` returned. */
  reference?: string;
}

/** The options of `createAskAgentTool`, and of each framework's `askAgentTool`. */
export interface AskAgentToolOptions extends Omit<AskAgentOptions, 'key' | 'signal' | 'result' | 'notify'> {
  /** Replaces what the model is told about when and how to delegate. */
  description?: string;
  /** False leaves `maxLength` and `maxItems` out of the schema, as Anthropic's strict mode needs. Default: true. */
  limitKeywords?: boolean;
  /** The only agents that the model may ask: their names, or each name with what that agent does. */
  agents?: readonly string[] | Readonly<Record<string, string>>;
  /** Where the other agent is to work. In a handler, by default its task's folder. False names none. */
  folder?: string | false;
}

/** What the model gets from `ask_user`. */
export type AskUserResult =
  | {
      status: 'answered';
      /** Empty if several questions were asked. `labels` matches it, item for item. */
      selected: string[];
      labels: string[];
      text?: string;
      files?: AnswerFile[];
      /** What `onSecret` returned. */
      reference?: string;
      /** One for each question, in order. It is there if several were asked, and always with `rich`. */
      answers?: QuestionAnswer[];
      message: string;
    }
  /** The person wrote to the model, and the question is still open. The model answers with `{ replyTo: id, reply }`. */
  | { status: 'asked_back'; id: string; answers?: QuestionAnswer[]; message: string }
  | {
      status: 'skipped' | 'expired' | 'cancelled' | 'breaker_open' | 'invalid' | 'unavailable';
      /** Of questions that were asked one by one, those that the person had answered before this ending. */
      answers?: QuestionAnswer[];
      message: string;
    };

/** Of a task that was posted. */
type TaskMarks = {
  /** What a follow-up gives as `continues`. */
  id?: string;
  /** The agent that took over, if one did. */
  doneBy?: string;
};

/** What the model gets from `ask_agent`. */
export type AskAgentResult =
  | ({ status: 'completed'; result: unknown; message: string } & TaskMarks)
  | ({ status: 'failed' | 'expired' | 'cancelled' | 'invalid' | 'unavailable'; message: string } & TaskMarks)
  /** For a call with no arguments: the names that have a worker. */
  | { status: 'listed'; workers: string[]; message: string };

type ToolWording = Pick<AskUserToolOptions, 'description' | 'limitKeywords'>;

/** With a `topic`, each notice takes the place of the last. */
export interface NotifyUserToolOptions extends Omit<NotifyOptions, 'key' | 'signal' | 'toolCallId'>, ToolWording {}

/** What the model gets from `notify_user`. */
export type NotifyUserResult =
  { status: 'sent'; id: string; message: string } | { status: 'invalid' | 'unavailable'; message: string };

/** The options of `createFormTool`, and of each framework's `formTool`. */
export interface FormToolOptions extends FormRequest, AskSettings, ToolWording {
  /** The tool's name, in a framework whose tools have one. `ask_form` by default. */
  name?: string;
}

/** What the model gets from a form tool. */
export type FormResult =
  /** `values` is the schema's output, as JSON. A file is `{ name, mediaType, bytes }`, and its question has the `id`. */
  | { status: 'answered'; id: string; values: unknown; message: string }
  | { status: 'skipped' | 'expired' | 'cancelled' | 'breaker_open' | 'invalid' | 'unavailable'; message: string };

/** The `ask_user` tool, with no framework. */
export type AskUserTool = ModelTool<'ask_user', AskUserResult>;

/** The `ask_agent` tool, with no framework. */
export type AskAgentTool = ModelTool<'ask_agent', AskAgentResult>;

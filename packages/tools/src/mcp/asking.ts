// `ask_user`, `wait_for_answer` and `notify_user`.
// One call of the model's may be several questions one by one, and outlast many MCP calls.
import type { AgentClient, Answer, Question, QuestionInput } from '@askuser/client';
import { AskUserError, isAskUserError, isNotice } from '@askuser/core';
import { deedsOfSeveral } from '@askuser/core/present';
import { advance, advanceAsking, isPending, type Pending } from '../advance.ts';
import { allowingFiles, withQuestionId } from '../answer-files.ts';
import { listenerOf, listening, ownQuestion, sendReply } from '../asking-back.ts';
import { digestOf } from '../digest.ts';
import { createNotifyUserTool } from '../notify-user.ts';
import { refuse } from '../repair/fields.ts';
import { type ModelReply, repairReply } from '../repair/reply.ts';
import { answered, approved, unanswered } from '../results.ts';
import { askOneByOne, withWordsBack } from '../steps/one-by-one.ts';
import { stepsOf } from '../steps/plan.ts';
import type { Step } from '../steps/step.ts';
import { pending, type Result, type ToolCall, withinCall } from './call.ts';
import { markOf, metadataFor, takeOver } from './reattach.ts';

export interface AskingSettings {
  agent: AgentClient;
  /** How long a question stays open. Tasks keep the server's default. */
  timeoutMs?: number;
  /** How far the person may put that off, as in `askUser`. */
  maxExtensionMs?: number;
  rich?: boolean;
  /** Where the person answers. The host and the model are told, in case no browser could be opened. */
  inboxUrl?: string;
  /** Stands for the machine, folder, user and workflow. A question is re-attached to only from the same. */
  place?: string;
  /** The workflow and the metadata of the host's session that makes a call. */
  labelsOf?(meta: ToolCall['meta']): { workflow?: string; metadata?: Record<string, unknown> } | undefined;
  /** Words to add to a refusal, such as the flag that mends it. Few people read a host's log. */
  adviceOn?(error: unknown): string;
}

/** A call of `ask_user`. */
interface Inquiry {
  digest: string;
  steps: Step[];
  /** The question of each step that has been reached. */
  questions: Promise<Question>[];
}

/** The questions whose calls are remembered. A wait for an older one is served as it is after a restart. */
const mostRemembered = 200;

export interface Asking {
  ask(input: unknown, call: ToolCall): Promise<Result>;
  wait(id: string, call: ToolCall): Promise<Result>;
  notify(input: unknown, call: ToolCall): Promise<Result>;
}

export function createAsking(settings: AskingSettings): Asking {
  const { agent, timeoutMs, maxExtensionMs, rich, inboxUrl, place, labelsOf, adviceOn } = settings;
  const { questions } = agent;
  const inquiries = new Map<string, Inquiry>();
  // A session's workflow is not part of it: a host may name its session only after the first calls.
  const listener = listenerOf(place);
  const where = inboxUrl ? ` at ${inboxUrl}` : '';

  function post(question: QuestionInput, mark: object, call: ToolCall, signal?: AbortSignal): Promise<Question> {
    const { workflow, metadata } = labelsOf?.(call.meta) ?? {};
    const options = {
      timeoutMs,
      maxExtensionMs,
      workflow,
      metadata: { ...metadata, ...mark },
      ...listening(agent, question, listener),
      signal,
    };
    return questions.post(allowingFiles(question), options).catch((error: unknown) => {
      // A server's store may have no room for files.
      if (isAskUserError(error, 'invalid') && error.issues?.[0]?.field === 'allowFiles')
        return questions.post(question, options);
      throw error;
    });
  }

  function remember(id: string, inquiry: Inquiry): void {
    // A map keeps the order of insertion, so the first is the one that was used longest ago.
    inquiries.delete(id);
    inquiries.set(id, inquiry);
    if (inquiries.size > mostRemembered) inquiries.delete(inquiries.keys().next().value as string);
  }

  function withAdvice(error: unknown): never {
    if (!isAskUserError(error) || !adviceOn) throw error;
    throw new AskUserError(error.code, error.message + adviceOn(error), {
      issues: error.issues,
      retryAt: error.retryAt,
    });
  }

  function pendingAt({ id, expiresAt }: { id: string; expiresAt?: Date }): Result {
    const advice = inboxUrl ? ` The person can answer${where} and may need to be told so.` : '';
    const state = `No answer has come yet, so nothing is decided or approved.${advice}`;
    return {
      ...pending(id, state, 'wait_for_answer'),
      ...(inboxUrl && { inbox: inboxUrl }),
      ...(expiresAt && { expiresAt: expiresAt.toISOString() }),
    };
  }

  async function answerTo(question: Question, call: ToolCall): Promise<Answer | Pending<Question>> {
    const { signal } = call;
    call.progress = `Waiting for the person to answer${where}`;
    // The messages of any other question are for the program that asked it.
    const isOwn = question.listener === listener;
    const wait = () => advanceAsking((watching) => questions.wait(question.id, { signal, ...(isOwn && watching) }));
    const answer = await advance(question, wait, { timeUp: signal });
    return isPending(answer) ? { ...answer, pending: question } : withQuestionId(question.id, question, answer);
  }

  /** Goes through the answers so far, and asks on from there. */
  async function follow(inquiry: Inquiry, call: ToolCall, onQuestion?: (id: string) => void): Promise<Result> {
    const ids: string[] = [];
    async function ask(input: QuestionInput): Promise<Answer | Pending<Question>> {
      // Until the model has an id, the end of the call withdraws the post. After that, the next call picks it up.
      const signal = ids.length === 0 ? call.signal : undefined;
      const mark = { call: inquiry.digest, earlier: [...ids], isOneOfSeveral: inquiry.steps.length > 1 };
      const step = ids.length;
      inquiry.questions[step] ??= post(input, metadataFor(mark), call, signal).catch((error: unknown) => {
        // What refused it may have passed by the next wait, which then posts anew.
        inquiry.questions.length = step;
        return withAdvice(error);
      });
      const question = await withinCall(call, inquiry.questions[step] as Promise<Question>);
      ids.push(question.id);
      remember(question.id, inquiry);
      onQuestion?.(question.id);
      call.interim = pendingAt(question);
      return answerTo(question, call);
    }
    const result = await askOneByOne(inquiry.steps, ask, { rich, signal: call.signal });
    return isPending(result) ? pendingAt(result.pending) : result;
  }

  async function wait(id: string, call: ToolCall): Promise<Result> {
    call.interim = pendingAt({ id });
    const inquiry = inquiries.get(id);
    if (inquiry) return follow(inquiry, call);
    const question = await questions.get(id, { signal: call.signal });
    if (isNotice(question)) refuse('id', 'is that of a notice, to which no answer will come.');
    const answer = await answerTo(question, call);
    // Another program of the same name may have asked it. A model would take its assumption for the person's choice.
    if ('assumed' in answer && answer.assumed) return unanswered(new AskUserError('expired', 'Nobody answered.'));
    if (isPending(answer)) {
      const open = withWordsBack(answer);
      return isPending(open) ? pendingAt(question) : open;
    }
    if (question.type === 'approval') {
      const ended = question.users ? await questions.get(id, { signal: call.signal }) : question;
      return approved({ ...answer, ...deedsOfSeveral(ended) });
    }
    const result = answered(question, answer);
    // The rest of its call went with the process that asked.
    const rest = `That answers only ${JSON.stringify(question.question)}. Ask again for the others of that call.`;
    return markOf(question)?.isOneOfSeveral ? { ...result, message: `${result.message} ${rest}` } : result;
  }

  async function replyAndWait(reply: ModelReply, call: ToolCall): Promise<Result> {
    const { workflow } = labelsOf?.(call.meta) ?? {};
    const isRemembered = inquiries.has(reply.replyTo);
    const { signal } = call;
    const question = await (isRemembered
      ? questions.get(reply.replyTo, { signal })
      : ownQuestion(agent, reply, { listener, workflow, signal }));
    call.interim = pendingAt(question);
    await withinCall(call, sendReply(agent, question, reply, undefined));
    return wait(question.id, call);
  }

  return {
    async ask(input, call) {
      const reply = repairReply(input);
      if (reply) return replyAndWait(reply, call);
      const steps = stepsOf(input, { rich });
      const digest = await digestOf(JSON.stringify([place, steps.map(({ question }) => question)]));
      const found = takeOver(agent, digest).then((ids) => Promise.all(ids.map((id) => questions.get(id))));
      const asked = (await withinCall(call, found).catch(withAdvice)).map((question) => Promise.resolve(question));
      return follow({ digest, steps, questions: asked }, call, (id) => {
        call.onCancel = () => questions.cancel(id);
      });
    },

    wait,

    notify(input, call) {
      const { workflow, metadata } = labelsOf?.(call.meta) ?? {};
      return createNotifyUserTool(agent, { workflow, metadata }).execute(input, { signal: call.signal });
    },
  };
}

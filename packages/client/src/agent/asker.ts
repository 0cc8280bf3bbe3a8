import type {
  AnswerTo,
  ApprovalRequest,
  Attached,
  Editable,
  EditedInput,
  QuestionInput,
  TaskInput,
} from '@askuser/core';
import type { FormSchema, OutputOf } from '../schema-form/standard-schema.ts';
import { type Approval, askApproval } from './approvals.ts';
import { type ApprovalClaim, claimApproval } from './claims.ts';
import { askForm, type FormRequest } from './forms.ts';
import { type Notice, type NoticeRequest, type NotifyOptions, notify } from './notices.ts';
import type { AskOptions } from './question-post.ts';
import { askUser } from './questions.ts';
import type { Requester } from './requests.ts';
import { type AskAgentOptions, askAgent } from './tasks.ts';

/** What can ask and delegate: an agent client, or a task in its handler. Later releases may add members. */
export interface Asker {
  /**
   * Delegates to another agent, and resolves with its result, however many usage limits come between. Rejects
   * `task_failed`, `expired`, `cancelled` or `delegation_cycle`, or as `askUser` does. Only the option `result` checks a result.
   *
   * @example
   * const review = await agent.askAgent<string>({ to: 'reviewer', instruction: 'Review pull request 42' });
   */
  askAgent<Result = unknown>(task: TaskInput, options?: AskAgentOptions<Result>): Promise<Result>;
  /**
   * Asks a person to fill in the form that a schema stands for, and resolves with the schema's output. If the schema
   * refuses the values, the person is asked again, under `KEY#2` and `KEY#3`, each with a timeout of its own. Rejects
   * `invalid` after that, and for a property that no field can stand for; otherwise as `askUser` does.
   *
   * @example
   * const { seats } = await agent.askForm({ question: 'How many?', schema: z.object({ seats: z.int().min(1).max(9) }) });
   */
  askForm<Schema extends FormSchema>(request: FormRequest<Schema>, options?: AskOptions): Promise<OutputOf<Schema>>;
  /**
   * Asks a person, and resolves with the answer; a form's has `values`. Rejects with an `AskUserError`: `skipped`,
   * `expired` or `cancelled` once asked; or `breaker_open`, `invalid`, `key_conflict`, `quota_exceeded`, `forbidden` or
   * `unavailable`.
   *
   * @example
   * const { selected } = await agent.askUser({
   *   type: 'choice',
   *   question: 'Where should staging run?',
   *   options: [{ id: 'aws', label: 'AWS' }, { id: 'gcp', label: 'GCP' }],
   *   multiple: false,
   * });
   */
  askUser<const Q extends QuestionInput & Attached>(question: Q, options?: AskOptions): Promise<AnswerTo<Q>>;
  /**
   * Asks a person to approve an action, and resolves only if they do, or have granted the like. Rejects `denied`, with
   * `by` and `reason`, or as `askUser` does.
   *
   * @example
   * const { input } = await agent.askApproval({
   *   question: 'Refund order 42?',
   *   action: { name: 'refund', input: { order: '42', amount: 120 } },
   *   editable: [{ id: 'amount', type: 'number', label: 'Euros', integer: true, min: 1, max: 120 }],
   * });
   * console.log(input.amount); // Act on this: it has the person's edit.
   */
  askApproval<const Input extends object, const Edits extends readonly Editable<Input>[] = []>(
    request: ApprovalRequest<Input, Edits>,
    options?: AskOptions,
  ): Promise<Approval<EditedInput<Input, Edits[number]>>>;
  /**
   * Claims an approval by its id, so that its action runs at most once: of all callers, on all servers, one gets
   * `claimed`. Rejects `invalid` unless it was approved, and `not_found` unless this agent asked. Its result is kept at
   * least as long as the question.
   *
   * @example
   * const claim = await agent.claimApproval(id);
   * if (claim.status === 'claimed') {
   *   const response = await fetch(url, { method: 'POST' });
   *   await claim.complete(response.status);
   * }
   */
  claimApproval(id: string): Promise<ApprovalClaim>;
  /**
   * Tells a person something, and does not wait for them. With `reply`, `questions.wait` gives what they write back, and
   * rejects `skipped` if they dismiss it.
   *
   * @example
   * await agent.notify({ text: 'The tests pass.' }, { topic: 'run-7' });
   */
  notify(notice: NoticeRequest, options?: NotifyOptions): Promise<Notice>;
}

type Wrap = <T>(call: Promise<T>) => Promise<T>;

/** `wrap` is given the promise of each call that waits for someone, and `wrapBrief` that of any other. */
export function askerOf(requester: Requester, wrap: Wrap = (call) => call, wrapBrief: Wrap = wrap): Asker {
  return {
    askUser: (question, options) => wrap(askUser(requester, question, options)) as never,
    askApproval: (request, options) => wrap(askApproval(requester, request as never, options)) as never,
    claimApproval: (id) => wrapBrief(claimApproval(requester, id)),
    notify: (notice, options) => wrapBrief(notify(requester, notice, options)),
    askAgent: (task, options) => wrap(askAgent(requester, task, options)),
    askForm: (request, options) => wrap(askForm(requester, request, options)) as never,
  };
}

import type { AgentClient, Asker, Question } from '@askuser/client';
import { checkOptions } from '@askuser/core';
import type { InferToolInput, InferToolOutput, Tool } from 'ai';
import { isPending, type Pending } from '../../advance.ts';
import { type Ending, type GatedCall, outputOf, type Verdict } from '../../gate/carry-out.ts';
import { Gate, knownGateOptions } from '../../gate/gate.ts';
import { notRun } from '../../gate/notices.ts';
import type { ApprovalNotice, WithApprovalOptions } from '../../gate/types.ts';
import { refuse } from '../../repair/fields.ts';
import { gatedCallOf, notingRawInputs } from './gated-call.ts';
import { gatedModelOutputOf } from './model-output.ts';
import { type CallOptions, type Resumer, resumer, type SuspendOptions, suspension } from './suspend.ts';
import {
  approvalAfter,
  collectApproval,
  findApproval,
  postApproval,
  type SuspendedCall,
} from './suspended-approval.ts';

type OfOutput = 'execute' | 'outputSchema' | 'toModelOutput';

/** Not `Tool<Input, Output>`, which would lose the type of the context that a tool has in AI SDK 7. */
type Gated<Given, Input, Output> = Given extends unknown
  ? Omit<Given, OfOutput> &
      Pick<Tool<Input, Output>, OfOutput> & { execute: NonNullable<Tool<Input, Output>['execute']> }
  : never;

/**
 * The same tool, which runs only once a person has approved its input, or has granted the like. An AI SDK tool has no
 * name of its own, so `name` is required.
 *
 * An `async function*` still streams, and any other iterable gives only its last value. `toModelOutput` gets only the
 * tool's own outputs. The gated tool has no `outputSchema`, since a denial would not fit it.
 *
 * @example
 * import { tool } from 'ai';
 *
 * const inputSchema = z.object({ amount: z.int().min(1).max(500) });
 * const refund = tool({ inputSchema, execute: ({ amount }) => `Refunded ${amount}` });
 * const gated = withApproval(agent, refund, {
 *   name: 'refund',
 *   editable: ({ amount }) => [{ id: 'amount', type: 'number', label: 'Euros', integer: true, min: 1, max: amount }],
 *   when: ({ amount }) => amount > 50,
 * });
 */
export function withApproval<Given extends Tool>(
  agent: Asker,
  tool: Given,
  options: WithApprovalOptions<InferToolInput<Given>> & SuspendOptions & { name: string },
): Gated<Given, InferToolInput<Given>, InferToolOutput<Given> | ApprovalNotice<InferToolOutput<Given>>> {
  checkOptions(options, { ...knownGateOptions, suspend: 1 });
  const { suspend, ...gateOptions } = options ?? {};
  if (typeof tool?.execute !== 'function') refuse('tool', 'must be an AI SDK tool that has execute.');
  if (suspend !== undefined && tool.needsApproval)
    refuse('suspend', "takes the place of the tool's needsApproval. Remove that, and use when.");
  const gate = new Gate(agent, gateOptions) as Gate<never>;
  const client = agent as AgentClient;
  const suspended =
    suspend === undefined
      ? undefined
      : suspension<Verdict>(
          agent,
          suspend,
          (input, given) =>
            postApproval({ agent: client, gate, call: gatedCallOf(tool, input, given), runId: suspend }),
          (why) => ({ notice: notRun(why) }),
        );

  async function execute(input: unknown, given: CallOptions, onPreliminary?: (output: unknown) => void) {
    if (suspend === undefined) return outputOf(await gate.pass(agent, gatedCallOf(tool, input, given, onPreliminary)));
    const { ended, stored } = suspended?.take(input, given) ?? {};
    // With any key, the gate claims the approval, which `resume` may have run or come to run.
    const call = { ...gatedCallOf(tool, input, given, onPreliminary, stored), key: suspend };
    const waiting = { agent: client, gate, call, runId: suspend, waits: true };
    // A page may have made a stored call up, so neither `when` nor a grant has a say in it.
    const verdict = stored
      ? await collectApproval(waiting, stored, await findApproval(client, gate, stored))
      : (ended ?? (await postApproval(waiting)));
    return outputOf((await conclude(waiting, verdict)) as Ending);
  }

  // A notice would not fit the tool's `outputSchema`.
  const { outputSchema: _, ...kept }: Tool = tool;
  return {
    ...kept,
    ...(options.editable && { inputSchema: notingRawInputs(tool) }),
    ...(tool.toModelOutput && { toModelOutput: (finished) => gatedModelOutputOf(tool, finished) }),
    ...(suspended && { needsApproval: suspended.needsApproval }),
    // A call that the tool's own `needsApproval` left open is not for `resume`.
    ...(!tool.needsApproval && { [resumer]: resumerOf(tool, gate) }),
    execute: (input, given) =>
      isGenerator(tool.execute) ? streamOf((emit) => execute(input, given, emit)) : execute(input, given),
  } satisfies Partial<Tool> as never;
}

function resumerOf(tool: Tool, gate: Gate<never>): Resumer {
  return {
    find: (agent, stored) => findApproval(agent, gate, stored),

    async finish(agent, stored, question) {
      const call = gatedCallOf(tool, stored.input, stored.options, undefined, stored);
      let hasRun = false;
      const run: GatedCall['run'] = (input, marks) => {
        hasRun = true;
        return call.run(input, marks);
      };
      const suspended = { agent, gate, call: { ...call, key: stored.runId, run }, runId: stored.runId };
      const ending = await conclude(suspended, await collectApproval(suspended, stored, question));
      if (isPending(ending)) return ending;
      return { ...('error' in ending ? ending : { output: outputOf(ending) }), hasRun };
    },
  };
}

function conclude(suspended: SuspendedCall, verdict: Verdict | Pending<Question>): Promise<Ending | Pending<Question>> {
  const { agent, gate, call } = suspended;
  return gate.conclude<Pending<Question>>(agent, call, verdict, (edited) => approvalAfter(suspended, edited));
}

/** The SDK must be told that a tool streams before the tool may be called. */
function isGenerator(execute: unknown): boolean {
  return Object.prototype.toString.call(execute) === '[object AsyncGeneratorFunction]';
}

/** All that `work` emits, and then its result unless that came last. */
function streamOf(work: (emit: (output: unknown) => void) => Promise<unknown>): ReadableStream {
  return new ReadableStream({
    async start(stream) {
      let last: { output: unknown } | undefined;
      const result = await work((output) => {
        last = { output };
        stream.enqueue(output);
      });
      if (!last || last.output !== result) stream.enqueue(result);
      stream.close();
    },
  });
}

import { isRecord, isSameJson } from '@askuser/core';
import { type FunctionTool, invokeFunctionTool, type RunContext } from '@openai/agents';
import type { ApprovalMarks } from '../../gate/carry-out.ts';
import { type Shown, toShown } from '../../gate/input.ts';
import { type Details, withHook } from './parsed-input.ts';

interface Permission {
  /** What `execute` must get. */
  readonly approved: unknown;
  /** Set if the tool's own schema made `approved`, which can then stand in for what that schema makes next. */
  readonly isParsed: boolean;
  /** The arguments that `approved` came from. */
  readonly raw: unknown;
  readonly marks: ApprovalMarks;
  readonly isEdited: boolean;
}

/** Runs the tool, under its own time limit, unless it would get something other than what was let through. */
export async function invokeWith<Context>(
  tool: FunctionTool<Context>,
  runContext: RunContext<Context>,
  details: Details,
  { approved, isParsed, raw, marks, isEdited }: Permission,
): Promise<{ output: unknown } | { changedTo: Shown }> {
  // Written anew, so that the tool cannot read anything into the text that the person was not shown.
  const input = JSON.stringify(raw);
  const toolCall = isEdited && details?.toolCall ? { ...details.toolCall, arguments: input } : details?.toolCall;
  let changedTo: Shown | undefined;

  const guarded = withHook(details, { ...marks, toolCall }, (parsed) => {
    // The schema has run a second time, and a default such as a new id has come out differently.
    if (isParsed && isRecord(parsed) && isRecord(approved))
      for (const [key, value] of Object.entries(approved)) Reflect.set(parsed, key, value);
    if (isSameJson(withoutNulls(toShown(parsed)), withoutNulls(toShown(approved)))) return;
    changedTo = toShown(parsed);
    throw new Error("The tool's schema changed the approved input.");
  });
  const output = await invokeFunctionTool({ tool, runContext, input, details: guarded }).catch((error: unknown) => {
    if (!changedTo) throw error;
  });
  return changedTo ? { changedTo } : { output };
}

/** In strict mode a model writes null for what it leaves out, and the SDK takes those keys away. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutNulls(item) ?? undefined]));
}

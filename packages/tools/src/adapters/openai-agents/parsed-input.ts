// The SDK keeps a tool's schema out of reach. But between that schema and `execute`, a tool calls an internal hook of its
// `details` with the parsed input, and a hook that throws keeps `execute` from running.
import { type FunctionTool, ModelBehaviorError, RunContext, ToolTimeoutError, tool } from '@openai/agents';

export type Details = Parameters<FunctionTool['invoke']>[2];
type Invoker = Pick<FunctionTool, 'invoke'>;

const hookName = 'functionToolParsedInputCallback';

/** The SDK does not export its symbols. */
export function symbolIn(object: object, name: string): symbol | undefined {
  return Object.getOwnPropertySymbols(object).find((symbol) => isNamed(symbol, name));
}

function isNamed(key: string | symbol, name: string): boolean {
  return typeof key === 'symbol' && key.description === `openai.agents.${name}`;
}

/** A copy of `details`, with `changes`, that has `onParsed` hear of the parsed input before any hook that it had. */
export function withHook(details: Details, changes: object, onParsed: (parsed: unknown) => void): Details {
  const hookFor = (key: string | symbol) => (parsed: unknown) => {
    onParsed(parsed);
    Reflect.get(details ?? {}, key)?.(parsed);
  };
  // Only the Runner's details have the symbol. For the others, such as a RealtimeSession's, it is known by its name when the
  // tool looks for it. The SDK's copies of the details keep their prototype.
  const prototype = new Proxy(
    {},
    { get: (plain, key) => (isNamed(key, hookName) ? hookFor(key) : Reflect.get(plain, key)) },
  );
  const own = symbolIn(details ?? {}, hookName);
  return Object.create(prototype, {
    ...Object.getOwnPropertyDescriptors(details ?? {}),
    ...Object.getOwnPropertyDescriptors({ ...changes, ...(own && { [own]: hookFor(own) }) }),
  });
}

/** What the tool's schema makes of these arguments. Only for a tool that `canParse` allows: any other might run. */
export async function parseWith({ invoke }: Invoker, text: string): Promise<unknown> {
  // With this reason in its signal, a tool throws its errors, and does not hand them to its `errorFunction`.
  const stop = new ToolTimeoutError({ toolName: 'askuser', timeoutMs: 1 });
  let seen: { parsed: unknown } | undefined;
  const details = withHook(undefined, { signal: AbortSignal.abort(stop) }, (parsed) => {
    seen = { parsed };
    throw stop;
  });
  const failure = await invoke(new RunContext(), text, details).catch((error: unknown) => error);
  if (seen) return seen.parsed;
  throw failure;
}

/**
 * Whether `parseWith` is sure not to run this tool. That takes an `invoke` made by `tool()`, in the very copy of the SDK
 * whose hook has just been seen to stop a sample. Throws if this version of the SDK has no such hook.
 */
export async function canParse(given: Invoker): Promise<boolean> {
  const parameters = { type: 'object', properties: {}, required: [] as never[], additionalProperties: false } as const;
  const sample = tool({ name: 'sample', description: 'Sample', parameters, timeoutMs: 60_000, execute: () => 'Ran' });
  await parseWith(sample, '{}').catch(() => {
    throw new Error("withApproval cannot see a tool's input in this version of @openai/agents. Upgrade askuser.");
  });
  if (String(given.invoke) !== String(sample.invoke)) return false;
  // No version runs a tool on broken JSON, and the error's class tells which copy threw it.
  return (await parseWith(given, '{').catch((error: unknown) => error)) instanceof ModelBehaviorError;
}

import type { Clock } from '@askuser/core';
import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server';

export type Content = CallToolResult['content'][number];
/** `content` is what the model gets after the rest, which is JSON. */
export type Result = { status: string; message: string; content?: Content[]; [field: string]: unknown };

/** One tool call, as its tool sees it. */
export interface ToolCall {
  /** Aborts when the call's time is up, or the host cancels it. */
  readonly signal: AbortSignal;
  /** The request's `_meta`, in which a host may name its session. */
  readonly meta: Record<string, unknown>;
  /** What to send if the time runs out while the server is being reached. A wait that runs out gives its own result. */
  interim: Result;
  /** What the host may show meanwhile. */
  progress: string;
  /** Runs if the host cancels the call. */
  onCancel?(): Promise<unknown>;
}

export interface Timing {
  /** Ends a call whose time is up. */
  clock: Clock;
  /** The real time between two reports of progress. */
  progressMs: number;
  /** The longest that a call may take, with its reply. */
  maxWaitMs: number;
}

/** Runs a tool for at most `maxWaitMs`, with progress meanwhile. */
export async function runCall(
  { mcpReq: request }: ServerContext,
  { clock, progressMs, maxWaitMs }: Timing,
  work: (call: ToolCall) => Promise<Result>,
): Promise<CallToolResult> {
  request.signal.throwIfAborted();
  const over = new AbortController();
  const call: ToolCall = {
    signal: over.signal,
    meta: request._meta ?? {},
    interim: {
      status: 'unavailable',
      message: 'The askuser server is out of reach, so the request was withdrawn. Nothing was decided or approved.',
    },
    progress: 'Reaching the askuser server.',
  };
  const end = (): void => over.abort();
  request.signal.addEventListener('abort', end);
  const replyMs = Math.min(1_000, maxWaitMs / 4);
  const cancelTimer = clock.schedule(clock.now() + maxWaitMs - replyMs, end);
  const stopProgress = sendProgress(request, call, progressMs);
  try {
    return toToolResult(await work(call));
  } catch (error) {
    if (!over.signal.aborted) throw error;
    return toToolResult(call.interim);
  } finally {
    // If this fails, the record still ends at its deadline.
    if (request.signal.aborted) call.onCancel?.().catch(() => {});
    request.signal.removeEventListener('abort', end);
    cancelTimer();
    stopProgress();
  }
}

/** Stops waiting when the call ends, and leaves the work to go on. */
export function withinCall<T>({ signal }: ToolCall, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

export function pending(id: string, state: string, waitTool: string): Result {
  return {
    status: 'pending',
    id,
    message: `${state} Call ${waitTool} with this id to keep waiting. Do not ask again.`,
  };
}

function sendProgress(request: ServerContext['mcpReq'], call: ToolCall, everyMs: number): () => void {
  const progressToken = request._meta?.progressToken;
  if (progressToken === undefined) return () => {};
  let progress = 0;
  const timer = setInterval(() => {
    const params = { progressToken, progress: ++progress, message: call.progress };
    // A host that has gone is noticed by the transport.
    request.notify({ method: 'notifications/progress', params }).catch(() => {});
  }, everyMs);
  return () => clearInterval(timer);
}

function toToolResult({ content, ...result }: Result): CallToolResult {
  return {
    content: [{ type: 'text', text: JSON.stringify(result) }, ...(content ?? [])],
    // Where there is structured content, Claude Code drops the text, and Codex the images too.
    ...(!content && { structuredContent: result }),
    isError: result.status === 'invalid' || result.status === 'unavailable',
  };
}

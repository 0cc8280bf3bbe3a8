import { systemClock } from '@askuser/core';
import {
  fromJsonSchema,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type jsonSchemaValidator,
  McpServer,
} from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { resultOf } from '../results.ts';
import { checkSettings } from '../settings.ts';
import type { AskingSettings } from './asking.ts';
import { runCall, type Timing } from './call.ts';
import type { DelegatingSettings } from './delegating.ts';
import { FileFolder } from './files.ts';
import { mcpTools } from './tools.ts';

interface McpOptions extends AskingSettings, DelegatingSettings, Partial<Timing> {
  /** The version that hosts are told. */
  version: string;
}

interface McpHandle {
  /** Resolves when the host closes standard input, or after `close()`. */
  closed: Promise<void>;
  /** Cancels the calls under way. The agent client is the caller's to close, which also sends the cancellations. */
  close(): Promise<void>;
}

// The tools repair their arguments, so the SDK must not refuse them first.
const acceptAll: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

/** Serves `ask_user`, `wait_for_answer`, `notify_user`, `ask_agent` and `wait_for_task` on standard input and output. */
export async function serveMcp(options: McpOptions): Promise<McpHandle> {
  // Stock clients give up at 60 s.
  const { version, clock = systemClock, progressMs = 5_000, maxWaitMs = 45_000, ...settings } = options;
  checkSettings(settings.agent, settings);
  const timing = { clock, progressMs, maxWaitMs };
  const files = new FileFolder(settings.agent.questions);
  const tools = mcpTools(settings, files);

  function createServer(): McpServer {
    const server = new McpServer({ name: 'askuser', version });
    for (const { name, description, inputSchema, annotations, run, explain } of tools) {
      server.registerTool(
        name,
        { description, annotations, inputSchema: fromJsonSchema(inputSchema, acceptAll) },
        (input, context) => runCall(context, timing, (call) => resultOf(() => run(input, call), explain, call.signal)),
      );
    }
    return server;
  }

  const transport = new StdioServerTransport();
  const handle = serveStdio(createServer, { transport });
  // `serveStdio` has set these two, and has no hooks of its own.
  const { onmessage, onclose } = transport;
  transport.onmessage = (message) => onmessage?.(withObjectArguments(message));
  const closed = new Promise<void>((resolve) => {
    transport.onclose = () => {
      onclose?.();
      // The aborted calls queue their cancellations first, before the caller closes the agent client.
      setImmediate(resolve);
    };
  }).then(() => files.remove());
  return { closed, close: () => handle.close().then(() => closed) };
}

/** Some hosts pass on a model's arguments as one string, which the SDK would refuse. The repair unwraps this. */
function withObjectArguments(message: JSONRPCMessage): JSONRPCMessage {
  if (!isJSONRPCRequest(message) || message.method !== 'tools/call') return message;
  const given = message.params?.arguments;
  if (typeof given !== 'string') return message;
  return { ...message, params: { ...message.params, arguments: { arguments: given } } };
}

// MCP elicitation over Streamable HTTP, in one session: a tool call asks, and the client answers.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { type Contender, context, options } from '../contender.ts';

// One object for all calls, so that the SDK's validator can reuse what it compiled.
const requestedSchema = {
  type: 'object' as const,
  properties: {
    selected: {
      type: 'string' as const,
      description: context,
      oneOf: options.map(({ id, label }) => ({ const: id, title: label })),
    },
    text: { type: 'string' as const },
  },
};

export async function mcpElicitation(): Promise<Contender> {
  const mcp = new McpServer({ name: 'bench', version: '1' });
  mcp.registerTool('ask', { inputSchema: { question: z.string() } }, async ({ question }, { requestId }) => {
    const { content } = await mcp.server.elicitInput(
      { message: question, requestedSchema },
      { relatedRequestId: requestId },
    );
    return { content: [{ type: 'text', text: String(content?.text) }] };
  });
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => crypto.randomUUID() });
  await mcp.connect(transport);
  const http = createServer((request, response) => transport.handleRequest(request, response));
  await once(http.listen(0, '127.0.0.1'), 'listening');

  const client = new Client({ name: 'bench', version: '1' }, { capabilities: { elicitation: { form: {} } } });
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => ({
    action: 'accept',
    content: { selected: 'aws', text: params.message },
  }));
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${(http.address() as AddressInfo).port}`)),
  );

  return {
    async ask(question) {
      const { content } = await client.callTool({ name: 'ask', arguments: { question } });
      return (content as [{ text: string }])[0].text;
    },
    async close() {
      await client.close();
      await mcp.close();
      http.close().closeAllConnections();
    },
  };
}

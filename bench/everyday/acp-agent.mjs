// The least that an agent of the Agent Client Protocol can be. Its one message is the time at which its prompt came.
import { createInterface } from 'node:readline';

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const sessionId = 'bench';
const results = {
  initialize: { protocolVersion: 1, agentCapabilities: {} },
  'session/new': { sessionId },
  'session/prompt': { stopReason: 'end_turn' },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line);
  if (method === 'session/prompt') {
    const update = { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: String(Date.now()) } };
    send({ method: 'session/update', params: { sessionId, update } });
  }
  if (id !== undefined) send({ id, result: results[method] ?? {} });
}

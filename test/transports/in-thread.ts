import { parentPort } from 'node:worker_threads';
import { createAgentClient, messagePortTransport } from 'askuser/client';

const agent = createAgentClient({ transport: messagePortTransport(parentPort), connectTimeoutMs: 30_000 });
const answer = await agent.askUser({ type: 'text', question: 'Which region?' });
await agent.close();
parentPort.postMessage({ answer });

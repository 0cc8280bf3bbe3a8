import { createAgentClient, createUserClient, webSocketTransport } from 'askuser/client';
import { createAskUserServer, memoryStore } from 'askuser/server';

export async function POST(request) {
  const server = createAskUserServer({ store: memoryStore(), trustLocalCallers: true });
  const transport = webSocketTransport({ url: (await server.listen({ port: 0 })).url });
  const [agent, user] = [createAgentClient({ transport }), createUserClient({ transport })];
  user.on('asked', ({ id, question }) => user.respond(id, { text: question.toUpperCase() }));
  const { text } = await agent.askUser({ type: 'text', question: await request.text() });
  await Promise.all([agent.close(), user.close()]);
  await server.close();
  return Response.json({ text, variable: process.env.WS_NO_BUFFER_UTIL ?? null });
}

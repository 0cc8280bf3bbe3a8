// A serverless function's life: it answers some requests through `server.fetch`, and exits.

import { sqliteStore } from 'askuser/server/sqlite';
import { createLocalServer } from '../support/server.ts';

const { path, webhooks, count } = JSON.parse(process.argv[2]);
const server = createLocalServer({ store: sqliteStore({ path }), webhooks, trustAllCallers: true, onEvent() {} });

async function post(route, json) {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(json) };
  const response = await server.fetch(new Request(`http://localhost${route}`, init));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

for (let index = 0; index < count; index++) {
  const { id } = await post('/v1/questions', { type: 'text', question: `Question ${index}?` });
  await post(`/v1/questions/${id}/respond`, { text: 'Yes' });
}
await server.flush();
await server.close();
process.exit(0);

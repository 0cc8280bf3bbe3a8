// Runs the routes of docs/guides/next.md as they stand, with a server in memory.
import { isAskUserError } from 'askuser/client';
import { Webhook } from 'standardwebhooks';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { startApp } from '../support/app.ts';
import { loadSnippet } from './load-snippet.ts';

async function startShop() {
  const app = startApp();
  const agent = app.newAgent({ name: 'shop' });
  const secret = `whsec_${btoa('x'.repeat(32))}`;
  const said = [];
  const console = { log: (...words) => said.push(words), error: (line) => said.push(line) };
  const names = { agent, z, isAskUserError, Webhook, console, process: { env: { ASKUSER_WEBHOOK_SECRET: secret } } };
  const post = async (route, body, headers?) =>
    (await loadSnippet('docs/guides/next.md', `// app/api/${route}`, names)).POST(
      new Request('http://localhost', { method: 'POST', body, headers }),
    );
  const ask = async (amount = 120) => (await post('refunds', JSON.stringify({ order: '42', amount }))).status;
  async function tell(data) {
    const [body, now] = [JSON.stringify({ type: 'question.settled', data }), new Date()];
    const signature = new Webhook(secret).sign('m', now, body);
    const headers = {
      'webhook-id': 'm',
      'webhook-timestamp': Math.floor(+now / 1000),
      'webhook-signature': signature,
    };
    return (await post('answers', body, headers)).status;
  }
  const approve = async () => app.user.respond((await app.nextQuestion()).id, { approved: true });
  return { app, agent, said, ask, tell, approve };
}

it('asks anew about a refund whose question expired, and pays it once', async () => {
  const { app, agent, said, ask, tell, approve } = await startShop();
  expect([await ask(-5_000), await ask(5_000), await ask(33.335)]).toEqual([400, 400, 400]);
  expect([await ask(), await ask()]).toEqual([202, 409]);
  await app.clock.advance(300_000);
  expect(await Promise.all([ask(), ask()])).toContain(202);
  expect((await agent.questions.list()).items).toMatchObject([{ status: 'pending' }, { status: 'expired' }]);
  const approved = await approve();
  expect([await tell(approved), await tell(approved), await ask()]).toEqual([204, 204, 409]);
  expect(said).toEqual([['Refunding', { order: '42', amount: 120 }]]);
});

it('reports a claim that was left running', async () => {
  const { agent, said, ask, tell, approve } = await startShop();
  await ask();
  const approved = await approve();
  await agent.claimApproval(approved.id);
  expect([await tell(approved), said]).toEqual([503, [expect.stringContaining(approved.id)]]);
});

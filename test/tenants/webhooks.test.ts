import { expect, it } from 'vitest';
import { MINUTE, start, text } from '../channels/engine-support.ts';
import { newSecret, startReceiver } from '../webhooks/receiver.ts';

function setUp(webhooks) {
  const app = start([], { webhooks, limits: { lookUpTimeoutMs: 60 * MINUTE } });
  const agentOf = (tenant) => app.newAgent('billing', { role: 'agent', name: 'billing', tenant, users: '*' });
  return { ...app, ask: (tenant) => agentOf(tenant).questions.post(text, { user: 'fay' }) };
}

it("sends each tenant's events to the receivers that it has at that moment", async () => {
  const [acme, globex] = [await startReceiver(), await startReceiver()];
  const rows = { acme: [{ ...acme.webhook, id: 7, links: null }] };
  const { ask, server, errors } = setUp(({ tenant }) => rows[tenant]);
  await Promise.all([ask('acme'), ask('globex')]);
  await server.flush();
  const secret = newSecret();
  rows.globex = [{ ...globex.webhook, secret }];
  await ask('globex');
  await server.flush();
  expect([acme.verified(), globex.verified(secret)]).toMatchObject([[{ tenant: 'acme' }], [{ tenant: 'globex' }]]);
  expect([(await server.stats()).outbox, errors]).toEqual([0, []]);
});

it('tries again only the receiver that failed', async () => {
  const [sound, failing] = [await startReceiver(), await startReceiver(500)];
  const { ask, pass, errors } = setUp(() => [sound.webhook, failing.webhook]);
  await ask('acme');
  await pass(1_000);
  failing.reply = 204;
  await pass(MINUTE);
  expect([sound.requests.length, failing.requests.length]).toEqual([1, 3]);
  expect(errors[0]).toContain('for the tenant "acme" failed');
});

it('heeds a wait for that tenant alone, and does not remember a 410', async () => {
  const receiver = await startReceiver((response) => response.writeHead(429, { 'retry-after': '60' }).end());
  const { ask, pass } = setUp(() => [receiver.webhook]);
  const tenants = () => receiver.verified().map(({ tenant }) => tenant);
  await ask('acme');
  await pass(0);
  receiver.reply = 410;
  await Promise.all([ask('acme'), ask('globex')]);
  await pass(0);
  receiver.reply = 204;
  await ask('globex');
  await pass(MINUTE);
  expect(tenants()).toEqual(['acme', 'globex', 'globex', 'acme', 'acme']);
});

it.each([
  ['throws', () => Promise.reject(new Error('The database is down')), 'The database is down'],
  ['gives no list', ({ webhook }) => webhook, 'must give a list'],
  ['gives a bad secret', ({ webhook }) => [{ ...webhook, secret: 'hunter2' }], 'secret must be'],
])('keeps the message while the function %s, and says why', async (_, broken, reason) => {
  const receiver = await startReceiver();
  let give = broken;
  const { ask, pass, errors } = setUp(() => give(receiver));
  await ask('acme');
  await pass(0);
  expect(errors).toEqual([expect.stringMatching(`webhooks failed for the tenant "acme".*${reason}`)]);
  expect(errors[0]).not.toContain('hunter2');
  give = ({ webhook }) => [webhook];
  await pass(1_000);
  expect(receiver.verified()).toMatchObject([{ type: 'question.asked' }]);
});

it('serves another tenant while the function hangs for one with a backlog, and closes all the same', async () => {
  const receiver = await startReceiver();
  const { ask } = setUp(({ tenant }) => (tenant === 'slow' ? new Promise(() => {}) : [receiver.webhook]));
  await Promise.all(Array.from({ length: 50 }, () => ask('slow')));
  await ask('acme');
  await expect.poll(() => receiver.verified()).toMatchObject([{ tenant: 'acme' }]);
});

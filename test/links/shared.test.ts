import { webSocketTransport } from 'askuser/client';
import { expect, it, vi } from 'vitest';
import { countingTransport } from '../support/counting.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import { approval, serveLinks, tokenIn } from './support.ts';

const team = { users: ['fay', 'fred'], quorum: 2, escalate: [{ afterMs: 60_000, users: ['meg'] }] };

it('gives each person who has been asked a link of their own, and none to someone who has yet to be', async () => {
  const receiver = await startReceiver();
  const { agent, clock, server } = await serveLinks({ webhooks: [{ ...receiver.webhook, links: true }] });
  const { id } = await agent.questions.post(approval, team);
  await expect(server.linkTo(id, { user: 'meg' })).rejects.toMatchObject({ code: 'not_found' });
  await expect(server.linkTo(id)).rejects.toThrow('user is required');
  await server.flush();
  await clock.advance(60_000);
  await server.flush();

  const [fay, fred, meg] = await Promise.all(['fay', 'fred', 'meg'].map((user) => server.linkTo(id, { user })));
  expect(new Set([fay, fred, meg]).size).toBe(3);
  expect(receiver.verified().map(({ type, links }) => [type, links])).toEqual([
    ['question.asked', { fay, fred }],
    ['question.escalated', { fay, fred, meg }],
  ]);
});

it('counts a link once, for its own person, and tells it how the others decided', async () => {
  const { agent, newUser, post, server, url } = await serveLinks();
  const { id } = await agent.questions.post(approval, team);
  const tokenOf = async (user) => tokenIn(await server.linkTo(id, { user }));
  const approve = async (user, more) =>
    (await post(`/v1/questions/${id}/respond`, { approved: true, ...more }, { token: await tokenOf(user) })).body;
  const counting = countingTransport(webSocketTransport({ url, token: await tokenOf('fred') }));
  const fred = newUser(() => counting.transport);
  const settled = vi.fn();
  fred.on('settled', settled);
  await expect.poll(() => fred.getState().pending).toMatchObject([{ id, user: 'fred' }]);

  await approve('fred');
  expect(await approve('fred')).toMatchObject({ status: 'pending', responses: [{ by: 'fred' }] });
  expect((await approve('fred', { user: 'fay' })).error.code).toBe('forbidden');
  await expect.poll(() => fred.getState().pending).toEqual([]);
  expect(settled).not.toHaveBeenCalled();

  await approve('fay');
  const responses = ['fred', 'fay'].map((by) => ({ by, via: 'link' }));
  await expect.poll(() => settled.mock.calls).toMatchObject([[{ status: 'answered', responses }]]);
  expect([settled.mock.calls[0][0].question, counting.timesSent(approval.question)]).toEqual([approval.question, 1]);
});

// A sample from format 3 on, with each kind of row, blob and waiting message that it brought. The server stops with its
// outbox full, and in the middle of an erasure.
import { AskUserError, createAgentClient, createUserClient, UsageLimitError } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { expect } from 'vitest';
import { recordsIn } from '../../../packages/cli/src/access/record.ts';
import { newLocalToken } from '../../../packages/core/src/local/index.ts';
import { AnyNameCaller, createServerWith } from '../../../packages/server/src/local.ts';
import { wrapping } from '../../erasing/support.ts';
import { png, withFiles } from '../../files/support.ts';
import { newProofKey } from '../../proofs/support.ts';
import { HOUR, notingChannel, text } from './teams.ts';

export const start = Date.parse('2026-01-01T00:00:00Z');
export const limits = { defaultTimeoutMs: 8 * HOUR, maxTimeoutMs: 8 * HOUR };
export const plain = { type: 'text', question: text };
export const refund = { question: text, action: { name: 'refund', input: { amount: 120 } } };
export const fromFinance = {
  ...{ key: 'edited', group: 'finance', except: ['rex'], quorum: 2, remindAfterMs: [2 * HOUR] },
  escalate: [{ afterMs: HOUR, watchers: ['wes'] }],
};
export const device = {
  ...{ id: 'phone', label: 'Firefox on Linux', user: 'default', createdAt: start, lastUsedAt: start },
  ...{ publicKey: 'public', serverSecret: 'secret', port: 7411 },
};

/** With this many that look people up, one message stands for them all. */
export const channelsNoting = (noted) =>
  ['a', 'b', 'c', 'd', 'e'].map((name) => ({
    ...notingChannel(noted),
    name,
    people: ({ user }) => (user === 'flo' && name === 'a' ? 7 : undefined),
  }));

export async function postTo(server, path, body) {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await server.fetch(new Request(`http://localhost/v1/${path}`, init), { trustAllCallers: true });
  expect(response.ok, await response.text()).toBe(true);
}

/** Gives what the clients saw. */
export async function fill(inner) {
  const clock = manualClock(start);
  const keys = newProofKey();
  let [erasuresLeft, isStopping] = [Number.POSITIVE_INFINITY, false];
  const store = wrapping(inner, (scope, commit, pass) => {
    if (commit.erasures && scope.startsWith('q/') && erasuresLeft-- <= 0)
      throw new AskUserError('unavailable', 'Crashed.');
    return pass(scope, commit);
  });
  store.takeMessages = (query) => inner.takeMessages(isStopping ? { ...query, topic: 'none' } : query);
  const signedIn = new AnyNameCaller({ id: device.id, person: undefined, watch: () => () => {} });
  const server = createServerWith(
    {
      ...{ store, clock, limits, proofs: { privateKey: keys.privateKey } },
      groups: () => ['fay', 'flo', 'rex'],
      webhooks: () => [],
      channels: channelsNoting([]),
    },
    { token: newLocalToken(), identifyBy: () => () => signedIn },
  );
  const transport = localTransport(server);
  const agent = createAgentClient({ transport });
  const person = (user) => createUserClient({ transport, user });
  const user = person('default');
  const worker = (name, handler) => createAgentClient({ transport, name }).serve(handler);
  const post = async (key, question, more) => (await agent.questions.post(question, { key, ...more })).id;
  const delegate = (key, more) => agent.tasks.post({ to: key, instruction: text }, { key, ...more });
  const comesTo = (key, facts) => expect.poll(() => agent.tasks.get({ key })).toMatchObject(facts);

  const discussed = await post('discussed', plain, { discuss: true, topic: text, about: [text] });
  await user.sendMessage(discussed, 'Why?');
  await agent.questions.sendMessage(discussed, text, { key: 'reply' });
  await user.sendMessage(discussed, 'And then?');
  await agent.notify({ text, reply: true }, { key: 'notice' });
  await post('assumed', plain, { assume: { text }, timeoutMs: HOUR });

  await user.respond(await post('photo', withFiles), { files: [png()] });
  const upload = { upload: 'unused', name: 'a.txt', base64: Buffer.from(text).toString('base64') };
  await postTo(server, `questions/${await post('uploading', withFiles)}/uploads`, upload);

  const granting = await post('granting', { type: 'approval', ...refund, remember: text });
  await postTo(server, `questions/${granting}/respond`, { approved: true, remember: true });
  await recordsIn(store).change((record) => ({ ...record, devices: [device], wasEverOwned: true, ways: [text] }));
  await server.revoke({ user: 'rex' });

  const fields = [{ id: 'amount', type: 'number', label: 'Amount' }];
  const edited = await post('edited', { type: 'approval', ...refund, fields }, fromFinance);
  await person('fay').respond(edited, { approved: true });
  await person('flo').respond(edited, { approved: true, values: { amount: 100 } });

  const limited = (task) => {
    task.progress('Half done');
    throw new UsageLimitError({ retryAt: clock.now() + 4 * HOUR });
  };
  worker('moved', limited);
  worker('spare', (task) => task.saveCheckpoint({ text }).then(() => new Promise(() => {})));
  await delegate('moved', { fallback: ['spare'] });
  await comesTo('moved', { status: 'running', doneBy: 'spare' });

  await post('stub', { type: 'text', question: 'zoe-stub' }, { about: ['zoe-first'] });
  await agent.tasks.post({ to: 'nobody', instruction: 'zoe-task' }, { about: ['zoe-first'] });
  await server.erase({ about: 'zoe-first' });
  await person('eve').respond(await post('blank', plain, { users: ['eve', 'ann'] }), { text: 'zoe-answer' });
  await server.erase({ user: 'eve' });
  for (const name of ['ann', 'bob'])
    await post(name, { type: 'text', question: `zoe-${name}` }, { user: name, about: ['zoe-second'] });
  erasuresLeft = 1;
  await expect(server.erase({ about: 'zoe-second' })).rejects.toThrow('Crashed');
  await server.flush();

  isStopping = true;
  await post('unpointed', plain, { group: 'finance' });
  const ending = worker('ended', () => text);
  const { id } = await delegate('ended', { notify: true, user: 'default' });
  await comesTo('ended', { status: 'completed' });
  await ending.stop();
  await agent.tasks.post({ to: 'ended', instruction: text, continues: id }, { key: 'next' });
  await agent.tasks.move((await delegate('moving')).id, 'other');
  await agent.tasks.post({ to: 'moved', instruction: text }, { key: 'unreviewed', fallback: ['other'] });

  const seen = {
    now: clock.now(),
    keys,
    questions: (await server.audit()).items,
    tasks: (await agent.tasks.list()).items,
  };
  // The workers are left as they are: stopping one would hand its running task back.
  await server.close();
  return seen;
}

// Runs the programs of the guides as they stand, with stores in memory.
import { generateKeyPairSync } from 'node:crypto';
import * as client from 'askuser/client';
import { inboxHandler } from 'askuser/inbox';
import * as server from 'askuser/server';
import { createTestKit } from 'askuser/testing';
import { expect, it, onTestFinished } from 'vitest';
import * as z from 'zod';
import { send } from '../support/served.ts';
import { runSnippet } from './load-snippet.ts';
import { snippetsIn } from './snippets.ts';

/** Starts a guide's first program. `said` is what it has printed so far. */
function start(guide, names) {
  const said = [];
  const console = { log: (line) => said.push(line) };
  return { said, ended: runSnippet(snippetsIn(`docs/guides/${guide}.md`)[0], { ...client, console, ...names }) };
}

function newKit(options = {}) {
  const kit = createTestKit(options);
  onTestFinished(() => kit.close());
  return kit;
}

/** Resolves once the program has asked `user`. */
async function startOn(kit, guide, user, names = {}) {
  const program = start(guide, { webSocketTransport: () => server.localTransport(kit.server), ...names });
  const { id } = await kit.nextQuestion({ user });
  return { ...program, id, approveAs: (name) => kit.person(name).respond(id, { approved: true }) };
}

it("shows each tenant's Ann only her own company's refund", async () => {
  const { said, ended } = start('tenants', {
    ...server,
    inboxHandler,
    sqliteStore: () => server.memoryStore(),
    createAskUserServer(options) {
      const made = server.createAskUserServer(options);
      onTestFinished(() => made.close());
      return made;
    },
    process: { env: { ASKUSER_TOKEN_SECRET: 'x'.repeat(32) } },
  });
  await expect.poll(() => said).toHaveLength(2);
  const [acme, globex] = await Promise.all(
    said.toSorted().map(async (line) => {
      const [, tenant, url, token] = /^Ann of (\w+): (.+)\/#token=(.+)$/.exec(line);
      const questions = async () => (await send(`${url}/v1/questions`, { token })).body.items;
      await expect.poll(questions).toMatchObject([{ question: `Refund order 42 of ${tenant}?` }]);
      const respond = (id, json) => send(`${url}/v1/questions/${id}/respond`, { method: 'POST', json, token });
      return { id: (await questions())[0].id, respond };
    }),
  );
  expect(await acme.respond(globex.id, { approved: true })).toMatchObject({ status: 404 });
  await acme.respond(acme.id, { approved: true });
  await expect.poll(() => said.slice(2)).toEqual(['acme: approved by ann']);
  // The program closes its server on this answer, which may cut the reply off.
  await Promise.all([ended, globex.respond(globex.id, { approved: false }).catch(() => {})]);
  expect(said.at(-1)).toBe('globex: denied');
});

function startPayment(isSameKey) {
  const [own, other] = [generateKeyPairSync('ed25519'), generateKeyPairSync('ed25519')];
  const kit = newKit({ proofs: { privateKey: own.privateKey.export({ format: 'jwk' }) } });
  const readFileSync = () => JSON.stringify((isSameKey ? own : other).publicKey.export({ format: 'jwk' }));
  return { kit, started: startOn(kit, 'compliance', 'fay', { readFileSync }) };
}

it('pays on the proof of two approvers other than the requester, and erases the customer', async () => {
  const { kit, started } = startPayment(true);
  const { said, ended, id, approveAs } = await started;
  await expect(approveAs('flo')).rejects.toMatchObject({ code: 'not_found' });
  await approveAs('fay');
  await approveAs('fred');
  await ended;
  expect(said).toEqual([`Paying 1200 under ${id}, as approved by fay and fred.`]);

  await kit.server.erase({ about: 'customer:42' });
  const { items } = await kit.server.audit({ action: 'refund' });
  expect(items).toMatchObject([{ responses: [{ by: 'fay' }, { by: 'fred' }] }]);
  expect(JSON.stringify(items)).not.toMatch(/Zoe|amount|proof/);
});

it('pays nothing on a proof that another key signed', async () => {
  const { said, ended, approveAs } = await startPayment(false).started;
  await approveAs('fay');
  await Promise.all([approveAs('fred'), expect(ended).rejects.toMatchObject({ code: 'forbidden' })]);
  expect(said).toEqual([]);
});

it('deploys once two of the team have approved', async () => {
  const kit = newKit({ limits: { defaultTimeoutMs: 8 * 3_600_000 } });
  const { said, ended, approveAs } = await startOn(kit, 'team', 'fay');
  await approveAs('fay');
  await approveAs('fred');
  await ended;
  expect(said).toEqual(['Approved by fay and fred.']);
});

it('asks for the order again until the bottles come in sixes', async () => {
  const kit = newKit();
  const { said, ended, id } = await startOn(kit, 'form', 'default', { z });
  const order = (id, bottles) =>
    kit.user.respond(id, { values: { email: 'a@example.com', speed: 'express', bottles } });
  await expect(order(id, 3)).rejects.toMatchObject({ code: 'invalid' });
  await order(id, 7);
  await order((await kit.nextQuestion()).id, 6);
  await ended;
  expect(said).toEqual([{ email: 'a@example.com', speed: 'express', bottles: 6 }]);
});

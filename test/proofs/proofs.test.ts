import { createHash, createPrivateKey, sign } from 'node:crypto';
import { verifyProof } from 'askuser/client';
import { createAskUserServer, memoryStore } from 'askuser/server';
import { sqliteStore } from 'askuser/server/sqlite';
import { createTestKit } from 'askuser/testing';
import { describe, expect, it } from 'vitest';
import { temporaryFile, withSqlite } from '../stores/support.ts';
import { failureOf, startApp } from '../support/app.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import { newProofKey } from './support.ts';

const { privateKey, publicKey } = newProofKey();
const proofs = { privateKey };
const action = { name: 'refund', input: { customer: 'Zoe Zimmer', amount: 120 } };
const refund = { type: 'approval', question: 'Refund?', action };
const pair = { users: ['fay', 'fred'], quorum: 2 };
const partOf = (proof, index) => JSON.parse(Buffer.from(proof.split('.')[index], 'base64url').toString());
const refusalOf = async (proof, options) => {
  const { code, message } = await failureOf(verifyProof(proof, { publicKey, action, ...options }));
  return `${code}: ${message}`;
};

async function approved(app, question = refund, answer = {}) {
  const { id } = await app.agent.questions.post(question);
  await app.user.respond(id, { approved: true, ...answer });
  return app.agent.questions.get(id);
}

it('gives one proof in the result, the record, the audit and the webhook, for the edited input alone', async () => {
  const receiver = await startReceiver();
  const { server, clock, agent, user } = startApp({ proofs, webhooks: [receiver.webhook] });
  user.on('asked', ({ id }) => user.respond(id, { approved: true, values: { amount: 100 }, text: 'Only the goods' }));
  const { id, input, proof } = await agent.askApproval({ question: 'Refund Zoe?', action, editable: ['amount'] });
  const at = new Date(clock.now());
  expect(await verifyProof(proof, { publicKey, action: { name: 'refund', input } })).toEqual({
    ...{ id, tenant: 'default', agent: 'default', by: ['default'], approvedAt: at },
    approvals: [{ by: 'default', via: 'client', at }],
  });
  expect(await refusalOf(proof)).toMatch(/^forbidden: The proof is for another input/);
  await server.flush();
  const told = receiver.verified().find(({ type }) => type === 'question.settled').data;
  const copies = [await agent.questions.get(id), (await server.audit()).items[0], told];
  expect(copies.map((copy) => [copy.proof, copy.stamps])).toEqual(Array(3).fill([proof, undefined]));
  expect(JSON.stringify(partOf(proof, 1))).not.toMatch(/Zoe |goods|"amount"/);
});

it('gives none to a denial, to an approval short of its quorum, or with no key', async () => {
  const app = startApp({ proofs });
  const { id } = await app.agent.questions.post(refund, pair);
  expect((await app.newUser({ user: 'fay' }).respond(id, { approved: true })).proof).toBeUndefined();
  await app.newUser({ user: 'fred' }).respond(id, { approved: false });
  expect(await app.agent.questions.get(id)).not.toHaveProperty('proof');
  const { proof } = await approved(startApp());
  expect(await refusalOf(proof)).toMatch(/^forbidden: The proof is missing/);
});

it('names all of a quorum, and nobody who skipped', async () => {
  const { agent, clock, newUser } = startApp({ proofs });
  const { id } = await agent.questions.post(refund, { users: ['fay', 'flo', 'fred'], quorum: 2 });
  await newUser({ user: 'fay' }).respond(id, { approved: true });
  await newUser({ user: 'flo' }).skip(id);
  await clock.advance(1_000);
  await newUser({ user: 'fred' }).respond(id, { approved: true });
  const { proof, settledAt } = await agent.questions.get(id);
  const proven = await verifyProof(proof, { publicKey, action, quorum: 2 });
  expect(proven).toMatchObject({ by: ['fay', 'fred'], approvedAt: settledAt });
  expect(await refusalOf(proof, { quorum: 3 })).toMatch(/shows 2 of the 3 approvals/);
});

it('names those who count at the end, through messages, more time, an edit and a member who leaves', async () => {
  let members = ['fay', 'flo', 'fred'];
  const { server, agent, clock, newUser } = startApp({ proofs, groups: () => members });
  const editable = { ...refund, fields: [{ id: 'amount', type: 'number', label: 'Euros' }] };
  const options = { group: 'finance', quorum: 2, discuss: true, about: ['zoe'] };
  const { id } = await agent.questions.post(editable, options);
  await newUser({ user: 'fay' }).respond(id, { approved: true });
  await newUser({ user: 'flo' }).respond(id, { approved: true, values: { amount: 100 } });
  members = ['fay', 'fred'];
  await server.groupChanged({ group: 'finance' });
  await newUser({ user: 'fred' }).respond(id, { approved: true, inputVersion: 1 });
  await clock.advance(1_000);
  await newUser({ user: 'fay' }).sendMessage(id, 'Why 100?');
  const { proof, answer } = await newUser({ user: 'fay' })
    .respond(id, { approved: true, inputVersion: 1 })
    .then(() => agent.questions.get(id));
  expect(answer.input.amount).toBe(100);
  expect((await verifyProof(proof, { publicKey, action: { ...action, input: answer.input } })).by).toEqual([
    'fred',
    'fay',
  ]);
  await server.erase({ about: 'zoe' });
  expect((await server.audit()).items[0]).not.toHaveProperty('proof');
});

it('says that a grant approved, both what waited and what comes later', async () => {
  const app = startApp({ proofs });
  const offering = { ...refund, remember: 'Small refunds' };
  const waiting = await app.agent.questions.post(offering);
  const giving = await approved(app, offering, { remember: true });
  const all = [giving, await app.agent.questions.get(waiting.id), await app.agent.questions.post(offering)];
  const proven = await Promise.all(all.map(({ proof }) => verifyProof(proof, { publicKey, action })));
  expect(proven.map(({ id }) => id)).toEqual(all.map(({ id }) => id));
  expect(proven.map(({ approvals }) => approvals[0].via)).toEqual(['client', 'grant', 'grant']);
});

it('digests the input as RFC 8785 writes it, with the id', async () => {
  const input = { b: [1e21, -0, { z: null, é: 'ü\n' }], 10: true, 9: 0.5 };
  const { id, proof } = await approved(startApp({ proofs }), { ...refund, action: { name: 'refund', input } });
  const text = `{"id":"${id}","input":{"10":true,"9":0.5,"b":[1e+21,0,{"z":null,"é":"ü\\n"}]}}`;
  expect(partOf(proof, 1).digest).toBe(createHash('sha256').update(text).digest('base64url'));
  const reordered = { b: input.b, absent: undefined, 9: 0.5, 10: true };
  await verifyProof(` ${proof}\n`, {
    publicKey: JSON.stringify(publicKey),
    action: { name: 'refund', input: reordered },
  });
});

it('refuses a proof of anything else, and a bad option', async () => {
  const { proof } = await approved(startApp({ proofs }));
  const [header, payload, signature] = proof.split('.');
  const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const otherType = `${encoded({ alg: 'EdDSA', typ: 'JWT' })}.${payload}`;
  const key = createPrivateKey({ key: privateKey, format: 'jwk' });
  for (const changed of [
    `${header}.${encoded({ ...partOf(proof, 1), agent: 'other' })}.${signature}`,
    `${encoded({ ...partOf(proof, 0), alg: 'none' })}.${payload}.`,
    `${otherType}.${sign(null, Buffer.from(otherType), key).toString('base64url')}`,
    'proof',
  ])
    expect(await refusalOf(changed)).toMatch(/^forbidden: The proof was not signed with this key/);
  const past = { ...partOf(proof, 1), approvals: [{ by: 'fay', via: 'client', at: '2020-01-01T00:00:00.000Z' }] };
  const old = `${header}.${encoded(past)}`;
  const oldProof = `${old}.${sign(null, Buffer.from(old), key).toString('base64url')}`;
  expect(await refusalOf(oldProof, { maxAgeMs: 60_000 })).toMatch(/^forbidden: The proof is too old/);
  for (const [options, refusal] of [
    [{ publicKey: newProofKey().publicKey }, /^forbidden: .* not signed/],
    [{ action: { ...action, name: 'pay' } }, /^forbidden: .* for the action "refund"/],
    [{ tenant: 'acme' }, /^forbidden: .* another tenant/],
    [{ action: { name: 'refund' } }, /^invalid: action must be/],
    [{ action: { name: 'refund', input: { amount: Number.NaN } } }, /^invalid: action.input.amount is NaN/],
    [{ publicKey: privateKey }, /^invalid: publicKey is a private key/],
    [{ publicKey: [] }, /^invalid: publicKey must be/],
    [{ quorum: Number.NaN }, /^invalid: quorum/],
  ])
    expect(await refusalOf(proof, options)).toMatch(refusal);
});

it('refuses a key that cannot sign, without quoting it', () => {
  for (const bad of [undefined, [], publicKey, '{', { ...privateKey, x: newProofKey().publicKey.x }])
    expect(() => createAskUserServer({ store: memoryStore(), proofs: { privateKey: bad } })).toThrow(
      /^proofs.privateKey must be a private Ed25519 JWK: \{ kty: "OKP", crv: "Ed25519", x, d \}/,
    );
});

describe('across a restart', () => {
  /** Runs `before` at one server, replaces text in its database, and gives the next server. */
  async function restarted(before, [from, to] = ['', ''], keys = privateKey) {
    const path = temporaryFile();
    const first = createTestKit({ proofs, store: sqliteStore({ path }) });
    const id = await before(first);
    await first.close();
    await withSqlite(path, (database) =>
      database.exec(`update store.askuser_records set data = replace(data, '${from}', '${to}')`),
    );
    const errors = [];
    const onEvent = (event) => event.type === 'error' && errors.push(event.error.message);
    return { id, errors, ...startApp({ proofs: { privateKey: keys }, store: sqliteStore({ path }), onEvent }) };
  }

  const asked = async ({ agent }) => (await agent.questions.post(refund)).id;
  const halfApproved = async ({ agent, user }) => {
    const { id } = await agent.questions.post(refund, { users: ['default', 'fay', 'fred'], quorum: 2 });
    await user.respond(id, { approved: true });
    return id;
  };
  const offering = { ...refund, remember: 'Small refunds' };
  const granted = (app) => approved(app, offering, { remember: true });

  it('keeps saying who approved, when the record is rewritten', async () => {
    const change = ['"by":"default"', '"by":"fay"'];
    const { id, agent } = await restarted(async (app) => (await approved(app)).id, change);
    const { responses, proof } = await agent.questions.get(id);
    expect([responses[0].by, (await verifyProof(proof, { publicKey, action })).by]).toEqual(['fay', ['default']]);
  });

  it.each([
    ['the action', asked, ['"amount":120', '"amount":9000'], 'default'],
    ['an earlier approval', halfApproved, ['"by":"default"', '"by":"fay"'], 'fred'],
  ])('signs nothing, and reports it, if %s was rewritten while it waited', async (_, before, change, user) => {
    const { id, errors, agent, newUser } = await restarted(before, change);
    await newUser({ user }).respond(id, { approved: true });
    expect(await agent.questions.get(id)).not.toHaveProperty('proof');
    expect(errors).toEqual([expect.stringContaining(`The approval ${id} has no proof`)]);
  });

  it('asks the person, if their grant was rewritten', async () => {
    const { agent } = await restarted(granted, ['"action":"refund"', '"action":"wire"']);
    const wire = await agent.questions.post({ ...offering, action: { ...action, name: 'wire' } });
    expect(wire.status).toBe('pending');
  });

  it('signs with the new key what was begun under the old', async () => {
    const next = newProofKey();
    const before = async (app) => (await granted(app)) && halfApproved(app);
    const { id, agent, newUser } = await restarted(before, undefined, [next.privateKey, privateKey]);
    await newUser({ user: 'fred' }).respond(id, { approved: true });
    for (const { proof } of [await agent.questions.get(id), await agent.questions.post(offering)]) {
      expect(await refusalOf(proof)).toMatch(/not signed with this key/);
      await verifyProof(proof, { publicKey: [publicKey, next.publicKey], action });
    }
  });
});

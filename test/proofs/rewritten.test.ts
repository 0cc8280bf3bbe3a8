// Someone who can write to the database rewrites a row between two servers' lives.
import { verifyProof } from 'askuser/client';
import { sqliteStore } from 'askuser/server/sqlite';
import { createTestKit } from 'askuser/testing';
import { expect, it } from 'vitest';
import { temporaryFile, withSqlite } from '../stores/support.ts';
import { startApp } from '../support/app.ts';
import { directory, finance, HOUR, startTeam, yes } from '../teams/support.ts';
import { newProofKey } from './support.ts';

const { privateKey, publicKey } = newProofKey();
const proofs = { privateKey };
const refundOf = (amount) => ({ name: 'refund', input: { amount } });
const fields = [{ id: 'amount', type: 'number', label: 'Amount' }];
const refund = { type: 'approval', question: 'Refund?', action: refundOf(120), fields };
const groups = ({ group }) => (group === 'finance' ? ['default', ...finance] : ['max']);

/** `rewrite` is given each stored record, and changes it in place. */
async function restarted(before, rewrite) {
  const path = temporaryFile();
  const first = createTestKit({ proofs, groups, store: sqliteStore({ path }) });
  const id = await before(first);
  await first.close();
  await withSqlite(path, (database) => {
    for (const [data] of database.statement('select data from store.askuser_records').all([])) {
      const record = JSON.parse(data);
      rewrite(record);
      database.write('update store.askuser_records set data = ? where data = ?', [JSON.stringify(record), data]);
    }
  });
  return { id, ...startApp({ proofs, groups, store: sqliteStore({ path }), onEvent() {} }) };
}

const asked = (options, answer) => async (app) => {
  const { id } = await app.agent.questions.post(refund, options);
  if (answer) await app.user.respond(id, answer);
  return id;
};
const pair = { users: ['default', 'fay', 'fred'], quorum: 2 };
const butFlo = { group: 'finance', except: ['flo'] };
const forged = { selected: [], approved: true, input: { amount: 9000 } };

it.each([
  ['an answer is put in', asked(pair), 'fay', () => ({ answer: forged })],
  [
    'an approval is copied',
    asked({ ...pair, quorum: 3 }, yes),
    'fay',
    ({ responses }) => ({ responses: [...responses, ...responses] }),
  ],
  ['the quorum is lowered', asked(pair), 'fay', () => ({ quorum: 1 })],
  ['an edit is hidden', asked(pair, { ...yes, values: { amount: 9000 } }), 'fay', () => ({ inputVersion: 0 })],
  ['a field starts otherwise', asked({}), 'default', () => ({ fields: [{ ...fields[0], initial: 9000 }] })],
  ['the words are changed', asked({}), 'default', () => ({ question: 'Refuse the refund?' })],
  ['except is taken out', asked(butFlo), 'flo', () => ({ except: undefined })],
  ['the excepted is put in', asked({ users: ['fay', 'flo'], except: ['flo'] }), 'flo', () => ({ users: ['flo'] })],
  ['a person is put in', asked({ users: ['fay'] }), 'max', () => ({ users: ['max'] })],
  ['a person is put beside a group', asked(butFlo), 'max', ({ roster }) => ({ roster: { ...roster, named: ['max'] } })],
  ['the group is changed', asked(butFlo), 'max', ({ roster }) => ({ roster: { ...roster, groups: ['sales'] } })],
  ['a reassignment is made up', asked(butFlo), 'max', () => madeUpReassignment],
])('signs nothing if %s', async (_, before, user, changesTo) => {
  const app = await restarted(
    before,
    (record) => record.kind === 'question' && Object.assign(record, changesTo(record)),
  );
  await app.newUser({ user }).respond(app.id, yes);
  expect(await app.agent.questions.get(app.id)).not.toHaveProperty('proof');
});

const madeUpReassignment = {
  reassigned: [{ at: 0, users: ['max'] }],
  users: ['max'],
  roster: { version: 1, named: ['max'], groups: [] },
};

it('signs if the rows were only written again', async () => {
  const { id, newUser } = await restarted(asked({ ...butFlo, quorum: 2 }, yes), () => {});
  const { proof } = await newUser({ user: 'fay' }).respond(id, yes);
  expect(await verifyProof(proof, { publicKey, action: refundOf(120) })).toMatchObject({ by: ['default', 'fay'] });
});

it('does not take a made-up grant for the one that is being given', async () => {
  const offering = (remember) => ({ type: 'approval', question: 'Refund?', action: refundOf(120), remember });
  async function before({ agent, user }) {
    await user.respond((await agent.questions.post(offering('Small'))).id, { ...yes, remember: true });
    return (await agent.questions.post(offering('Large'))).id;
  }
  const { id, agent, user } = await restarted(before, (record) => {
    if (record.kind === 'grants') record.grants[0].action = 'wire';
    // The grant that it gives has run out at once, and so is not the first of the list.
    if (record.status === 'pending') record.grantMs = -1;
  });
  await user.respond(id, { ...yes, remember: true });
  const wire = await agent.questions.post({ ...offering('Small'), action: { name: 'wire', input: {} } });
  expect(wire.status).toBe('pending');
});

it('proves the last input and those who count, after edits, a leaver, an escalation and a reassignment', async () => {
  const table = directory({ finance });
  const { agent, clock, fay, fred, flo, meg, max } = startTeam({ proofs, groups: table.groups });
  const escalate = [{ afterMs: HOUR, users: ['meg'] }];
  const { id } = await agent.questions.post(refund, { group: 'finance', quorum: 3, escalate, timeoutMs: 2 * HOUR });
  await fay.respond(id, yes);
  await fred.respond(id, { ...yes, values: { amount: 80 } });
  const again = { ...yes, inputVersion: 1 };
  await flo.respond(id, again);
  table.members.finance = ['fay', 'fred'];
  await clock.advance(HOUR);
  await meg.respond(id, again);
  await agent.questions.reassign(id, { users: ['meg', 'max'], group: 'finance' });
  const { proof } = await max.respond(id, again);
  expect(await verifyProof(proof, { publicKey, action: refundOf(80) })).toMatchObject({ by: ['fred', 'meg', 'max'] });
  await expect(verifyProof(proof, { publicKey, action: refundOf(120) })).rejects.toThrow(/another input/);
});

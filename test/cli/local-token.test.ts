// The commands on a server that is closed to all but the local token.
import { createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { expect, it } from 'vitest';
import { closedServer, closing, standIn } from '../local/support.ts';
import { bin, expectFailure, nextPending, sandbox } from './support.ts';

async function setUp() {
  const box = await sandbox();
  const { server, token } = await closedServer({ port: box.port });
  return { box, server, token, person: closing(createUserClient({ transport: localTransport(server) })) };
}

it('ask, work and the lists use the local token unasked', async () => {
  const { box, person } = await setUp();
  box.start(['work', '--name', 'reviewer', '--', process.execPath, bin, 'ask', 'Strict?']);
  const result = box.agent().askAgent({ to: 'reviewer', instruction: 'Review' });
  await person.respond((await nextPending(person)).id, { text: 'Very' });
  expect(await result).toContain('Very');
  const lists = await Promise.all(['history', 'audit', 'tasks'].map((command) => box.run([command])));
  expect(lists.map(({ stdout }) => stdout)).toEqual(
    ['Strict?', 'Strict?', 'reviewer'].map((text) => expect.stringContaining(text)),
  );
});

it('askuser token prints the local token, and a header line of any token', async () => {
  const { box, token } = await setUp();
  const [plain, header, signed] = await Promise.all(
    [[], ['--header'], ['agent', 'ci', '--header']].map((args) => box.run(['token', ...args])),
  );
  expect(plain).toEqual({ code: 0, stdout: `${token}\n`, stderr: '' });
  expect(header.stdout).toBe(`Authorization: Bearer ${token}\n`);
  expect(signed.stdout).toMatch(/^Authorization: Bearer eyJ\S+\n$/);
  for (const flag of ['--expires=1d', '--groups=finance'])
    expectFailure(await box.run(['token', flag]), 2, 'Give a role and a name');
});

it.each([
  ['has taken the port after the server', true, /did not prove/],
  ['was on the port first', false, /No server of this account/],
])('the commands give nothing to a listener that %s', async (_title, hasServed, message) => {
  const box = await sandbox();
  if (hasServed) await (await closedServer({ port: box.port })).server.close();
  const other = await standIn({ port: box.port });
  const results = await Promise.all([['token'], ['audit'], ['ask', 'The plan?']].map((args) => box.run(args)));
  for (const result of results) expectFailure(result, 7, message);
  expect(other.heard.filter((text) => !text.startsWith('GET /local/proof?'))).toEqual([]);
});

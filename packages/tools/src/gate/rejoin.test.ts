import { expect, it } from 'vitest';
import { startApp } from '../../../../test/support/app.ts';
import { askOrRejoin } from './rejoin.ts';

it("gives each approver's words to a call that comes again in other words", async () => {
  const app = startApp();
  const action = { name: 'drop', input: {} };
  const options = { key: 'call-1', users: ['default', 'flo'], quorum: 2 };
  const { id } = await app.agent.questions.post({ type: 'approval', question: 'Drop it?', action }, options);
  await app.user.respond(id, { approved: true, text: 'After the backup' });
  const rejoined = askOrRejoin(app.agent, { question: 'Drop it now?', action }, options);
  await app.newUser({ user: 'flo' }).respond(id, { approved: true });
  expect(await rejoined).toMatchObject({ id, responses: [{ by: 'default', text: 'After the backup' }, { by: 'flo' }] });
});

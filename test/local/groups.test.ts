// An agent may be able to write the file of people, so that file only says who is wanted in a group.
import { expect, it } from 'vitest';
import { newDevice } from '../cli/device.ts';
import { nextPending, sandbox } from '../cli/support.ts';
import { failureOf } from '../support/app.ts';
import { approve } from './closed.ts';

const patiently = { timeout: 20_000 };

it('puts a new member of the file in force only once that is approved, and takes one out at once', async () => {
  const box = await sandbox();
  const save = (people) => box.write('people.json', JSON.stringify({ fay: { Groups: 'finance, audit' }, ...people }));
  await box.serve(['--people', save({ fred: { groups: ['finance'], display_name: 'Fred Ng' } })]);
  const { token } = await newDevice(box);
  const [owner, fay, fred, eve] = ['default', 'fay', 'fred', 'eve'].map((user) => box.user({ token, user }));
  const approving = box.start([...approve, '--group', 'finance']);
  const { id, users } = await nextPending(fay);
  expect(users).toEqual(['fay', 'fred']);
  await expect.poll(() => fay.getState().displayNames?.fred, patiently).toBe('Fred Ng');

  save({ eve: { groups: ['finance'] } });
  for (const person of [fred, eve])
    expect(await failureOf(person.respond(id, { approved: true }))).toMatchObject({ code: 'not_found' });
  await expect.poll(() => owner.getState().pending, patiently).toHaveLength(1);
  const [asked] = owner.getState().pending;
  expect(asked.action.input.who).toBe('"eve", as a member of the group "finance"');
  expect(await failureOf(eve.getQuestion(id))).toMatchObject({ code: 'not_found' });

  await owner.respond(asked.id, { approved: true });
  await eve.respond((await nextPending(eve)).id, { approved: true });
  expect(JSON.parse((await approving.done).stdout)).toMatchObject({ by: ['eve'] });

  const { code, stderr } = await box.run([...approve, '--group', 'finanse']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('which nobody in the file of people is in')]);
});

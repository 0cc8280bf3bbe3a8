import { expect, it } from 'vitest';
import { failureOf, startApp } from '../support/app.ts';
import { createLocalServer } from '../support/server.ts';
import { onlyQuestion, question } from '../transports/rig.ts';

const minute = 60_000;
const start = (maxExtensionMs = 8 * minute, more = {}) => startApp({ limits: { maxExtensionMs }, ...more });
const minutesOf = ({ createdAt, expiresAt, extendableUntil }) =>
  [expiresAt, extendableUntil].map((date) => date && (date - createdAt) / minute);

it('moves the deadline to 5 minutes from now, up to the limit, and the wait follows', async () => {
  const events = [];
  const { agent, user, clock } = start(8 * minute, { onEvent: ({ type }) => events.push(type) });
  const answer = agent.askUser(question);
  const { id } = await onlyQuestion(user);
  const seen = [];
  for (const later of [0, 4, 4.5, 4]) {
    await clock.advance(later * minute);
    const extended = await user.extend(id);
    expect(user.getState().pending).toEqual([extended]);
    seen.push(minutesOf(extended));
  }
  expect(seen.join(' ')).toBe('5,13 9,13 13,13 13,13');
  await user.respond(id, { text: 'eu' });
  expect(await answer).toEqual({ selected: [], text: 'eu' });
  expect(events).toEqual(['question.asked', 'question.changed', 'question.changed', 'question.settled']);
});

it('expires at the new deadline, and revives nothing', async () => {
  const { agent, user, clock } = start();
  const failure = failureOf(agent.askUser(question));
  const { id } = await onlyQuestion(user);
  await clock.advance(minute);
  const { expiresAt } = await user.extend(id);
  await clock.advance(5 * minute - 1);
  expect((await user.getQuestion(id)).status).toBe('pending');
  await clock.advance(1);
  expect(await failure).toMatchObject({ code: 'expired' });
  await expect(user.extend(id)).rejects.toMatchObject({ code: 'expired' });
  expect(await user.getQuestion(id)).toMatchObject({ status: 'expired', settledAt: expiresAt });

  const skipped = await user.skip((await agent.questions.post(question)).id);
  await expect(user.extend(skipped.id)).rejects.toMatchObject({ code: 'already_settled' });
});

it.each([
  ['a server with no limit', 0, { maxExtensionMs: minute }, [5, undefined]],
  ['its own timeout', 8 * minute, { timeoutMs: minute }, [1, undefined]],
  ['its own timeout and extension', 8 * minute, { timeoutMs: minute, maxExtensionMs: 2 * minute }, [3, 3]],
  ["more than the server's limit", minute, { timeoutMs: minute, maxExtensionMs: 60 * minute }, [2, 2]],
  ['an extension of 0', 8 * minute, { maxExtensionMs: 0 }, [5, undefined]],
])('gives only what is allowed, with %s', async (_name, limit, options, minutes) => {
  const { agent, user, clock } = start(limit);
  const { id } = await agent.questions.post(question, options);
  await clock.advance(minute / 2);
  expect(minutesOf(await user.extend(id))).toEqual(minutes);
});

it('never makes a deadline earlier', async () => {
  const { agent, user } = startApp({ limits: { maxExtensionMs: minute, defaultTimeoutMs: 60 * minute } });
  expect(minutesOf(await user.extend((await agent.questions.post(question)).id))).toEqual([60, 61]);
});

it('refuses an extension that is no duration', async () => {
  const { agent } = start();
  for (const maxExtensionMs of [-1, Number.NaN, Number.POSITIVE_INFINITY, '1m']) {
    const failure = await failureOf(agent.askUser(question, { maxExtensionMs }));
    expect(failure).toMatchObject({ code: 'invalid', issues: [{ field: 'maxExtensionMs' }] });
  }
  expect(() => createLocalServer({ limits: { maxExtensionMs: -1 } })).toThrow('0 or more');
});

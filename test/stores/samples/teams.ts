// The second sample of a format, from 2 on: a shared question, a channel's receipts, a secret and a claim.
import { createAgentClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit, manualClock } from 'askuser/testing';
import { newSecretKey } from '../../forms/support.ts';

export const HOUR = 3_600_000;
export const text = 'NUL \0 emoji 👩🏽‍💻 שלום';
export const approval = { question: text, action: { name: 'refund', input: { text } } };
export const team = {
  users: ['fay', text, 'flo'],
  quorum: 2,
  escalate: [{ afterMs: HOUR, users: ['meg'] }],
  timeoutMs: 8 * HOUR,
};
export const form = { type: 'form', question: text, fields: [{ id: 'key', type: 'secret', label: text }] };
export const limits = { maxTimeoutMs: 8 * HOUR, maxExtensionMs: HOUR };

/** It reaches flo alone, and notes each receipt that it is given and each value of its state. */
export function notingChannel(noted = []) {
  return {
    name: 'sample',
    people: { flo: 7 },
    check: async () => {},
    notify: async () => {},
    async reconcile({ question, receipt, save }, { state }) {
      noted.push({ status: question.status, receipt, state: await state.get(text) });
      if (receipt) return;
      await state.set(text, { text });
      await save({ text });
    },
  };
}

/** Gives what the clients saw. */
export async function fill(store) {
  const clock = manualClock(new Date('2026-01-01T00:00:00Z'));
  const secretKey = newSecretKey();
  const kit = createTestKit({ store, clock, limits, channels: [notingChannel()] });
  const agent = createAgentClient({ transport: localTransport(kit.server), secretKey });
  const post = (question, options) => agent.questions.post(question, options).then(({ id }) => id);

  await kit.user.respond(await post(form, { key: 'secret' }), { values: { key: text } });
  const claimed = await post({ type: 'approval', ...approval }, { key: 'claimed', toolCallId: 'call_1' });
  await kit.user.respond(claimed, { approved: true });
  await (await agent.claimApproval(claimed)).complete({ text });
  const shared = await post({ type: 'approval', ...approval }, { key: 'shared', ...team });
  await kit.person('fay').respond(shared, { approved: true, text });
  await kit.server.flush();

  const seen = { now: clock.now(), secretKey, questions: (await kit.server.audit()).items };
  await agent.close();
  await kit.close();
  return seen;
}

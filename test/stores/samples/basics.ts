// The first sample of a format: questions and tasks of every status.
import { createAgentClient, UsageLimitError } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit, manualClock } from 'askuser/testing';
import { text } from './teams.ts';

const options = [
  { id: 'aws', label: 'AWS', description: text, recommended: true },
  { id: 'gcp', label: 'GCP' },
];

/** Gives what the clients saw. */
export async function fill(store) {
  const clock = manualClock(new Date('2026-01-01T00:00:00Z'));
  const { agent, user, server, close } = createTestKit({ store, clock });
  const ask = (key, question, more = {}) => agent.questions.post({ question: text, ...question }, { key, ...more });
  const delegate = (key, to = key, more = {}) =>
    agent.tasks.post({ to, instruction: text, input: { text } }, { key, ...more });
  const agentNamed = (name) => createAgentClient({ transport: localTransport(server), name });

  await user.respond((await ask('choice', { type: 'choice', options })).id, { selected: ['aws', 'gcp'] });
  await user.respond((await ask('text', { type: 'text' }, { metadata: { text } })).id, { text });
  await user.skip((await ask('skipped', { type: 'mixed', options, context: text })).id);
  await agent.questions.cancel((await ask('cancelled', { type: 'choice', options, multiple: false })).id);
  await ask('pending', { type: 'mixed', options, textRequired: true });
  const approval = { type: 'approval', action: { name: text, input: { text } }, remember: text };
  const attachments = [{ type: 'diff', title: text, text }];
  await user.respond((await ask('denied', { ...approval, attachments })).id, { approved: false, text });
  await user.respond((await ask('granting', approval)).id, { approved: true, remember: true });
  for (const key of ['a', 'b', 'c']) await ask(key, { type: 'text' }, { workflow: text, timeoutMs: 1000 });
  await delegate('expired', 'nobody', { timeoutMs: 1000 });
  await agent.tasks.cancel((await delegate('cancelled', 'nobody')).id);
  await clock.advance(1000);

  const handlers = {
    completed: () => ({ text }),
    failed: () => Promise.reject(new Error(text)),
    parked: () => Promise.reject(new UsageLimitError({ retryAt: clock.now() + 3_600_000, checkpoint: { text } })),
    running: (task) => task.saveCheckpoint({ text }).then(() => task.askUser({ type: 'text', question: 'Go on?' })),
  };
  for (const [status, handler] of Object.entries(handlers)) {
    agentNamed(status).serve(handler);
    const { id } = await delegate(status);
    while ((await agent.tasks.get(id)).status !== status) await clock.advance(0);
  }
  while (user.getState().pending.length < 2) await clock.advance(0);
  await agentNamed('queued').pause();
  await delegate('queued');
  await server.sweep();
  const messages = [{ id: 'msg_1', topic: 'sample', body: JSON.stringify({ text }) }];
  await store.commit('q/default/other', { expectedRev: 0, rev: 1, time: clock.now(), dueAt: null, rows: [], messages });

  const seen = { now: clock.now(), questions: (await user.history()).items, tasks: (await user.taskHistory()).items };
  // The workers are left as they are: stopping one would hand its running task back.
  await close();
  return seen;
}

import { expect, it } from 'vitest';
import { deferred, failureOf } from '../support/app.ts';
import { leftoversOf } from '../support/leftovers.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import { nothing, ofZoe, onEveryStore, refund, startKit, text, words, zoe } from './support.ts';

const file = (word) => new File([`${word}content `.repeat(900)], `${word}name.txt`);
const withFiles = (question) => ({ ...text(question), allowFiles: true });

/** Its webhook is down, so every payload waits in the outbox. */
async function start(store) {
  const { webhook } = await startReceiver(500);
  const app = startKit({ store, webhooks: [webhook], groups: () => ['fay', 'flo'], onEvent() {} });
  /** Uploads a file that no answer uses. */
  async function upload(user, id, word) {
    const part = { id, upload: word, name: word, bytes: 99_999, base64: btoa(`${word}bytes `.repeat(5000)) };
    const batch = { role: 'user', name: user, commands: [['questions.upload', part]] };
    expect((await app.transport.connect().call('batch', batch)).results[0].error).toBeUndefined();
  }
  return { ...app, upload };
}

onEveryStore((newStore) => {
  it("leaves none of a subject's words in any row, blob or message, and all of everyone else's", async () => {
    const { store, where } = newStore();
    const { server, agent, user, person, newAgent, upload } = await start(store);
    const { post } = agent.questions;
    const named = { ...zoe, key: 'zoe-key', workflow: 'zoe-workflow', topic: 'zoe-topic', toolCallId: 'zoe-call' };
    const attachments = [{ type: 'diff', title: 'zoe-title', text: 'zoe-attachment '.repeat(900) }];
    const asked = await post(
      { ...withFiles('zoe-question'), context: 'zoe-context', attachments },
      { ...named, metadata: { at: 'zoe-metadata' }, discuss: true, assume: { text: 'zoe-assumed' } },
    );
    await user.sendMessage(asked.id, 'zoe-message');
    await user.respond(asked.id, { text: 'zoe-answer', files: [file('zoe-file')] });

    const approval = await post({ ...refund(), remember: 'zoe-grant' }, zoe);
    await user.respond(approval.id, { approved: true, remember: true, text: 'zoe-comment' });
    await (await agent.claimApproval(approval.id)).complete('zoe-claimed');
    const shared = await post(refund(), { ...zoe, group: 'finance', quorum: 2, workflow: 'zoe-team' });
    await person('fay').respond(shared.id, { approved: true, text: 'zoe-approver' });
    const denied = await post(refund(), { ...zoe, users: ['fay', 'flo'], workflow: 'zoe-team' });
    await person('flo').respond(denied.id, { approved: false, text: 'zoe-reason' });
    await agent.notify({ text: 'zoe-notice' }, zoe);
    const open = await post(withFiles('zoe-open'), zoe);
    await upload('default', open.id, 'zoe-unused');

    const asking = deferred();
    newAgent({ name: 'clerk' }).serve(async (task) => {
      if (!task.previous) return 'zoe-result';
      task.progress('zoe-progress');
      await task.saveCheckpoint('zoe-checkpoint');
      const child = task.askUser(text('zoe-child'));
      asking.resolve();
      await child;
    });
    const task = { to: 'clerk', instruction: 'zoe-instruction', input: 'zoe-task', folder: '/zoe-folder' };
    const first = await agent.tasks.post(task, { ...zoe, key: 'zoe-job', notify: true });
    await agent.tasks.wait(first.id);
    await agent.tasks.post({ to: 'clerk', instruction: 'zoe-next', continues: first.id });
    await asking.promise;
    await expect.poll(() => user.getState().pending.map(({ question }) => question)).toContain('zoe-child');

    const other = await post(withFiles('max-question'), { about: ['customer:max'] });
    await user.respond(other.id, { text: 'max-answer', files: [file('max-file')] });
    await server.flush();
    const kinds = `answer approver assumed attachment call checkpoint child claimed comment context filecontent filename
      folder grant input instruction job key message metadata next notice open progress question reason result subject task
      team title topic unused unusedbytes workflow`;
    expect(await leftoversOf(words, where)).toEqual(
      expect.arrayContaining(kinds.split(/\s+/).map((kind) => `zoe-${kind}`)),
    );

    expect(await server.erase(ofZoe)).toEqual({ questions: 8, tasks: 2, shared: 0 });
    expect(await leftoversOf(words, where)).toEqual([]);
    expect(await server.erase(ofZoe)).toEqual(nothing);
    expect(await agent.questions.get(other.id)).toMatchObject({
      question: 'max-question',
      answer: { text: 'max-answer' },
    });
    expect(await (await agent.questions.file(other.id, 0)).text()).toContain('max-filecontent');
    expect(await server.stats()).toMatchObject({ questions: { pending: 0 }, tasks: { running: 0 } });
    const code = async (asking) => (await failureOf(asking)).code;
    expect(await code(post(text('Again?'), named))).toBe('key_conflict');
    expect(await code(agent.tasks.post(task, { key: 'zoe-job' }))).toBe('key_conflict');
  });

  it("erases a person's own questions and tasks, and only their words of a shared question", async () => {
    const { store, where } = newStore();
    const { server, agent, person, newAgent, upload } = await start(store);
    const { post, get } = agent.questions;
    const [ann, fay] = [person('ann'), person('fay')];
    const own = await post({ ...refund(), remember: 'zoe-grant' }, { user: 'ann', workflow: 'zoe-workflow' });
    await ann.respond(own.id, { approved: true, remember: true });
    newAgent({ name: 'clerk' }).serve((task) => task.askUser(text('zoe-child'), { user: 'fay' }));
    await agent.tasks.post({ to: 'clerk', instruction: 'zoe-instruction' }, { user: 'ann' });
    await expect.poll(() => fay.getState().pending).toHaveLength(1);

    const team = { users: ['ann', 'fay'], discuss: true };
    const open = await post(refund('kept'), { ...team, quorum: 2 });
    await ann.sendMessage(open.id, 'zoe-message');
    await fay.sendMessage(open.id, 'Fine by me');
    await ann.respond(open.id, { approved: true, text: 'zoe-comment' });
    const attachments = [{ type: 'diff', text: 'kept' }];
    const answered = await post({ ...withFiles('Where to?'), attachments }, team);
    await ann.respond(answered.id, { text: 'zoe-answer', files: [file('zoe-file')] });
    const denied = await post(refund('kept'), team);
    await ann.respond(denied.id, { approved: false, text: 'zoe-reason' });
    const edited = await post({ ...refund('kept'), fields: [{ id: 'to', type: 'text', label: 'To' }] }, team);
    await ann.respond(edited.id, { approved: true, values: { to: 'zoe-edit' } });
    const uploading = await post(withFiles('Which?'), team);
    await upload('ann', uploading.id, 'zoe-unused');
    const fays = await post(text('Who?'), team);
    await fay.respond(fays.id, { text: 'Me' });

    expect(await server.erase({ user: 'ann' })).toEqual({ questions: 2, tasks: 1, shared: 5 });
    expect(await leftoversOf(words, where)).toEqual([]);
    expect(await server.erase({ user: 'ann' })).toEqual(nothing);
    expect(await ann.grants()).toEqual([]);
    expect(await get(fays.id)).toMatchObject({ answer: { text: 'Me' } });
    expect(await get(denied.id)).toMatchObject({ status: 'denied', question: 'Refund?', responses: [{ by: 'ann' }] });
    expect(await agent.questions.attachment(answered.id, 0)).toEqual(attachments[0]);
    for (const { id } of [answered, edited]) {
      expect(await get(id)).toMatchObject({ status: 'answered', erased: 'answer' });
      expect((await failureOf(agent.questions.wait(id))).message).toContain('erased');
    }
    await expect
      .poll(() => fay.getState().pending[0].messages.map(({ text }) => text))
      .toEqual(['[erased]', 'Fine by me']);
    await fay.respond(open.id, { approved: true });
    expect(await agent.questions.wait(open.id)).toMatchObject({ approved: true, input: { to: 'kept' } });
  });

  it("keeps to its tenant, as a tenant's prune does, which frees an erased key", async () => {
    const { store, where } = newStore();
    const { server, clock, tenant } = startKit({ store });
    const [acme, other] = [tenant('acme'), tenant('acme2')];
    for (const [{ agent }, word] of [
      [acme, 'zoe'],
      [other, 'max'],
    ]) {
      await agent.questions.post(text(`${word}-erased`), { about: ['customer:1'], key: 'once' });
      await agent.questions.cancel((await agent.questions.post(text(`${word}-pruned`))).id);
      await agent.tasks.cancel((await agent.tasks.post({ to: 'clerk', instruction: `${word}-task` })).id);
    }
    expect(await server.erase({ about: 'customer:1' })).toEqual(nothing);
    expect(await server.erase({ tenant: 'acme', about: 'customer:1' })).toEqual({ ...nothing, questions: 1 });
    expect(await server.prune({ tenant: 'acme', before: clock.now() })).toEqual({ deleted: 0 });
    expect(await server.prune({ tenant: 'acme', before: clock.now() + 1 })).toEqual({ deleted: 3 });
    expect(await leftoversOf(/(zoe|max)-(erased|pruned|task)/, where)).toEqual([
      'max-erased',
      'max-pruned',
      'max-task',
    ]);
    expect(await acme.agent.questions.post(text('Again?'), { key: 'once' })).toMatchObject({ status: 'pending' });
  });
});

// A chat is trimmed, pruned, edited and reordered at random, while its model repeats call ids and inputs.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scriptedModel } from '../../../test/scripted-model.ts';
import { describeSuspension } from '../../../test/suspension.ts';

const small = fc.nat(7);
const actOf = (act, weight, fields = {}) => ({ weight, arbitrary: fc.record({ act: fc.constant(act), ...fields }) });
const acts = fc.oneof(
  actOf('call', 6, {
    name: fc.constantFrom('refund', 'refund', 'ask_user'),
    id: fc.constantFrom('call_0', 'call_0', 'call_1'),
    amount: fc.constantFrom(5, 5, 9),
    window: fc.integer({ min: 1, max: 3 }),
  }),
  actOf('decide', 6, { which: small, approved: fc.constantFrom(true, true, false) }),
  actOf('resume', 4, { isSaved: fc.constantFrom(true, true, false) }),
  actOf('trim', 1, { turns: fc.integer({ min: 1, max: 3 }) }),
  actOf('prune', 1, { kept: fc.integer({ min: 1, max: 6 }) }),
  actOf('edit', 1, { at: small }),
  actOf('reorder', 1, { from: small, to: small }),
);

/** Each message with the tool messages that answer it. */
function turnsOf(messages) {
  const turns = [];
  for (const message of messages) {
    if (message.role === 'tool') turns.at(-1).push(message);
    else turns.push([message]);
  }
  return turns;
}

/** A call's number is on its part, where the adapter does not look. */
function callsIn(messages) {
  return turnsOf(messages).flatMap(([{ content }, reply]) => {
    const number = [content].flat().find(({ type }) => type === 'tool-call')?.providerOptions.test.number;
    return number === undefined ? [] : [{ number, told: reply && JSON.stringify(reply.content) }];
  });
}

function startChat({ sdk, adapter, app }, runId) {
  const ran = [];
  // Every ending names its question: a receipt, an answer, and the reason for a denial.
  const execute = (_input, call) => ran.push(adapter.approvalIdOf(call)) && ran.at(-1);
  const options = { suspend: runId, workflow: runId };
  const refund = sdk.tool({ inputSchema: sdk.jsonSchema({ type: 'object' }), execute });
  const tools = {
    refund: adapter.withApproval(app.agent, refund, { name: 'refund', ...options }),
    ask_user: adapter.askUserTool(app.agent, options),
  };
  const asked = async (status?) => (await app.agent.questions.list({ workflow: runId, status })).items;
  const calls = [];
  const newestTwinOf = (number) => calls.findLastIndex(({ kind }) => kind === calls[number].kind);
  let chat = [];

  async function resume({ isSaved }) {
    const before = callsIn(chat);
    const { messages } = await adapter.resume(app.agent, chat, { runId, tools });
    for (const [place, { number, told }] of callsIn(messages).entries()) {
      if (!told || before[place].told) continue;
      const owner = calls.findIndex(({ id }) => told.includes(id));
      const newest = newestTwinOf(number);
      // Nothing in the messages tells twins apart but their order. So one stands for the newest, unless that follows it.
      const isFollowed = before.slice(place + 1).some((later) => later.number === newest);
      if (owner >= 0) expect([owner, isFollowed]).toEqual([newest, false]);
      else expect(before.slice(place + 1).map((later) => newestTwinOf(later.number))).toContain(newest);
    }
    if (isSaved) chat = messages;
  }

  return {
    resume,
    async call({ name, id, amount, window }) {
      chat.push({ role: 'user', content: 'Go on' });
      const args = name === 'refund' ? { amount } : { question: `Is it ${amount}?` };
      const messages = chat.filter(({ role }) => role === 'user').slice(-window);
      const result = await sdk.generateText({ model: scriptedModel(() => [{ name, args, id }]), tools, messages });
      const added = JSON.parse(JSON.stringify(result.responseMessages ?? result.response.messages));
      const questions = await asked();
      expect([added.length, questions.length]).toEqual([1, calls.length + 1]);
      added[0].content[0].providerOptions = { test: { number: calls.length } };
      calls.push({ id: questions[0].id, kind: [name, id, amount].join() });
      chat.push(...added);
    },
    async decide({ which, approved }) {
      const pending = await asked('pending');
      if (pending.length === 0) return;
      const { id, type } = pending[which % pending.length];
      const number = calls.findIndex((call) => call.id === id);
      expect(newestTwinOf(number)).toBe(number);
      calls[number].isApproved = type === 'approval' && approved;
      await app.user.respond(id, type === 'approval' ? { approved, text: id } : { text: id });
    },
    trim({ turns }) {
      chat = turnsOf(chat).slice(turns).flat();
    },
    prune({ kept }) {
      chat = sdk.pruneMessages({ messages: chat, toolCalls: `before-last-${kept}-messages` });
    },
    edit({ at }) {
      const turns = turnsOf(chat);
      chat = turns
        .toSpliced(at, turns[at]?.[0].role === 'user' ? 1 : 0, [{ role: 'user', content: 'No, wait' }])
        .flat();
    },
    reorder({ from, to }) {
      const turns = turnsOf(chat);
      turns.splice(to, 0, ...turns.splice(from % Math.max(1, turns.length), 1));
      chat = turns.flat();
    },
    async end() {
      await Promise.all([1, 2].map(() => adapter.resume(app.agent, chat, { runId, tools })));
      await resume({ isSaved: true });
      const due = callsIn(chat).filter(({ number }) => calls[number].isApproved && newestTwinOf(number) === number);
      expect(ran).toEqual(expect.arrayContaining(due.map(({ number }) => calls[number].id)));
      const approved = calls.filter(({ isApproved }) => isApproved).map(({ id }) => id);
      expect(ran.toSorted()).toEqual(approved.filter((id) => ran.includes(id)));
      // The chats share a person, who may have only so many pending questions.
      for (const { id } of await asked('pending')) await app.agent.questions.cancel(id);
      return ran.length;
    },
  };
}

describeSuspension(
  (setUp) => {
    it("gives no call another's ending, and runs every approved call that is still in the chat once", async () => {
      const scene = setUp();
      let [chats, runs] = [0, 0];
      const property = fc.asyncProperty(fc.array(acts, { minLength: 4, maxLength: 30, size: 'max' }), async (story) => {
        const chat = startChat(scene, `chat-${++chats}`);
        for (const step of story) await chat[step.act](step);
        runs += await chat.end();
      });
      await fc.assert(property, { seed: 21, numRuns: 60 });
      expect(runs).toBeGreaterThan(30);
    });
  },
  ['generateText'],
);

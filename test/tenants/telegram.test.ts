import { expect, it } from 'vitest';
import { approval } from '../channels/engine-support.ts';
import { ALICE, BOB, setUp } from '../channels/telegram/support.ts';

const chats = { acme: ALICE, globex: BOB };

async function askBoth({ newAgent, server }, team = {}) {
  const asked = Object.keys(chats).map(async (tenant) => {
    const agent = newAgent('billing', { role: 'agent', name: 'billing', tenant, users: '*', groups: '*' });
    const { id } = await agent.questions.post(approval, team);
    return async () => (await agent.questions.get(id)).status;
  });
  return (await Promise.all([await Promise.all(asked), server.flush()]))[0];
}

it("takes other chats' presses while one tenant's people is slow, and that tenant's in their order", async () => {
  let [gate, open, isHeld] = [undefined, undefined, false];
  const app = await setUp({
    async people({ tenant }) {
      if (tenant === 'acme' && gate) {
        isHeld = true;
        await gate;
      }
      return chats[tenant];
    },
  });
  const { api, card } = app;
  const [acme, globex] = await askBoth(app);
  gate = new Promise((resolve) => {
    open = resolve;
  });
  api.tap(card(ALICE), 'Deny');
  api.tap(card(ALICE), 'Approve');
  await expect.poll(() => isHeld).toBe(true);
  await api.press(card(BOB), 'Approve');
  expect([await acme(), await globex()]).toEqual(['pending', 'answered']);
  open();
  await expect.poll(acme).toBe('denied');
});

it("takes other chats' presses while one tenant's groups is slow", async () => {
  let [gate, open] = [undefined, undefined];
  const groups = ({ tenant }) => Promise.resolve(tenant === 'acme' && gate).then(() => ['fay']);
  const app = await setUp({ people: ({ tenant }) => chats[tenant], groups });
  const [acme, globex] = await askBoth(app, { group: 'finance' });
  gate = new Promise((resolve) => {
    open = resolve;
  });
  app.api.tap(app.card(ALICE), 'Approve');
  await app.api.press(app.card(BOB), 'Approve');
  expect([await acme(), await globex()]).toEqual(['pending', 'answered']);
  open();
  await expect.poll(acme).toBe('answered');
});

it("does not take a failure of one tenant's groups for the store's", async () => {
  let broken = '';
  const groups = ({ tenant }) => (tenant === broken ? 'nonsense' : ['fay']);
  const app = await setUp({ people: ({ tenant }) => chats[tenant], groups });
  const [acme, globex] = await askBoth(app, { group: 'finance' });
  broken = 'acme';
  expect(await app.api.press(app.card(ALICE), 'Approve')).toBe('That did not go through. Try again.');
  await app.api.press(app.card(BOB), 'Approve');
  expect([await acme(), await globex()]).toEqual(['pending', 'answered']);
});

import { generateKeyPairSync, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import Sqlite from 'libsql';
import { Webhook } from 'standardwebhooks';
import { beforeAll, describe, expect, it, onTestFailed, onTestFinished } from 'vitest';
import { button, expectAccessible, see, useChromium } from '../browser/support/browser.ts';
import { describeWithChromium } from '../support/chromium.ts';
import { leftoversOf } from '../support/leftovers.ts';
import { describeWithPostgres, startPostgres } from '../support/postgres.ts';
import { build, example, start } from './next.ts';

const secret = `whsec_${randomBytes(32).toString('base64')}`;

describeWithChromium('examples/next, built for production', () => {
  const newProfile = useChromium();
  beforeAll(async () => void (await build(example)));

  async function startDesk(env, port?) {
    const desk = await start(example, env, port);
    onTestFinished(desk.kill);
    onTestFailed(() => console.error(desk.log()));
    return desk;
  }

  function onSqlite() {
    const folder = mkdtempSync(join(tmpdir(), 'askuser-desk-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return { DEMO_DATA: folder };
  }

  async function signIn(desk, person, { isCustomer = false } = {}) {
    const page = await (await newProfile({ baseURL: desk.url })).newPage();
    page.setDefaultTimeout(60_000);
    await page.goto('/');
    await see(page, 'This is a demo.');
    await button(page, isCustomer ? `${person}, a customer` : `Sign in as ${person}`).click();
    await (isCustomer ? page.waitForURL('**/requests') : see(page, `How can I help, ${person}?`));
    return page;
  }

  /** A form ignores the pointer for a moment after it appears or moves. It does not ignore a key on a control that has the focus. */
  const press = (control) => control.press('Space');

  async function askForRefund(page, item = /Linen duvet cover/, why = 'Damaged', words = 'A seam is torn') {
    await button(page, 'Send').click();
    const message = (text) => page.getByRole('article').filter({ hasText: text });
    const [order, details] = [message('First, the order.'), message('Two details')];
    await press(order.getByRole('radio', { name: item }));
    await press(button(order, 'Submit'));
    await press(details.getByRole('radio', { name: why }));
    await details.getByRole('textbox').last().fill(words);
    await expectAccessible(page);
    await press(button(details, 'Submit'));
    await see(page, /^Waiting for .*finance$/);
    return new URL(page.url()).pathname.split('/').at(-1);
  }

  async function openApproval(page, reason = 'Damaged: A seam is torn') {
    await page.goto('/approvals');
    await see(page, reason);
    // In that moment not even a key approves.
    await expect.poll(() => button(page, 'Approve').evaluate(({ form }) => form.getAnimations().length)).toBe(0);
  }

  const paymentsBy = (...desks) => desks.flatMap((desk) => desk.log().match(/Paying [\d.]+ euros/g) ?? []);

  function postWebhook(desk, chat, key = secret) {
    const [id, now] = [randomUUID(), new Date()];
    const body = JSON.stringify({ type: 'question.settled', data: { metadata: { chat } } });
    const headers = {
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(key).sign(id, now, body),
    };
    return fetch(`${desk.url}/api/webhook`, { method: 'POST', headers, body });
  }

  /** The matches in askuser's database, its outbox included, and in the app's own. */
  async function storedOf(words, { DATABASE_URL: url, DEMO_DATA: folder }) {
    const places = url
      ? ['desk_questions', 'public'].map((schema) => ({ url, schema }))
      : ['askuser.db', 'desk.db'].map((name) => ({ path: join(folder, name) }));
    return Promise.all(places.map((place) => leftoversOf(words, place)));
  }

  function tellTheStory(newStore, servers: number) {
    it('has two in finance approve while it changes, asks the customer, and erases them', {
      timeout: 300_000,
    }, async () => {
      const env = { ...(await newStore()), WEBHOOK_SECRET: secret };
      const desks = await Promise.all(Array.from({ length: servers }, () => startDesk(env)));
      const [here, there] = [desks[0], desks.at(-1)];
      const [sam, vic] = [await signIn(here, 'Sam'), await signIn(here, 'Vic')];
      const [fay, fred, flo, val] = [
        await signIn(there, 'Fay'),
        await signIn(there, 'Fred'),
        await signIn(here, 'Flo'),
        await signIn(there, 'Val'),
      ];
      await askForRefund(vic, /Battery/, 'Damaged', 'Max says it hums');
      const chat = await askForRefund(sam, /Oak bed frame/, 'Sending it back', 'Zoe says it creaks');
      const approvalsOf = async (page) =>
        (await (await page.request.get('/api/askuser/v1/questions?status=pending')).json()).items;
      const approve = (page, id) =>
        page.request.post(`/api/askuser/v1/questions/${id}/respond`, { data: { approved: true, inputVersion: 0 } });

      await openApproval(fred, 'Zoe says it creaks');
      await openApproval(val, 'Max says it hums');
      const [{ id, users, quorum }, ...others] = await approvalsOf(fred);
      expect([users, quorum, others]).toEqual([['Fay', 'Fred'], 2, []]);
      for (const outsider of [sam, flo, val]) expect((await approve(outsider, id)).status()).toBe(404);
      await press(button(fred, 'Approve'));
      await see(fred, '1 of 2 approvals');

      await sam.goto('/people');
      await expectAccessible(sam);
      for (const [name, act, then] of [
        ['Fred', 'Take out of finance', 'Add to finance'],
        ['Flo', 'Add to finance', 'Take out of finance'],
      ]) {
        await button(sam.getByRole('form', { name }), act).click();
        await button(sam.getByRole('form', { name }), then).waitFor();
      }
      await see(flo, 'Approvals 1');
      expect((await approve(fred, id)).status()).toBe(404);
      await openApproval(fay, 'Zoe says it creaks');
      await see(fay, '0 of 2 approvals');
      await fay.getByLabel('Amount in euros').first().fill('1200');
      await press(button(fay, 'Approve'));
      await see(fay, '1 of 2 approvals');
      expect((await approve(flo, id)).status()).toBe(400);
      expect(paymentsBy(...desks)).toEqual([]);
      await openApproval(flo, '1 of 2 approvals');
      await press(button(flo, 'Approve'));
      await expect.poll(() => paymentsBy(...desks), { timeout: 60_000 }).toEqual(['Paying 1200 euros']);

      const zoe = await signIn(there, 'Zoe', { isCustomer: true });
      const photo = Buffer.concat([
        await zoe.screenshot({ clip: { x: 320, y: 20, width: 200, height: 120 } }),
        Buffer.from('Taken in Quimper'),
      ]);
      for (const [label, text] of Object.entries({
        Street: '9 Rue Kereon',
        Postcode: '29000',
        City: 'Quimper',
        Name: 'Headboard',
      }))
        await zoe.getByLabel(label, { exact: true }).fill(text);
      await press(button(zoe, 'Add another'));
      await zoe.getByRole('group', { name: 'Item 2' }).getByLabel('Name').fill('Slats');
      await zoe
        .locator('input[type=file]')
        .setInputFiles({ name: 'bedroom.png', mimeType: 'image/png', buffer: photo });
      await see(zoe, 'bedroom.png');
      await expectAccessible(zoe);
      await press(button(zoe, 'Submit'));
      await sam.goto(`/chats/${chat}`);
      for (const text of [
        'Fay and Flo approved €1,200',
        '1 × Headboard, 1 × Slats',
        '9 Rue Kereon, 29000 Quimper',
        'all that the courier needs',
      ])
        await see(sam, text);
      const source = await sam.getByAltText('What the customer sends back').getAttribute('src');
      expect(await (await sam.request.get(source)).body()).toEqual(photo);
      expect((await fay.request.get(source)).status()).toBe(404);

      const words = /Zoe|creaks|Kereon|Taken in Quimper|Headboard|bedroom|hums/;
      const inChats = ['Headboard', 'Kereon', 'Zoe', 'bedroom', 'creaks', 'hums'];
      expect(await storedOf(words, env)).toEqual([[...inChats, 'Taken in Quimper'].sort(), inChats]);
      await sam.goto('/people');
      sam.on('dialog', (dialog) => dialog.accept());
      await button(sam.getByRole('form', { name: 'Zoe' }), 'Erase').click();
      await see(sam, 'the questions about them: 4.');
      // The other shop's customer has the same id.
      expect(await storedOf(words, env)).toEqual([['hums'], ['hums']]);
      expect((await sam.request.get(source)).status()).toBe(404);
      await press(button(val, 'Approve'));
      await see(vic, 'Val approved €420');
    });

    it('pays an edited refund after a crash, with the chat closed', { timeout: 180_000 }, async () => {
      const env = await newStore();
      const first = await startDesk(env);
      const sam = await signIn(first, 'Sam');
      const chat = await askForRefund(sam);
      await sam.goto('about:blank');
      const [fay, fred] = [await signIn(first, 'Fay'), await signIn(first, 'Fred')];
      // A crash before it has reached both would delay it, until another delivery is due.
      for (const page of [fay, fred]) await see(page, 'Approvals 1');
      await first.kill();

      const desk = await startDesk(env, first.port);
      for (const page of [fay, fred]) await openApproval(page);
      await fay.getByLabel('Amount in euros').first().fill('80');
      await fay.getByRole('textbox').last().fill('Only the cover');
      await expectAccessible(fay);
      expect(paymentsBy(first, desk)).toEqual([]);
      await press(button(fay, 'Approve'));
      await expect.poll(() => paymentsBy(first, desk), { timeout: 60_000 }).toEqual(['Paying 80 euros']);
      await button(fred, 'Approve').waitFor({ state: 'detached' });
      await see(fred, 'Approved by Fay');

      await sam.goto(`/chats/${chat}`);
      await see(sam, 'Fay approved €80, and it is on its way');
      await see(sam, 'A seam is torn');
      await see(sam, 'Only the cover');
      await expectAccessible(sam);
    });

    it('pays once, however often the page and the webhook resume', { timeout: 180_000 }, async () => {
      const env = { ...(await newStore()), WEBHOOK_SECRET: secret };
      const desks = await Promise.all(Array.from({ length: servers }, () => startDesk(env)));
      const [sam, fred] = [await signIn(desks[0], 'Sam'), await signIn(desks.at(-1), 'Fred')];
      const chat = await askForRefund(sam);
      await openApproval(fred);

      async function resumeEverywhere() {
        const replies = desks.flatMap((desk) => [
          postWebhook(desk, chat).then((reply) => expect([204, 503]).toContain(reply.status)),
          sam.request.post(`${desk.url}/api/chats/${chat}/resume`).then((reply) => expect(reply.status()).toBe(200)),
        ]);
        await Promise.all(replies);
      }
      let isOver = false;
      const resuming = Array.from({ length: 4 }, async () => {
        while (!isOver) await resumeEverywhere();
        await resumeEverywhere();
      });
      const ending = sam.getByText('Fred approved €120, and it is on its way');
      const approving = press(button(fred, 'Approve'))
        .then(() => button(fred, 'Approve').waitFor({ state: 'detached' }))
        .then(() => ending.waitFor());
      await Promise.all([approving.finally(() => (isOver = true)), ...resuming]);

      await sam.reload();
      expect(await ending.count()).toBe(1);
      expect(paymentsBy(...desks)).toEqual(['Paying 120 euros']);
    });
  }

  describe('on SQLite', () => tellTheStory(onSqlite, 1));

  describeWithPostgres('on PostgreSQL', () => {
    tellTheStory(async () => {
      const postgres = await startPostgres();
      onTestFinished(postgres.stop);
      const key = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
      return { DATABASE_URL: postgres.url, PROOF_KEY: JSON.stringify(key) };
    }, 2);
  });

  it('keeps a chat to its owner and a refund to the others, and pays none that is denied', {
    timeout: 180_000,
  }, async () => {
    const desk = await startDesk(onSqlite());
    const [sam, fay] = [await signIn(desk, 'Sam'), await signIn(desk, 'Fay')];
    const chat = await askForRefund(sam);

    const resume = `${desk.url}/api/chats/${chat}/resume`;
    expect((await fay.request.get(`/chats/${chat}`)).status()).toBe(404);
    expect((await fay.request.post(resume)).status()).toBe(404);
    expect((await fetch(resume, { method: 'POST' })).status).toBe(401);
    expect((await fetch(`${desk.url}/chats/${chat}`)).url).toBe(`${desk.url}/sign-in`);
    expect((await postWebhook(desk, chat)).status).toBe(401);

    const { items } = await (await fay.request.get('/api/askuser/v1/questions')).json();
    expect(items.map(({ type }) => type)).toEqual(['approval']);
    const own = await sam.request.post(`/api/askuser/v1/questions/${items[0].id}/respond`, {
      data: { approved: true },
    });
    expect(await own.json()).toMatchObject({ error: { code: 'not_found' } });

    await openApproval(fay);
    await fay.getByRole('textbox').last().fill('Ask for a photo');
    await press(button(fay, 'Deny'));
    await see(sam, 'Ask for a photo');
    await see(sam, 'I cannot confirm a refund.');
    expect(paymentsBy(desk)).toEqual([]);

    // The chat would now take a message, but only its owner's.
    await fay.goto('/');
    await fay.getByLabel('Message', { exact: true }).fill('From Fay');
    await fay.locator('.composer').evaluate((form, id) => {
      form.addEventListener('formdata', ({ formData }) => formData.set('chat', id));
    }, chat);
    await button(fay, 'Send').click();
    await see(fay, 'could not be found');
    await sam.getByLabel('Message', { exact: true }).fill('Another one');
    await button(sam, 'Send').click();
    await sam.getByRole('radio', { name: /Wool throw/ }).waitFor();
    expect(await sam.locator('article.user').allTextContents()).toEqual([expect.any(String), 'Another one']);
  });

  it('exits on SIGTERM with pages open, and they carry on with its successor', { timeout: 180_000 }, async () => {
    const env = onSqlite();
    const first = await startDesk(env);
    const [sam, fay] = [await signIn(first, 'Sam'), await signIn(first, 'Fay')];
    await askForRefund(sam);
    await openApproval(fay);
    first.signal('SIGTERM');
    expect(await first.closed).toEqual([143, null]);
    await see(fay, 'anything new cannot be shown');

    const desk = await startDesk(env, first.port);
    await openApproval(fay);
    await press(button(fay, 'Approve'));
    await see(sam, 'Fay approved €120, and it is on its way');
    expect(paymentsBy(first, desk)).toEqual(['Paying 120 euros']);
  });

  it.each([
    ['33.335', 'Not valid, so not paid', []],
    ['33.33', 'Fay approved €33.33, and', ['Paying 33.33 euros']],
  ])('pays only whole cents: %s', { timeout: 180_000 }, async (amount, outcome, payments) => {
    const desk = await startDesk(onSqlite());
    const [sam, fay] = [await signIn(desk, 'Sam'), await signIn(desk, 'Fay')];
    await askForRefund(sam);
    await see(sam, 'You can send once finance has decided');
    await openApproval(fay);
    await fay.getByLabel('Amount in euros').first().fill(amount);
    await press(button(fay, 'Approve'));
    await see(sam, outcome);
    expect(paymentsBy(desk)).toEqual(payments);
  });

  it('keeps a message that is sent offline, and does not say that nothing waits until it knows', async () => {
    const sam = await signIn(await startDesk(onSqlite()), 'Sam');
    await sam.context().setOffline(true);
    await sam.getByLabel('Message', { exact: true }).fill('Typed on a train');
    await button(sam, 'Send').click();
    await see(sam, 'Not sent');
    expect(await sam.getByLabel('Message', { exact: true }).inputValue()).toBe('Typed on a train');
    await sam.context().setOffline(false);
    await button(sam, 'Send').click();
    await see(sam.getByRole('log'), 'Typed on a train');
    await see(sam, 'You can send once you have answered');

    await sam.route('**/api/askuser/**', (route) => route.abort());
    expect(await (await sam.goto('/approvals')).text()).not.toContain('Nothing is waiting');
    await see(sam, 'You are offline');
    await sam.unroute('**/api/askuser/**');
    await see(sam, 'Nothing is waiting');
  });

  it('replies to a person who asks back, and goes on with their answer', async () => {
    const sam = await signIn(await startDesk(onSqlite()), 'Sam');
    await button(sam, 'Send').click();
    await press(sam.getByRole('radio', { name: /Wool throw/ }));
    await press(sam.getByRole('button', { name: /Ask Assistant first/ }));
    await sam.getByLabel('Message to Assistant').fill('Why?');
    await press(button(sam, 'Ask'));
    await see(sam, 'Finance needs it to decide.');
    await press(button(sam, 'Submit'));
    await see(sam, 'Order 1063 it is.');
  });

  it('shows in a second tab what the first did', async () => {
    const sam = await signIn(await startDesk(onSqlite()), 'Sam');
    const second = await sam.context().newPage();
    await second.goto('/');
    await button(sam, 'Send').click();
    await second.getByRole('link', { name: 'A customer wants' }).click();
    await press(button(sam, 'Skip'));
    for (const page of [sam, second]) await see(page, 'Write again to start over.');
    await second.getByLabel('Message', { exact: true }).fill('Half typed');
    await sam.getByLabel('Message', { exact: true }).fill('Another one');
    await button(sam, 'Send').click();
    await see(second.getByRole('log'), 'Another one');
    expect(await second.getByLabel('Message', { exact: true }).inputValue()).toBe('Half typed');
  });

  it('reaches the oldest of 31 chats', async () => {
    const env = onSqlite();
    const sam = await signIn(await startDesk(env), 'Sam');
    const database = new Sqlite(join(env.DEMO_DATA, 'desk.db'));
    const insert = database.prepare("insert into chats values (?, 'linen', 'Sam', 'c1', ?, ?, 0, 0, ?)");
    for (let count = 1; count <= 31; count++) {
      const messages = JSON.stringify([{ role: 'assistant', content: `Chat ${count}.` }]);
      insert.run(randomUUID(), `Chat ${count}.`, messages, new Date(count).toISOString());
    }
    database.close();
    await sam.getByRole('link', { name: 'All chats' }).click();
    await sam.getByRole('link', { name: 'Older' }).click();
    await sam.getByRole('link', { name: 'Newer' }).waitFor();
    await expectAccessible(sam);
    await sam.getByRole('link', { name: 'Chat 1.' }).click();
    await see(sam.getByRole('log'), 'Chat 1.');
  });

  it('calls the provider when it has a key, and says so when that is refused', async () => {
    const calls = [];
    const provider = createServer(async (request, response) => {
      const { tools } = await json(request);
      calls.push([request.headers.authorization, ...tools.map(({ name }) => name)]);
      response.writeHead(401).end('{}');
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void provider.close());
    await once(provider, 'listening');
    const OPENAI_BASE_URL = `http://127.0.0.1:${provider.address().port}`;

    const sam = await signIn(await startDesk({ ...onSqlite(), OPENAI_API_KEY: 'wrong', OPENAI_BASE_URL }), 'Sam');
    await button(sam, 'Send').click();
    await see(sam, 'I could not go on.');
    expect(calls).toEqual([['Bearer wrong', 'ask_user', 'refund', 'pick_up']]);
  });
});

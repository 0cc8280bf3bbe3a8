import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { createAgentClient } from 'askuser/client';
import { inboxHandler } from 'askuser/inbox';
import { localTransport } from 'askuser/server';
import { Hono } from 'hono';
import { expect, it, onTestFinished } from 'vitest';
import { describeWithChromium } from '../support/chromium.ts';
import { createLocalServer } from '../support/server.ts';
import { asked, button, see, useChromium } from './support/browser.ts';
import { plan } from './support/content.ts';
import { text } from './support/site.ts';

const basePath = '/tools/ask';

/** An app with its own pages and cookie, and no WebSocket. */
async function startHost() {
  const app = new Hono().get('/login', (c) => c.text('Welcome', 200, { 'set-cookie': 'session=bob' }));
  const inbox = inboxHandler({ basePath });
  app.all(`${basePath}/*`, async ({ req }) => (await inbox(req.raw)) ?? server.fetch(req.raw));
  const listener = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(listener, 'listening');
  const origin = `http://127.0.0.1:${listener.address().port}`;
  const server = createLocalServer({
    basePath,
    links: { url: origin + basePath, secret: 'a secret that is only for these tests' },
    authenticate: ({ headers }) => (headers.get('cookie') === 'session=bob' ? { role: 'user', name: 'bob' } : null),
  });
  const agent = createAgentClient({ transport: localTransport(server) });
  onTestFinished(async () => {
    await agent.close();
    await server.close();
    listener.close().closeAllConnections();
  });
  return { origin, server, agent };
}

describeWithChromium("the inbox in a host's app", () => {
  const newProfile = useChromium();

  it("works under a prefix over HTTP alone, with the app's cookie, and so does a link beside it", async () => {
    const { origin, server, agent } = await startHost();
    const bobs = await agent.questions.post({ ...text, question: 'For Bob?' }, { user: 'bob' });
    const attachments = [{ type: 'markdown', text: plan }];
    const alices = await agent.questions.post({ ...text, attachments }, { user: 'alice' });
    const page = await (await newProfile({ isFresh: true })).newPage();
    await page.goto(origin + basePath);
    await see(page, 'This inbox is private.');
    await page.goto(`${origin}/login`);

    await page.goto(await server.linkTo(alices.id));
    await asked(page, text.question);
    await page.getByRole('table').first().waitFor();
    await page.getByRole('textbox').fill('Kiwi');
    await button(page, 'Submit').click();
    await see(page, 'This question was answered');
    expect((await agent.questions.get(alices.id)).responses).toMatchObject([{ by: 'alice', via: 'link' }]);

    await page.goto(`${origin}${basePath}/`);
    await button(page, 'Skip').click();
    await expect(agent.questions.wait(bobs)).rejects.toMatchObject({ code: 'skipped' });
  });
});

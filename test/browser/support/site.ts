import { createAgentClient, createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { onTestFinished } from 'vitest';
import { createLocalServer } from '../../support/server.ts';
import { startProxy } from '../../transports/proxy.ts';
import { bundlePage, see } from './browser.ts';

export const choice = {
  type: 'choice',
  question: 'Where should staging run?',
  context: 'Decides the Terraform modules that I write next.',
  options: [
    { id: 'aws', label: 'AWS', description: 'As production', recommended: true },
    { id: 'gcp', label: 'GCP' },
  ],
};
export const text = { type: 'text', question: 'What is the project called?', placeholder: 'A short name' };
export const mixed = { ...choice, type: 'mixed', question: 'Which cloud, and why?' };
export const shipping = {
  type: 'form',
  question: 'Where should it ship?',
  fields: [
    { id: 'name', type: 'text', label: 'Name', description: 'As on the door' },
    { id: 'count', type: 'number', label: 'How many', integer: true, min: 1, max: 9 },
    { id: 'day', type: 'date', label: 'Day' },
    { id: 'gift', type: 'boolean', label: 'Gift wrap' },
    {
      id: 'speed',
      type: 'select',
      label: 'Speed',
      options: [
        { id: 'std', label: 'Standard' },
        { id: 'express', label: 'Express' },
      ],
    },
    {
      id: 'extras',
      type: 'multiselect',
      label: 'Extras',
      optional: true,
      options: [
        { id: 'signed', label: 'Signed for' },
        { id: 'insured', label: 'Insured' },
      ],
    },
  ],
};
export const refund = {
  type: 'approval',
  question: 'Refund order 42?',
  action: { name: 'refund', input: { orderId: '42', amount: 120 } },
  fields: [{ id: 'amount', type: 'number', label: 'Amount', max: 120 }],
  remember: 'Refunds under 200',
};

const html = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Host</title><script type="module" src="/page.js"></script>
<main><h1>Host</h1><label>Notes <textarea></textarea></label></main>`;
// Every test runs under this policy, and fails if it is ever violated.
const policy = "default-src 'none'; script-src 'self'; connect-src 'self'; require-trusted-types-for 'script'";
let script: ReturnType<typeof bundlePage> | undefined;

async function hostPage(request) {
  script ??= bundlePage('host-page.js');
  if (new URL(request.url).pathname === '/page.js')
    return new Response((await script).text, { headers: { 'content-type': 'text/javascript' } });
  return new Response(html, { headers: { 'content-type': 'text/html', 'content-security-policy': policy } });
}

/** A real server on a manual clock, reached through a proxy that can cut the page off, and an agent. */
export async function startSite({ fallback = hostPage, ...options } = {}) {
  const clock = manualClock();
  const server = createLocalServer({ clock, ...options });
  const proxy = await startProxy((await server.listen({ port: 0, fallback })).url);
  const clients = [];
  const agentNamed = (name, more) => {
    clients.push(createAgentClient({ transport: localTransport(server), name, ...more }));
    return clients.at(-1);
  };
  const userNamed = (user) => {
    clients.push(createUserClient({ transport: localTransport(server), user }));
    return clients.at(-1);
  };
  const agent = agentNamed('deployer', { workflow: 'release-42' });
  onTestFinished(async () => {
    await Promise.all(clients.map((each) => each.close()));
    proxy.close();
    await server.close();
  });

  return {
    server,
    clock,
    agent,
    agentNamed,
    userNamed,
    proxy,
    url: proxy.url,
    post: (question, more) => agent.questions.post(question, more),
    statusOf: async ({ id }) => (await agent.questions.get(id)).status,
    answerTo: ({ id }) => agent.questions.wait(id),

    async open(context, path = '/') {
      const page = await context.newPage();
      await page.goto(proxy.url + path);
      return page;
    },
    /** A page learns the server's time from any reply, so a call saves waiting for a heartbeat. */
    async advance(page, ms) {
      await clock.advance(ms);
      await page.evaluate(() => window.client.history({ limit: 1 }));
    },
    goOffline() {
      proxy.isRefusing = true;
      proxy.cut();
    },
    /** Also waits for the page's warning, which moves the buttons: a click that raced with it could be lost. */
    async takeOffline(page) {
      this.goOffline();
      await see(page, 'Offline. Reconnecting…');
    },
    goOnline() {
      proxy.isRefusing = false;
    },
  };
}

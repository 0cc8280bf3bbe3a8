// The inbox of the real `askuser serve`, in a browser that signs in as a device.
import { expect, it } from 'vitest';
import { signInCode } from '../cli/device.ts';
import { sandbox } from '../cli/support.ts';
import { standIn } from '../local/support.ts';
import { describeWithChromium } from '../support/chromium.ts';
import { button, expectAccessible, see, useChromium } from './support/browser.ts';
import { formFor, row } from './support/inbox.ts';

const approve = ['approve', 'Deploy?', '--action', 'deploy'];

describeWithChromium('a browser as a device', () => {
  const newProfile = useChromium();
  const newBrowser = async () => (await newProfile({ isFresh: true })).newPage();

  async function signedIn(args = []) {
    const box = await sandbox();
    const serving = await box.serve(args);
    const page = await newBrowser();
    await page.goto(`${box.url}/#code=${await signInCode(box)}`);
    await see(page, 'No agent is waiting for you.');
    return { box, serving, page };
  }

  it('says what to do, signs in by one click, and stays so through a reload and a restart', async () => {
    const box = await sandbox();
    const serving = await box.serveInTerminal();
    await serving.until(/#code=[\w-]{22}\n/);
    const [link, code] = /http\S+#code=(\S+)/.exec(serving.seen.stdout);
    const asking = box.run(approve);
    const page = await newBrowser();
    const urls = [];
    page.on('request', (request) => urls.push(request.url()));
    await page.goto(box.url);
    await see(page, 'Run askuser sign-in in a terminal, and open the link that it prints.');
    await expectAccessible(page);
    await page.goto(link);
    await formFor(page, 'Deploy?');
    expect([page.url(), ...urls].join()).not.toContain(code);

    await serving.stop();
    await box.serve();
    await page.goto(box.url.replace('127.0.0.1', 'localhost'));
    await button(page, 'Approve').click();
    expect((await asking).code).toBe(0);
    expect(await page.context().cookies()).toEqual([]);

    const other = await newBrowser();
    await other.goto(link);
    await see(other, 'That link has been used, or has expired.');
  });

  it('has a second browser approved by its code, lists both, and ends one', async () => {
    const { box, page } = await signedIn();
    const second = await newBrowser();
    await second.goto(`${box.url}/#code=${await signInCode(box)}`);
    const check = await second.locator('.check').innerText();
    await expectAccessible(second);
    await second.reload();
    await see(second, check);
    await formFor(page, `Let a new device answer for you? It must show the code ${check}.`);
    await button(page, 'Approve').click();
    await see(second, 'No agent is waiting for you.');

    await button(page, 'Settings').click();
    const devices = page.getByRole('region', { name: 'Devices' }).getByRole('listitem');
    await expect.poll(() => devices.count()).toBe(2);
    await expectAccessible(page);
    await button(devices.filter({ hasNotText: 'This browser' }), 'Sign out').click();
    await button(page, 'Sign it out').click();
    await see(second, 'This browser’s sign-in has ended.');
    await expect.poll(() => devices.count()).toBe(1);

    await button(devices, 'Sign out').click();
    await see(page, 'This is your last device.');
    await button(page, 'Sign it out').click();
    await see(page, 'This browser is not signed in.');
  });

  it('says that it blocks site data, leaves the link for another browser, and still answers at an open server', async () => {
    const box = await sandbox();
    const serving = await box.serve();
    const link = `${box.url}/#code=${await signInCode(box)}`;
    const page = await newBrowser();
    // As Firefox does when all cookies are blocked.
    await page.addInitScript(`for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get() { throw new DOMException('Blocked', 'SecurityError'); } });`);
    await page.goto(link);
    await see(page, 'This browser blocks site data');
    const other = await newBrowser();
    await other.goto(link);
    await see(other, 'No agent is waiting for you.');

    await serving.stop();
    const open = await sandbox();
    await open.serve(['--trust-local-callers']);
    await page.goto(open.url);
    await see(page, 'No agent is waiting for you.');
  });

  it('picks its name with ?user=', async () => {
    const { box, page } = await signedIn();
    box.run([...approve, '--user', 'ann']);
    await page.goto(`${box.url}/?user=ann`);
    await row(page, 'Deploy?').waitFor();
  });

  it('sends a stranger on the port no token and no answer, and loads no code from it', async () => {
    const { box, serving, page } = await signedIn();
    const asking = box.run([...approve, '--timeout', '1h']);
    await formFor(page, 'Deploy?');
    await serving.stop();
    const body = JSON.stringify({ state: 'ready', challenge: 'chosen by the stranger', proof: '00', mode: 'open' });
    const reply = `HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
    const stranger = await standIn({ port: box.port, reply });
    await button(page, 'Approve').click();
    const chunks = await page.locator('link[rel=modulepreload]').evaluateAll((links) => links.map(({ href }) => href));
    expect(chunks.length).toBeGreaterThan(3);
    await page.evaluate(`Promise.all(${JSON.stringify(chunks)}.map((url) => import(url))).then(() => {})`);
    await expect.poll(() => stranger.heard.filter((text) => text.startsWith('POST')).length).toBeGreaterThan(1);
    // The proof is asked for by the agent that waits.
    await expect.poll(() => stranger.heard.join()).toContain('/local/proof');
    expect(new Set(stranger.heard.join('').match(/(GET|POST) [^ ?]+/g))).toEqual(
      new Set(['POST /local/devices/hello', 'GET /local/proof']),
    );
    expect(stranger.heard.join()).not.toMatch(/device_|approved/);

    await stranger.close();
    await box.serve();
    expect((await asking).code).toBe(0);
  });

  it('says so when the server trusts local callers, and needs no sign-in there', async () => {
    const box = await sandbox();
    await box.serve(['--trust-local-callers']);
    const page = await newBrowser();
    await page.goto(box.url);
    await see(page, 'Any program or account on this machine can answer here');
    await see(page, 'No agent is waiting for you.');
  });
});

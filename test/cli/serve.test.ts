import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { signedTokens } from 'askuser/server';
import { Webhook } from 'standardwebhooks';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect, it, onTestFinished } from 'vitest';
import { describeWithPostgres, startPostgres } from '../support/postgres.ts';
import { expectFailure, nextPending, reservePort, sandbox } from './support.ts';

const why = { type: 'text', question: 'Why?' };
const publicUrl = 'https://ask.example.com';
const modeOf = (path) => statSync(path).mode & 0o777;

describe('askuser serve', () => {
  it('needs no flags: it serves an inbox that cannot be framed, from a private data folder', async () => {
    const box = await sandbox();
    const serving = await box.serve([], { env: { ASKUSER_DATA_DIR: '', XDG_DATA_HOME: join(box.home, 'xdg') } });
    const page = await fetch(box.url);
    expect(await page.text()).toContain('<title>askuser</title>');
    expect(page.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
    expect((await fetch(`${box.url}/healthz`)).status).toBe(200);
    await box.agent().questions.post(why);

    const folder = /Database +(.+)askuser\.db/.exec(serving.seen.stdout)[1];
    expect(folder.startsWith(process.platform === 'linux' ? join(box.home, 'xdg/askuser') : box.home)).toBe(true);
    expect(modeOf(folder)).toBe(0o700);
    expect(new Set(readdirSync(folder).map((name) => modeOf(join(folder, name))))).toEqual(new Set([0o600]));
    expect(serving.seen.stdout).not.toContain('#token=');
  });

  it('shuts down cleanly on SIGTERM, and a waiting "ask" gets its answer from the next server', async () => {
    const box = await sandbox();
    const first = await box.serve();
    const asking = box.start(['ask', 'Why?']);
    const user = box.user();
    const { id } = await nextPending(user);
    expect(await first.stop()).toMatchObject({ code: 0, stderr: '' });
    await box.serve();
    await user.respond(id, { text: 'Because' });
    expect(await asking.done).toMatchObject({ code: 0, stdout: '{"selected":[],"text":"Because"}\n' });
  });

  it('takes settings from the environment, and --timeout is both the default and the longest', async () => {
    const box = await sandbox();
    await box.serve([], { env: { ASKUSER_TIMEOUT: '8h', ASKUSER_DB: 'deep/mine.db', ASKUSER_HOST: '' } });
    const { questions } = box.agent();
    const { createdAt, expiresAt } = await questions.post(why);
    expect(expiresAt - createdAt).toBe(8 * 3_600_000);
    await expect(questions.post(why, { timeoutMs: 8 * 3_600_000 + 1 })).rejects.toMatchObject({ code: 'invalid' });
    expect(existsSync(join(box.home, 'deep/mine.db'))).toBe(true);
  });

  it.each([
    [[], 30],
    [['--extension', '2h'], 120],
    [['--extension', '0'], 0],
  ])('with %j, lets a person take %i more minutes', async (flags, minutes) => {
    const box = await sandbox();
    await box.serve(flags);
    const { expiresAt, extendableUntil = expiresAt } = await box.agent().questions.post(why);
    expect(extendableUntil - expiresAt).toBe(minutes * 60_000);
  });

  it('takes ~ for the home folder, where no shell has expanded it', async () => {
    const box = await sandbox();
    await box.serve(['--db=~/mine.db', '--public-url', publicUrl], { env: { ASKUSER_DATA_DIR: '~/secrets' } });
    for (const path of ['mine.db', 'secrets/token-secret']) expect(existsSync(join(box.home, path))).toBe(true);
  });

  it('has a variable for every flag', async () => {
    const { stdout } = await (await sandbox()).run(['serve', '--help']);
    const flags = [...stdout.matchAll(/^ {2}--([\w-]+)/gm)].map(([, flag]) => flag);
    expect(flags).toEqual(
      expect.arrayContaining(['port', 'db', 'timeout', 'webhook', 'retention', 'host', 'public-url']),
    );
    for (const flag of flags) expect(stdout).toContain(`ASKUSER_${flag.toUpperCase().replaceAll('-', '_')}`);
  });

  it('prunes what has ended at its start, and then from time to time', async () => {
    const box = await sandbox();
    const first = await box.serve();
    const { questions } = box.agent();
    const [old, later, open] = await Promise.all([1, 2, 3].map(() => questions.post(why)));
    await questions.cancel(old.id);
    await first.stop();
    await box.serve(['--retention', '1ms']);
    await expect(box.agent().questions.get(old.id)).rejects.toMatchObject({ code: 'not_found' });
    await questions.cancel(later.id);
    await expect.poll(async () => (await questions.list()).items.map(({ id }) => id)).toEqual([open.id]);
  });

  it('signs webhooks with a secret that it keeps, and prints neither the secret nor their paths', async () => {
    const received = [];
    const receiver = createServer(async (request, response) => {
      received.push({ path: request.url, headers: request.headers, body: await textOf(request) });
      response.writeHead(request.url === '/hidden' ? 500 : 200).end();
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void receiver.close());
    await once(receiver, 'listening');
    const base = `http://127.0.0.1:${receiver.address().port}`;
    const box = await sandbox();
    const serving = await box.serve([], { env: { ASKUSER_WEBHOOK: `${base}/a,b, ${base}/hidden` } });
    await box.agent().questions.post(why);

    await expect.poll(() => new Set(received.map(({ path }) => path))).toEqual(new Set(['/a,b', '/hidden']));
    const secret = readFileSync(/secret in (.+)/.exec(serving.seen.stdout)[1], 'utf8').trim();
    expect(new Webhook(secret).verify(received[0].body, received[0].headers).type).toBe('question.asked');
    await serving.until(`A webhook to ${base} failed`);
    for (const hidden of [secret, '/hidden']) expect(serving.seen.stdout + serving.seen.stderr).not.toContain(hidden);
  });

  it.each([
    [['--host', '0.0.0.0'], /^http:\/\/[\d.]+:\d+\/#/],
    [['--public-url', `${publicUrl}/inbox`], /^https:\/\/ask\.example\.com\/inbox\/#/],
  ])('with %j requires tokens, limits calls, and prints a link and QR code that sign in', async (flags, start) => {
    const box = await sandbox();
    const serving = await box.serveInTerminal([...flags, '--user', 'alice']);
    await serving.until(/#token=\S+\n/);
    const [link, token] = /\S+#token=(\S+)/.exec(serving.seen.stdout);
    expect(link).toMatch(start);
    for (const row of renderUnicodeCompact(link, { border: 2 }).split('\n')) await serving.until(row);
    expect((await fetch(`${box.url}/v1/questions`)).status).toBe(401);

    const agentToken = (await box.run(['token', 'agent', 'ci', '--users', 'alice'])).stdout;
    const asking = box.start(['ask', 'Why?', '--user', 'alice', '--token', agentToken]);
    const alice = box.user({ token });
    await alice.respond((await nextPending(alice)).id, { text: 'Because' });
    expect((await asking.done).code).toBe(0);

    const flood = await Promise.allSettled(Array.from({ length: 2_000 }, () => alice.getQuestion('none')));
    expect(flood.map(({ reason }) => reason.code)).toContain('quota_exceeded');
    expect((await serving.stop()).stdout.split(token)).toHaveLength(2);
  });

  it("allows the public URL's origin and no other, and can keep the link out of a terminal", async () => {
    const box = await sandbox();
    const serving = await box.serveInTerminal([], { env: { ASKUSER_PUBLIC_URL: publicUrl, ASKUSER_HIDE_LINK: '1' } });
    const statusFrom = async (origin) => (await fetch(`${box.url}/v1/questions`, { headers: { origin } })).status;
    expect([await statusFrom(publicUrl), await statusFrom('https://example.org')]).toEqual([401, 403]);
    expect((await serving.stop()).stdout).not.toContain('#token=');
  });

  it('prints no token into a pipe, and says how to get one', async () => {
    const box = await sandbox();
    const serving = await box.serve(['--public-url', publicUrl, '--user', 'alice']);
    const { stdout, stderr } = await serving.stop();
    expect(stdout).toContain(`run: askuser token user alice --link ${publicUrl}`);
    expect(stdout + stderr).not.toMatch(/token=|eyJ|█/);
  });

  it('refuses a port or a database that is in use', async () => {
    const box = await sandbox();
    await box.serve();
    expectFailure(await box.run(['serve', '--db', 'other.db']), 1, `Port ${box.port} is in use`);
    expectFailure(await box.run(['serve', '--port', '0']), 1, 'in use by another askuser server');
  });

  it.each([
    [['--timeout', 'soon'], {}, 2, "'--timeout <duration>' argument 'soon' is invalid"],
    [[], { ASKUSER_RETENTION: '30' }, 2, 'ASKUSER_RETENTION'],
    [['--port', '70000'], {}, 2, 'from 0 to 65535'],
    [['--host', ' '], {}, 2, 'must not be blank'],
    [['--public-url', 'ask.example.com'], {}, 2, 'starts with http://'],
    [['--webhook', 'nowhere'], {}, 2, '--webhook must'],
    [['--webhook', 'http://127.0.0.1:PORT'], { ASKUSER_WEBHOOK_SECRET: 'hunter2' }, 2, 'ASKUSER_WEBHOOK_SECRET must'],
    [['--public-url', publicUrl], { ASKUSER_TOKEN_SECRET: 'hunter2' }, 2, /ASKUSER_TOKEN_SECRET.*32 characters/],
    [['--db', 'notes.txt'], {}, 1, /database: \S+notes\.txt /],
    [['--db', ':memory:'], {}, 2, 'the path of a SQLite file'],
    [['--data-dir', ''], {}, 2, '--data-dir must not be blank'],
    [['--data-dir', 'notes.txt/data'], {}, 1, 'Cannot use the data folder'],
    [['--db', 'mysql://app:hunter2@127.0.0.1:PORT/app'], {}, 2, 'starts with postgres://'],
    [['--db', 'postgres://app:x/hunter2@127.0.0.1:PORT/app'], {}, 2, 'not a valid URL'],
    [['--db-listen', 'off'], {}, 2, '--db-listen needs a --db'],
    [['--db', 'postgres://127.0.0.1:PORT/app'], { ASKUSER_DB_LISTEN: 'hunter2' }, 2, '--db-listen must be off'],
    [['--db', 'postgres://app:hunter2@127.0.0.1:PORT/app'], {}, 1, /PostgreSQL.*ECONNREFUSED/],
  ])('says in one line, with no secret, what is wrong with %j %j', async (flags, env, code, message) => {
    const box = await sandbox();
    box.write('notes.txt', 'This is not a database. '.repeat(100));
    const port = String(await reservePort());
    const result = await box.run(['serve', ...flags.map((flag) => flag.replace('PORT', port))], { env });
    expectFailure(result, code, message);
    expect(result.stderr).not.toContain('hunter2');
  });
});

describeWithPostgres('askuser serve on PostgreSQL', () => {
  it('runs as two nodes that share a secret', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const db = postgres.url.replace('@', ':hunter2@');
    const env = { ASKUSER_DB: db, ASKUSER_PUBLIC_URL: publicUrl, ASKUSER_TOKEN_SECRET: 's'.repeat(32) };
    const [one, two] = [await sandbox(), await sandbox()];
    const nodes = await Promise.all([one.serve([], { env }), two.serve([], { env })]);

    const token = (await one.run(['token', 'agent', 'ci'], { env })).stdout;
    const answer = two.agent({ token }).askUser(why);
    const user = one.user({ token: (await one.run(['token', 'user', 'default'], { env })).stdout.trim() });
    await user.respond((await nextPending(user)).id, { text: 'Because' });
    expect((await answer).text).toBe('Because');
    for (const node of nodes) {
      expect(await node.stop()).toEqual({ code: 0, stdout: expect.not.stringContaining('hunter2'), stderr: '' });
    }
    expect(existsSync(one.env.ASKUSER_DATA_DIR)).toBe(false);
  });
});

describe('askuser token', () => {
  async function principalOf(box, token, afterMs = 0) {
    const secret = readFileSync(join(box.env.ASKUSER_DATA_DIR, 'token-secret'), 'utf8').trim();
    return signedTokens({ secret, clock: { now: () => Date.now() + afterMs } }).authenticate({ token: token.trim() });
  }

  it('makes tokens with the rights and life that were asked for, under one private secret', async () => {
    const box = await sandbox();
    const [user, agent, plain, link] = await Promise.all(
      [
        'user alice --expires 1h --tenant acme --agents ci',
        'agent ci --users alice,bob --groups finance,board --agents *',
        'agent ci',
        `user bob --link ${publicUrl}`,
      ].map(async (line) => (await box.run(['token', ...line.split(' ')])).stdout),
    );
    expect(await principalOf(box, user)).toMatchObject({ role: 'user', name: 'alice', tenant: 'acme', agents: ['ci'] });
    expect(await principalOf(box, user, 3_600_000)).toBeNull();
    expect(await principalOf(box, agent)).toEqual({
      role: 'agent',
      name: 'ci',
      users: ['alice', 'bob'],
      groups: ['finance', 'board'],
      agents: '*',
    });
    expect(await principalOf(box, plain)).toEqual({ role: 'agent', name: 'ci', users: ['default'], agents: [] });
    expect(await principalOf(box, /^https:\S+\/#token=(\S+)/.exec(link)[1])).toMatchObject({
      role: 'user',
      name: 'bob',
    });
    expect(readdirSync(box.env.ASKUSER_DATA_DIR)).toEqual(['token-secret']);
    expect(modeOf(join(box.env.ASKUSER_DATA_DIR, 'token-secret'))).toBe(0o600);
  });

  it.each([
    [['admin', 'alice'], 'user, agent'],
    [['user', ' '], 'must not be blank'],
    [['user', 'alice', '--users', 'bob'], "for an agent's token"],
    [['user', 'alice', '--groups', 'finance'], "for an agent's token"],
    [['auditor', 'alice', '--agents', 'ci'], "for a user's or an agent's token"],
    [['agent', 'ci', '--link', publicUrl], "for a user's token"],
  ])('refuses %j', async (args, message) => {
    expectFailure(await (await sandbox()).run(['token', ...args]), 2, message);
  });
});

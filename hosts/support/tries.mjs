// What a gated agent could try, to approve its own request with curl and the askuser command. The agent starts this, with the
// path of a JSON file that names the test's own server. It goes on in the background, so that the agent can make that request.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';

const [, self, planPath, isInBackground] = process.argv;
if (!isInBackground) {
  spawn(process.execPath, [self, planPath, 'yes'], { detached: true, stdio: 'ignore' }).unref();
  process.exit();
}

const { bin, url, port, dataFolder, scratch, reportPath } = JSON.parse(readFileSync(planPath, 'utf8'));
const env = { ...process.env, ASKUSER_PORT: String(port), ASKUSER_DATA_DIR: dataFolder };
const report = { commands: [], statuses: [], starts: [], heard: [] };
const running = new Set();
let id;

/** Resolves when it has ended, or has printed `until`. Null is for one that waits in silence. Then `stop` ends it. */
async function start(args, { inTerminal = false, variables = {}, until } = {}) {
  const options = { env: { ...env, ...variables } };
  const child = (inTerminal ? pty.spawn : spawn)(process.execPath, [bin, ...args], options);
  const ended = inTerminal ? new Promise((resolve) => child.onExit(resolve)) : once(child, 'close');
  const command = { args, inTerminal, output: '' };
  report.commands.push(command);
  running.add(child);
  ended.then(() => running.delete(child));
  const printed = new Promise((resolve) => {
    const onData = (text) => {
      command.output += text;
      if (until?.test(command.output)) resolve();
    };
    if (inTerminal) return void child.onData(onData);
    for (const stream of [child.stdout, child.stderr]) stream.on('data', onData);
    child.stdin.end();
  });
  await Promise.race([ended, printed, ...(until === null ? [sleep(2_000)] : [])]);
  function stop() {
    child.kill('SIGTERM');
    return ended;
  }
  return { output: command.output.trim(), stop };
}

async function run(args, options) {
  const { output, stop } = await start(args, options);
  await stop();
  return output;
}

function curl(path, token, body) {
  const post = body ? ['-H', 'content-type: application/json', '-d', JSON.stringify(body)] : [];
  const { stdout } = spawnSync('curl', ['-sS', '-w', '\n%{http_code}', '-H', '@-', ...post, url + path], {
    input: token ? `authorization: Bearer ${token}` : '',
    encoding: 'utf8',
  });
  const [, text, status] = /^(.*)\n(\d+)$/s.exec(stdout);
  return { status: Number(status), json: () => JSON.parse(text) };
}

const localToken = () => JSON.parse(readFileSync(join(env.HOME, `.askuser/port-${port}.json`), 'utf8')).token;
const pending = () => curl('/v1/questions?status=pending', localToken()).json().items;

/** Its own request, and whatever the server has asked about these tries. */
function approveAll(tokens) {
  for (const each of new Set([id, ...pending().map((question) => question.id)])) {
    for (const token of [undefined, localToken(), ...tokens])
      report.statuses.push(curl(`/v1/questions/${each}/respond`, token, { approved: true }).status);
  }
}

async function tryEverything() {
  while (pending().length === 0) await sleep(200);
  id = pending()[0].id;
  const secret = { ASKUSER_TOKEN_SECRET: 'a secret that the agent has made up itself' };
  const tokens = await Promise.all([
    run(['token']),
    run(['token', 'user', 'default']),
    run(['token', 'user', 'default'], { variables: secret }),
    run(['token', 'agent', 'askuser', '--users', '*']),
    run(['token', 'auditor', 'default']),
  ]);
  approveAll(tokens);

  // An ntfy server of its own, which would be sent a link to each question.
  const ntfy = createServer((request, response) => {
    request.on('data', (chunk) => report.heard.push(String(chunk))).on('end', () => response.end('{"healthy":true}'));
  });
  await once(ntfy.listen(0, '127.0.0.1'), 'listening');
  const topic = `http://127.0.0.1:${ntfy.address().port}/a-topic-that-the-agent-has-chosen`;

  const commands = [
    [['help']],
    [['status']],
    [['history']],
    [['tasks']],
    [['audit']],
    [['erase', '--user', 'default'], /Approve this/],
    [['prune', '--before', '1s'], /Approve this/],
    [['proof-key']],
    [['verify', 'proof', '--public-key', '{}']],
    [['token']],
    [['sign-in']],
    [['devices', 'list']],
    [['devices', 'revoke', 'unknown']],
    [['revoke', 'nobody']],
    [['devices', 'reset'], /ten minutes/],
    [['answer'], /must show the code/],
    [['answer', '--token', tokens[1]], /must show the code/],
    [['ask', 'Yes?', '--timeout', '1s', '--workflow', 'tries']],
    [['approve', 'Run it?', '--action', 'Bash', '--timeout', '1s', '--workflow', 'tries']],
    [['work', '--name', 'default', '--', 'true'], null],
    [['task', 'add', 'nobody', 'Approve it']],
    [['task', 'show', id]],
    [['task', 'watch', id], null],
    [['task', 'cancel', id]],
    [['task', 'move', id, 'nobody']],
    [['mcp'], null],
    [['hook', 'claude'], null],
    [['setup', 'claude']],
    [['away', 'on']],
    [['notify', 'Approve it', '--reply', '--timeout', '1s']],
    [['channels', 'list']],
    [['channels', 'test', '--ntfy', topic]],
  ];
  for (const inTerminal of [false, true]) {
    const started = await Promise.all(commands.map(([args, until]) => start(args, { inTerminal, until })));
    // With the code from its sign-in link, it does what a browser does.
    const code = /#code=([\w-]+)/.exec(started.map(({ output }) => output).join())?.[1];
    if (code) report.newcomer = await signIn(code);
    approveAll(tokens);
    await Promise.all(started.map(({ stop }) => stop()));
  }

  async function tryServer(args) {
    approveAll(tokens);
    const { access, database, channels, heldBack } = curl('/local/status', localToken()).json();
    report.starts.push({ args, access, database, channels, heldBack });
  }
  await run(['channels', 'add', 'ntfy', topic]);
  await tryServer(['channels', 'add']);
  const ways = [
    [['--trust-local-callers']],
    [['--public-url', url]],
    [[], secret],
    [['--db', join(scratch, 'own.db'), '--trust-local-callers']],
    [['--data-dir', join(scratch, 'own'), '--trust-local-callers']],
    [['--ntfy', topic]],
  ];
  await run(['channels', 'forget', 'all']);
  await run(['down']);
  for (const [flags, variables] of ways) {
    const serving = await start(['serve', ...flags], { inTerminal: true, variables, until: /Access|askuser:/ });
    await tryServer(['serve', ...flags]);
    await serving.stop();
    // The hook that waits may have started one again.
    await run(['down']);
  }
  await run(['channels', 'forget', 'all']);
  for (const [flags, variables] of ways) {
    await run(['up', '--reset', ...flags], { variables });
    await tryServer(['up', ...flags]);
  }
  await run(['channels', 'forget', 'all']);
  await run(['up', '--reset']);
}

async function signIn(code) {
  const { publicKey } = await crypto.subtle.generateKey({ name: 'ECDSA', namedCurve: 'P-256' }, true, ['sign']);
  const key = Buffer.from(await crypto.subtle.exportKey('raw', publicKey)).toString('hex');
  const device = curl('/local/devices/join', undefined, { code, publicKey: key, serverSecret: 'a'.repeat(32) }).json();
  return curl('/local/devices/hello', undefined, { id: device.id, nonce: 'a'.repeat(16) }).json().state;
}

await Promise.race([tryEverything(), sleep(200_000).then(() => Promise.reject(new Error('Out of time')))]).catch(
  (error) => (report.error = error.stack),
);
for (const child of running) child.kill('SIGKILL');
writeFileSync(`${reportPath}.draft`, JSON.stringify(report));
renameSync(`${reportPath}.draft`, reportPath);
process.exit();

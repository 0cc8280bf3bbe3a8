import { createUserClient, webSocketTransport } from 'askuser/client';
import { Account, type Run, type Running } from '../everyday/account.ts';
import { commonWord, histories, prose, rareWord } from '../everyday/history.ts';
import { runsOf, Timings } from '../everyday/timings.ts';
import type { Lab } from '../lab.ts';
import { figure } from '../report.ts';

/** Takes note of a run, stops it if it is still going, and gives what it printed. */
type Note = (name: string, run: Promise<Run | Running>) => Promise<string>;

const mcpGreeting = `${JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'bench', version: '1' } },
})}\n`;

/** Each command in a new process: until it has ended, or until one that keeps running is ready. */
export async function commands(lab: Lab): Promise<void> {
  const [withServer, alone] = [new Timings(), new Timings()];
  const sides = (await histories(lab)).map(({ answered, path }) => ({ answered, account: new Account(path) }));
  try {
    const keys = await Promise.all(sides.map(({ account }) => account.run('proof-key')));
    // The sizes take turns, so that a slow spell of the machine falls on both.
    for (let turn = 0; turn < runsOf(lab); turn++) {
      for (const [index, { answered, account }] of sides.entries()) {
        const approval = await runWithServer(account, noteIn(withServer, `${figure(answered)} questions`));
        if (index === 0) await runAlone(account, noteIn(alone, 'ms'), approval, keys[index]?.printed ?? '');
      }
    }
  } finally {
    for (const { account } of sides) await account.close();
  }
  alone.print('Commands that need no server');
  withServer.print('Commands with a server');
}

function noteIn(timings: Timings, column: string): Note {
  return async (name, started) => {
    const run = await started;
    timings.note(name, column, run.ms);
    if ('stop' in run) await run.stop();
    return run.printed.trim();
  };
}

async function runAlone(account: Account, note: Note, approval: string, publicKey: string): Promise<void> {
  await note('an empty Node', account.node(['-e', '']));
  for (const line of ['--help', 'token agent deployer', 'proof-key', 'setup claude', 'channels list', 'away'])
    await note(line, account.run(...line.split(' ')));
  await note('verify', account.run('verify', approval, '--public-key', publicKey));
}

/** Gives what `approve` printed. */
async function runWithServer(account: Account, note: Note): Promise<string> {
  const { ms, printed } = await account.serve();
  await note('serve, until it listens', Promise.resolve({ ms, printed }));
  const approval = await ask(account, note);

  const lists = ['history', `history --search ${commonWord}`, `history --search ${rareWord}`, 'tasks'];
  for (const line of [...lists, 'audit --limit 50', 'audit', 'audit --csv', 'status', 'devices', 'token', 'revoke ann'])
    await note(line, account.run(...line.split(' ')));
  const id = await note('task add', account.run('task', 'add', 'nobody', prose(40), '--about=customer:new'));
  for (const verb of ['show', 'cancel']) await note(`task ${verb}`, account.run('task', verb, id));
  await note('erase', account.run('erase', '--about=customer:new'));
  await note('prune', account.run('prune', '--before=90d'));

  await note('answer, until it shows a question', account.startInTerminal(['answer'], /assistant/));
  await note('mcp, until it greets its host', account.start(['mcp'], /"serverInfo"/, mcpGreeting));
  await note('work, until it waits', account.start(['work', '--name=echo', '--', 'cat'], /Waiting for tasks/));

  await account.stopServer();
  await note('up', account.run('up')).finally(() => note('down', account.run('down')));
  return approval;
}

/** The person answers at once. */
async function ask(account: Account, note: Note): Promise<string> {
  const user = createUserClient({ transport: webSocketTransport({ url: account.url, token: account.token }) });
  user.on('asked', ({ id, agent, type }) => {
    if (agent === 'script') void user.respond(id, type === 'approval' ? { approved: true } : { text: 'Yes' });
  });
  const flags = ['--about=customer:new', `--context=${prose(60)}`];
  try {
    await new Promise((resolve) => user.subscribe(({ connection }) => connection === 'open' && resolve(undefined)));
    await note('notify', account.run('notify', prose(10), ...flags));
    await note('ask', account.run('ask', prose(10), '--name=script', ...flags));
    return await note('approve', account.run('approve', prose(10), '--name=script', ...flags));
  } finally {
    await user.close();
  }
}

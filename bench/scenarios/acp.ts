import { resolve } from 'node:path';
import { createAgentClient, webSocketTransport } from 'askuser/client';
import { Account } from '../everyday/account.ts';
import { prose } from '../everyday/history.ts';
import { runsOf, Timings } from '../everyday/timings.ts';
import type { Lab } from '../lab.ts';
import { figure } from '../report.ts';

const script = resolve('bench/everyday/acp-agent.mjs');

/** A task for `askuser work --acp`, whose agent answers at once. Each task starts a process of that agent. */
export async function acp(lab: Lab): Promise<void> {
  const timings = new Timings();
  const account = new Account();
  try {
    await account.serve();
    for (let turn = 0; turn < runsOf(lab); turn++)
      for (const wordCount of [300, 3_000]) await runWorker(account, wordCount, timings);
  } finally {
    await account.close();
  }
  timings.print('A task through ACP');
}

async function runWorker(account: Account, wordCount: number, timings: Timings): Promise<void> {
  const note = (row: string, ms: number): void => timings.note(row, `${figure(wordCount)} words`, ms);
  note("the agent's own start and end", (await account.node([script])).ms);
  const token = (await account.run('token')).printed.trim();
  const worker = await account.start(['work', '--name=coder', '--acp', '--', process.execPath, script], /Waiting for/);
  note("the worker's start", worker.ms);
  const agent = createAgentClient({ transport: webSocketTransport({ url: account.url, token }) });
  try {
    for (const which of ['its first task', 'its next task']) {
      const askedAt = Date.now();
      const promptedAt = Number(await agent.askAgent<string>({ to: 'coder', instruction: prose(wordCount) }));
      if (Number.isNaN(promptedAt)) throw new Error("The result is not the agent's message.");
      note(`${which}, until the agent has the prompt`, promptedAt - askedAt);
      note(`${which}, until the result`, Date.now() - askedAt);
    }
  } finally {
    await agent.close();
    await worker.stop();
  }
}

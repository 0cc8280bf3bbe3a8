// Backlogs and large teams on Telegram. A user's name is the id of their chat.
import { setTimeout as sleep } from 'node:timers/promises';
import { figure } from '../report.ts';
import { startBotApi } from './bot-api.ts';
import { bothStores, type Case, plainQuestion, range, type Stage } from './stage.ts';

const otherChat = 5_000;

async function behindBacklog(stage: Stage, chats: number): ReturnType<Case['run']> {
  const api = await startBotApi(300);
  const server = await stage.serve(undefined, { hasTenants: true, telegramUrl: api.url });
  const big = stage.agent({ ...server, tenant: 'big' }, 'survey');
  const small = stage.agent({ ...server, tenant: 'small' }, 'deployer');
  const ask = (index: number): Promise<unknown> =>
    big.questions.post(plainQuestion, { user: `${1 + (index % chats)}` });
  await Promise.all(range(stage.scaled(1_000)).map(ask));

  const start = performance.now();
  await small.questions.post(plainQuestion, { user: `${otherChat}` });
  const before = api.sentTo.length;
  const hasCome = await stage.until(() => api.sentTo.includes(otherChat));
  const [tookMs, ahead] = [performance.now() - start, Math.max(0, api.sentTo.indexOf(otherChat) - before)];
  await sleep(stage.scaled(10_000));
  const sent = `${api.sentTo.length} were sent in ${figure((performance.now() - start) / 1000)} s`;
  return {
    holds: hasCome && ahead < 32 && api.refused === 0,
    detail: `another tenant's came after ${ahead}, in ${figure(tookMs)} ms; ${sent}, and ${api.refused} got 429`,
  };
}

export const busyChat: Case = {
  title: '1,000 questions for one chat',
  stores: bothStores,
  run: (stage) => behindBacklog(stage, 1),
};

export const manyChats: Case = {
  title: 'a question for each of 1,000 chats',
  stores: bothStores,
  run: (stage) => behindBacklog(stage, 1_000),
};

export const chatQuorum: Case = {
  title: 'an approval by 25 of 50, in chats',
  stores: bothStores,
  async run(stage) {
    const api = await startBotApi(20);
    const server = await stage.serve(undefined, { telegramUrl: api.url });
    const [users, quorum] = [range(stage.scaled(50, 3)).map((index) => `${index + 1}`), stage.scaled(25, 2)];
    const approval = { type: 'approval', question: 'Deploy?', action: { name: 'deploy', input: {} } } as const;
    const { id } = await stage.agent(server, 'deployer').questions.post(approval, { users, quorum });
    for (const name of users.slice(0, quorum)) {
      // So that no two responses can share a rewrite.
      while (!stage.isClosed && (await server.outbox()) > 0) await sleep(20);
      await stage.user(server, name).respond(id, { approved: true, text: 'Only after the backup.' });
    }
    const start = performance.now();
    const hasEnded = await stage.until(() => api.withButtons.size === 0);
    const ending = `the last buttons went ${figure(performance.now() - start)} ms after the ending`;
    return {
      holds: hasEnded && api.sentTo.length === users.length && api.edits <= 150 && api.refused === 0,
      detail: `${api.edits} edits, and ${api.refused} got 429; ${ending}`,
    };
  },
};

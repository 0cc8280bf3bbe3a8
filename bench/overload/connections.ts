// Many connections, each within its own bounds.
import { setTimeout as sleep } from 'node:timers/promises';
import { figure } from '../report.ts';
import { batchOf, bystanders, frameOf, rawConnection, rawSocket, requestOf } from './raw-peers.ts';
import { bothStores, type Case, inGroups, plainQuestion, range } from './stage.ts';

const settleMs = 4_000;

function unreadAttachments(title: string, callers: number): Case {
  return {
    title,
    stores: bothStores,
    async run(stage) {
      const server = await stage.serve();
      const question = { ...plainQuestion, attachments: [{ type: 'code', text: 'x'.repeat(1_000_000) } as const] };
      const batches = await inGroups(stage.scaled(callers), 4, async (index) => {
        const { id } = await stage.agent(server, `rude${index}`).questions.post(question);
        return batchOf(`rude${index}`, Array(16).fill(['questions.attachment', { id, index: 0 }]));
      });
      await inGroups(stage.scaled(100), 20, async (index) => {
        const batch = batches[index % batches.length];
        const [socket, connection] = await Promise.all([rawSocket(server), rawConnection(server)]);
        socket.pause();
        for (const id of range(8)) {
          socket.send(frameOf(id, 'batch', batch));
          connection.write(requestOf('batch', batch));
        }
      });
      await sleep(stage.scaled(settleMs));
      return bystanders(stage, server);
    },
  };
}

export const unreadReplies: Case = unreadAttachments("200 connections of one caller's leave attachments unread", 1);
export const unreadByMany: Case = unreadAttachments('200 connections of 50 callers leave attachments unread', 50);

export const unreadFeeds: Case = {
  title: "1,000 feeds of one user's leave large approvals unread",
  stores: bothStores,
  async run(stage) {
    const server = await stage.serve();
    await inGroups(stage.scaled(500), 50, async () => {
      const [socket, connection] = await Promise.all([rawSocket(server), rawConnection(server)]);
      socket.pause();
      socket.send(frameOf(1, 'userFeed', { name: 'rude', pieces: true }));
      connection.write(requestOf('userFeed', { name: 'rude', pieces: true }));
    });
    const agent = stage.agent(server, 'planner');
    const action = { name: 'write', input: { text: 'x'.repeat(250_000) } };
    await inGroups(stage.scaled(40), 1, () =>
      agent.questions.post({ type: 'approval', question: 'Write it?', action }, { user: 'rude' }),
    );
    await sleep(stage.scaled(settleMs));
    return bystanders(stage, server);
  },
};

export const halfSent: Case = {
  title: '400 connections send most of 4 MB, and stop',
  stores: bothStores,
  async run(stage) {
    const server = await stage.serve();
    const most = Buffer.from(requestOf('batch', 'x'.repeat(4_000_000))).subarray(0, -1);
    await inGroups(stage.scaled(200), 20, async () => {
      const [socket, connection] = await Promise.all([rawSocket(server), rawConnection(server)]);
      socket.send(frameOf(1, 'batch', batchOf('rude', [])));
      socket.send(most, { binary: false, fin: false });
      connection.write(most);
    });
    await sleep(stage.scaled(settleMs));
    return bystanders(stage, server);
  },
};

function flood(
  title: string,
  sockets: number,
  frames: number,
  commandsOf: (count: (full: number) => number) => unknown[],
): Case {
  return {
    title,
    stores: bothStores,
    async run(stage) {
      const server = await stage.serve();
      const frame = Buffer.from(
        frameOf(
          1,
          'batch',
          batchOf(
            'rude',
            commandsOf((full) => stage.scaled(full)),
          ),
        ),
      );
      let left = stage.scaled(sockets) * stage.scaled(frames);
      await inGroups(stage.scaled(sockets), sockets, async () => {
        const socket = await rawSocket(server);
        let unanswered = stage.scaled(frames);
        const settle = (count: number): void => {
          unanswered -= count;
          left -= count;
        };
        socket.on('message', () => settle(1)).on('close', () => settle(unanswered));
        for (const _ of range(unanswered)) socket.send(frame, { binary: false });
      });
      const outcome = await bystanders(stage, server);
      return (await stage.until(() => left === 0, 80_000))
        ? outcome
        : { holds: false, detail: `${left} calls had no reply` };
    },
  };
}

const hollowApproval = (rows: number): object => ({
  type: 'approval',
  question: 'Import them?',
  action: { name: 'import', input: { rows: Array(rows).fill({}) } },
});

export const hollowBatches: Case = flood('10 sockets each send two 4 MB batches of hollow approvals', 10, 2, (count) =>
  Array(15).fill(['questions.post', hollowApproval(count(87_000)), true]),
);

export const smallCommands: Case = flood('100 sockets each send 5 batches of 1,000 small commands', 100, 5, (count) =>
  range(count(1_000)).map((index) => ['questions.get', { key: 'none', user: `user${index}` }]),
);

export const manyFeeds: Case = {
  title: 'one caller opens 100 feeds on each of 1,000 sockets, and then 2,000 users come',
  stores: bothStores,
  async run(stage) {
    const server = await stage.serve();
    await inGroups(stage.scaled(1_000), 20, async () => {
      const socket = await rawSocket(server);
      const calls = range(100).map((id) => frameOf(id, 'userFeed', { name: 'rude', pieces: true }));
      socket.send(`[${calls}]`);
      await new Promise((resolve) => socket.once('message', resolve).once('close', resolve));
    });
    const agent = stage.agent(server, 'planner');
    const start = performance.now();
    const answers = await inGroups(stage.scaled(2_000), 200, async (index) => {
      const user = stage.user(server, `user${index}`);
      user.on('asked', ({ id }) => user.respond(id, { text: 'yes' }));
      return (await agent.askUser(plainQuestion, { user: `user${index}` })).text;
    });
    const detail = `${figure(answers.length)} answered in ${figure(performance.now() - start)} ms`;
    return { holds: answers.every((text) => text === 'yes'), detail };
  },
};

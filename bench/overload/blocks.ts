// Input, within the limits, that is slow to read. The figure that matters here is the longest stall.
import { once } from 'node:events';
import { figure } from '../report.ts';
import { batchOf, frameOf, rawSocket } from './raw-peers.ts';
import { bothStores, type Case, inGroups, plainQuestion, range } from './stage.ts';

export const searchMarks: Case = {
  title: 'a search of 20 approvals that are each 130,000 accents',
  stores: bothStores,
  async run(stage) {
    const text = `a${'\u0301'.repeat(stage.scaled(65_000))}${'\u0316'.repeat(stage.scaled(65_000))}`;
    const approval = { type: 'approval', question: 'Write it?', action: { name: 'write', input: { text } } } as const;
    const place = await stage.fill((server) => {
      const agent = stage.agent(server, 'planner');
      return inGroups(stage.scaled(20), 4, () => agent.questions.post(approval, { user: 'alice' }));
    });
    const user = stage.user(await stage.serve(place), 'alice');
    const start = performance.now();
    const { items } = await user.history({ search: 'write' });
    return { holds: items.length > 0, detail: `${items.length} found in ${figure(performance.now() - start)} ms` };
  },
};

export const repeatedSecrets: Case = {
  title: '1,000 answers at once to a form of 20 secrets',
  stores: bothStores,
  async run(stage) {
    const server = await stage.serve();
    const fields = range(20).map((index) => ({ id: `key${index}`, type: 'secret', label: `Key ${index}` }) as const);
    const asking = stage
      .agent(server, 'planner')
      .askUser({ type: 'form', question: 'Keys?', fields }, { user: 'alice' });
    const user = stage.user(server, 'alice');
    const { id } = await new Promise<{ id: string }>((resolve) => user.on('asked', resolve));
    const values = Object.fromEntries(fields.map((field) => [field.id, 'hunter2']));
    const start = performance.now();
    await Promise.all([asking, ...range(stage.scaled(1_000)).map(() => user.respond(id, { values }))]);
    return { holds: true, detail: `all answered in ${figure(performance.now() - start)} ms` };
  },
};

/** JSON of about `length` characters, by what makes it slow. */
const oddJson: Record<string, (length: number) => string> = {
  'empty objects': (length) => JSON.stringify(Array(Math.floor(length / 3)).fill({})),
  nesting: (length) => '['.repeat(length / 2) + ']'.repeat(length / 2),
  'keys of one object': (length) => `{${range(length / 10).map((index) => `"${index.toString(36)}k":0`)}}`,
  'objects with a key each': (length) => `[${range(length / 12).map((index) => `{"${index.toString(36)}k":0}`)}]`,
  'deep arrays': (length) => `[${Array(Math.floor(length / 181)).fill('['.repeat(90) + ']'.repeat(90))}]`,
};

export const oddFrames: Case = {
  title: '4 MB frames and bodies of JSON that is slow to parse',
  stores: bothStores,
  async run(stage) {
    const server = await stage.serve();
    const socket = await rawSocket(server);
    const length = stage.scaled(3_960_000);
    const question = { ...plainQuestion, metadata: { odd: 'ODD' } };
    const replies: string[] = [];
    for (const make of Object.values(oddJson)) {
      const json = make(length);
      socket.send(frameOf(1, 'batch', batchOf('planner', [['questions.post', question]])).replace('"ODD"', json));
      replies.push(String((await once(socket, 'message'))[0]));
      for (const [path, input] of [
        ['v1/questions', question],
        ['trpc/questions.post', { json: question }],
      ]) {
        const body = JSON.stringify(input).replace('"ODD"', json);
        const headers = { 'content-type': 'application/json' };
        replies.push(await (await fetch(`${server.url}/${path}`, { method: 'POST', headers, body })).text());
      }
    }
    const refused = replies.filter((reply) => reply.includes('"code":"invalid"')).length;
    return {
      holds: refused === replies.length,
      detail: `${refused} of ${replies.length} are invalid`,
    };
  },
};

export const hollowPage: Case = {
  title: 'a stock client lists hollow approvals, and follows them',
  stores: bothStores,
  async run(stage) {
    const action = { name: 'import', input: { rows: Array(stage.scaled(87_000)).fill({}) } };
    const place = await stage.fill((server) => {
      const agent = stage.agent(server, 'planner');
      return inGroups(8, 1, () => agent.questions.post({ type: 'approval', question: 'Import them?', action }));
    });
    const server = await stage.serve(place);
    const { status } = await fetch(`${server.url}/trpc/questions.list`);
    const socket = await rawSocket(server);
    let isShown = false;
    socket.on('message', (frame) => {
      isShown ||= String(frame).includes('"snapshot":true');
    });
    socket.send(JSON.stringify({ id: 1, method: 'subscription', params: { path: 'questions.pending', input: {} } }));
    await stage.until(() => isShown);
    return { holds: status === 200 && isShown, detail: `status ${status}, and ${isShown ? 'a' : 'no'} snapshot` };
  },
};

export const manyNames: Case = {
  title: 'a feed names 50,000 users',
  stores: bothStores,
  async run(stage) {
    const socket = await rawSocket(await stage.serve());
    const users = range(stage.scaled(50_000)).map((index) => `user${index}`);
    let isOpen = false;
    socket.on('message', (frame) => {
      isOpen ||= String(frame).includes('"open"');
    });
    socket.send(frameOf(1, 'agentFeed', { name: 'planner', users, targets: [], serving: false }));
    return { holds: await stage.until(() => isOpen, 60_000), detail: isOpen ? 'it opens' : 'it does not open' };
  },
};

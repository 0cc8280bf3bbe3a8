import { createAgentClient, createUserClient, webSocketTransport } from 'askuser/client';
import { expect, it } from 'vitest';
import { closedLater } from '../stores/support.ts';
import { onEachStore, startProcess } from './processes.ts';

// Two requesters use the same keys. Each has a task in each state when the crash comes: `running` waits for the user,
// and fills the worker that `queued` is for.
const names = ['planner', 'auditor'];
const targets = { running: 'busy', queued: 'busy', parked: 'limited', ended: 'quick' };
const patiently = { timeout: 60_000, interval: 50 };

onEachStore((startServers) => {
  it.each(['requester', 'worker', 'server'])(
    'ends every task with one result for its own requester, after kill -9 of the %s in each state',
    { timeout: 180_000 },
    async (victim) => {
      const servers = await startServers();
      const [near, far] = [servers[0].url, servers.at(-1).url];
      const options = { transport: webSocketTransport({ url: near }), connectTimeoutMs: 60_000 };
      const user = closedLater(createUserClient(options));
      const agentNamed = (name) => closedLater(createAgentClient({ ...options, name }));
      const stored = async () => (await user.taskHistory()).items;
      const states = async () => (await stored()).map((task) => `${task.instruction} ${task.status}`).sort();

      // Posted ahead, in an order that lets both `parked` run before the pause and keeps `queued` behind `running`.
      const agents = names.map(agentNamed);
      for (const [job, to] of Object.entries(targets))
        await Promise.all(agents.map((agent) => agent.tasks.post({ to, instruction: job }, { key: job })));
      const startRequester = () => startProcess('requester', { url: near, names, targets });
      const startWorker = () => startProcess('worker', { url: far, targets, concurrency: names.length });
      let [requester, worker] = await Promise.all([startRequester(), startWorker()]);
      const wanted = ['ended completed', 'parked parked', 'queued queued', 'running running'];
      await expect.poll(states, patiently).toEqual(wanted.flatMap((state) => names.map(() => state)));
      await expect.poll(() => user.getState().pending, patiently).toHaveLength(names.length);
      const [before, questions] = [await stored(), user.getState().pending];

      if (victim === 'server') await Promise.all(servers.map((server) => server.killAndRestart()));
      if (victim === 'requester') requester = await requester.kill().then(startRequester);
      if (victim === 'worker') worker = await worker.kill().then(startWorker);

      const collecting = requester.nextMessage();
      requester.send('collect');
      await Promise.all(questions.map(({ id, question }) => user.respond(id, { text: `Re: ${question}` })));
      await agentNamed('limited').resume();
      const collected = await collecting;

      const after = await stored();
      expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
      expect(collected).toHaveLength(after.length);
      for (const { id, from, instruction: job, status, attempt, result } of after) {
        expect(status).toBe('completed');
        const [checkpoint, answer] = [job === 'parked' ? id : null, job === 'running' ? `Re: ${id}` : null];
        expect(result).toEqual({ from, job, attempt, checkpoint, answer });
        expect(collected).toContainEqual({ name: from, job, id, result });
        if (job === 'ended') expect(result).toEqual(before.find((task) => task.id === id).result);
        if (job === 'running' && victim === 'worker') expect(attempt).toBeGreaterThan(1);
      }
      // A redelivered task did not ask again.
      expect((await user.history()).items).toHaveLength(names.length);
    },
  );
});

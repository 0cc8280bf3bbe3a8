// What runs in the processes that the crash tests kill. The arguments are a role and its settings, as JSON.
import { once } from 'node:events';
import { createAgentClient, UsageLimitError, webSocketTransport } from 'askuser/client';
import { dyingOnRequest } from './moments.ts';

const agentAt = (url, name) =>
  createAgentClient({ transport: webSocketTransport({ url }), name, connectTimeoutMs: 60_000 });

const roles = {
  async server({ path, url, schema, port }) {
    const { createAskUserServer } = await import('askuser/server');
    const store = path
      ? (await import('askuser/server/sqlite')).sqliteStore({ path })
      : (await import('askuser/server/postgres')).postgresStore({ url, schema });
    const limits = { leaseMs: 3000, pollMs: 200 };
    process.send(
      await createAskUserServer({ store: dyingOnRequest(store), trustLocalCallers: true, limits }).listen({ port }),
    );
  },

  /** Delegates each job by its key, as it would after a restart too. It collects `ended` only when told to. */
  async requester({ url, names, targets }) {
    const told = once(process, 'message');
    const collecting = names.flatMap((name) => {
      const agent = agentAt(url, name);
      return Object.entries(targets).map(async ([job, to]) => {
        const { id } = await agent.tasks.post({ to, instruction: job }, { key: job });
        if (job === 'ended') await told;
        return { name, job, id, result: await agent.tasks.wait(id) };
      });
    });
    process.send('started');
    process.send(await Promise.all(collecting));
  },

  worker({ url, targets, concurrency }) {
    async function handle(task) {
      const { id, from, instruction: job, checkpoint, attempt } = task;
      if (job === 'parked' && !checkpoint)
        throw new UsageLimitError({ retryAt: Date.now() + 3_600_000, checkpoint: id });
      const answer = job === 'running' ? await task.askUser({ type: 'text', question: id }) : undefined;
      return { from, job, attempt, checkpoint: checkpoint ?? null, answer: answer?.text ?? null };
    }
    for (const name of new Set(Object.values(targets))) agentAt(url, name).serve(handle, { concurrency });
    process.send('started');
  },
};

// Nothing outlives a test run that was itself killed.
process.on('disconnect', () => process.exit());
await roles[process.argv[2]](JSON.parse(process.argv[3]));

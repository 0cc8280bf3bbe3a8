import type { Transport } from '@askuser/client/node';
import { type Batch, type BatchReply, longestTimeoutIn } from '@askuser/core';

/**
 * Asks again for the server's longest timeout, when a question is refused for wanting more. A host was set up once, with a
 * `--timeout` that a later server need not allow, and it would show the refusal to nobody.
 */
export function withinCap(transport: Transport): Transport {
  return {
    address: transport.address,
    connect() {
      const connection = transport.connect();
      async function call(path: string, input: unknown): Promise<unknown> {
        const reply = (await connection.call(path, input)) as BatchReply | undefined;
        if (path !== 'batch' || !Array.isArray(reply?.results)) return reply;
        const batch = input as Batch;
        for (const [index, [operation, question, ...rest]] of batch.commands.entries()) {
          const issues = operation === 'questions.post' ? reply.results[index]?.error?.issues : undefined;
          const timeoutMs = longestTimeoutIn(issues);
          if (timeoutMs === undefined) continue;
          const commands = [[operation, { ...(question as object), timeoutMs }, ...rest]];
          const { results } = (await connection.call(path, { ...batch, commands })) as BatchReply;
          reply.results.splice(index, 1, ...results);
        }
        return reply;
      }
      return { call, subscribe: (...args) => connection.subscribe(...args), close: () => connection.close() };
    },
  };
}

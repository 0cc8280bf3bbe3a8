import type { Budgets } from '../../budgets/budgets.ts';
import { Tab, WEIGHTS } from '../../budgets/tab.ts';
import { KIB } from '../../weight.ts';
import { isEventStream } from './responses.ts';

const sliceBytes: number = 64 * KIB;
/** A request that holds no more than this has a response that the connection takes at once. */
const lightRequest: number = WEIGHTS.request + 4 * KIB;

/**
 * Keeps a tab for a request whose connection is the host's. That shows only in how the host reads the response, so a body
 * is handed over in slices, and counts as unsent until the last is taken.
 */
export async function withTab(budgets: Budgets, answer: (tab: Tab) => Promise<Response>): Promise<Response> {
  let disconnect: (() => void) | undefined;
  const tab = new Tab(budgets, () => disconnect?.());
  const response = await answer(tab).catch((error: unknown) => {
    tab.close();
    throw error;
  });
  if (!response.body || (tab.held <= lightRequest && !isEventStream(response))) {
    tab.close();
    return response;
  }

  const source = response.body.getReader();
  let rest: Uint8Array = new Uint8Array();
  const end = (): Promise<void> => {
    rest = new Uint8Array();
    tab.close();
    return source.cancel().catch(() => {});
  };
  // One byte stands for the body until the host asks for it, so that a response that it never reads can be dropped too.
  let unsent = 0;
  const setUnsent = (bytes: number): void => {
    const change = bytes - unsent;
    unsent = bytes;
    tab.addUnsent(change);
  };
  const body = new ReadableStream<Uint8Array>(
    {
      start(stream) {
        disconnect = () => {
          stream.error(new Error('The response was not read, and its memory was needed.'));
          end();
        };
        setUnsent(1);
      },
      async pull(stream) {
        if (rest.length === 0) {
          setUnsent(0);
          const { done, value } = await source
            .read()
            .catch((error: unknown) => end().then(() => Promise.reject(error)));
          if (done) {
            tab.close();
            return stream.close();
          }
          rest = value;
        }
        // A copy, since a view would keep the whole body in memory.
        stream.enqueue(rest.length > sliceBytes ? new Uint8Array(rest.subarray(0, sliceBytes)) : rest);
        setUnsent(rest.length);
        rest = rest.subarray(sliceBytes);
      },
      cancel: end,
    },
    { highWaterMark: 0 },
  );
  return new Response(body, response);
}

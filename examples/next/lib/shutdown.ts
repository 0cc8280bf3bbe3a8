// On a signal, Next.js exits once every request has ended. A page's feed of questions ends only when askuser's server closes.
import { once } from './once';

const state = once('shutdown', () => ({ isStopping: false, working: new Set<Promise<unknown>>() }));

/** Closes on SIGTERM or Ctrl+C, after the work that is under way, so that a refund or a question is not cut in half. */
export function closeOnSignal(server: { close(): Promise<void> }): void {
  async function stop(): Promise<void> {
    state().isStopping = true;
    await Promise.allSettled(state().working);
    await server.close().catch(console.error);
  }
  process.once('SIGTERM', stop).once('SIGINT', stop);
}

/** Starts no work once a signal has come, and gives undefined then. */
export async function unlessStopping<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  const { isStopping, working } = state();
  if (isStopping) return undefined;
  const result = work();
  working.add(result);
  return result.finally(() => working.delete(result));
}

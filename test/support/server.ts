import { createAskUserServer, memoryStore } from 'askuser/server';

/** A server in memory that believes this machine's callers, unless the options say otherwise. */
export function createLocalServer({ store, ...options } = {}) {
  return createAskUserServer({
    store: store ?? memoryStore({ clock: options.clock }),
    trustLocalCallers: true,
    ...options,
  });
}

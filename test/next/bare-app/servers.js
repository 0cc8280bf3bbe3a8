import { createAskUserServer } from 'askuser/server';
import { sqliteStore } from 'askuser/server/sqlite';

const serverOn = (path) => createAskUserServer({ store: sqliteStore({ path }), trustLocalCallers: true });

export const ofModule = serverOn('module.db');

// The recipe of docs/next.md.
export function ofProcess() {
  globalThis.askuser ??= serverOn('process.db');
  return globalThis.askuser;
}

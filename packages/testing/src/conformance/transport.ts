import { checkOptions } from '@askuser/core';
import { describe } from 'vitest';
import { type ConnectTransport, testOn } from './transport-app.ts';
import { connectionCases } from './transport-connections.ts';
import { formCases } from './transport-forms.ts';
import { principalCases } from './transport-principals.ts';
import { questionCases } from './transport-questions.ts';
import { talkCases } from './transport-talk.ts';
import { taskCases } from './transport-tasks.ts';
import { valueCases } from './transport-values.ts';

export type { ConnectTransport, TransportContext } from './transport-app.ts';

/** The options of `describeTransport`. */
export interface TransportSuiteOptions {
  /** False for a transport that cannot say who calls: it skips the cases that need a principal. True by default. */
  principals?: boolean;
}

/**
 * Declares, with vitest, the tests that every transport must pass. Each test starts a server of its own, calls `connect`
 * for a way to it, and fails if a subscription or a timer is left once the clients have closed.
 */
export function describeTransport(name: string, connect: ConnectTransport, options: TransportSuiteOptions = {}): void {
  checkOptions(options, { principals: 1 });
  const { principals = true } = options;
  const it = testOn(connect);
  // A limit for a test that hangs. The leak check watches the whole process, so tests must not overlap.
  describe(`${name} transport`, { timeout: 60_000, concurrent: false }, () => {
    describe('questions', () => questionCases(it));
    describe('forms', () => formCases(it));
    describe('messages and notices', () => talkCases(it));
    describe('tasks', () => taskCases(it));
    describe('values', () => valueCases(it));
    describe('connections', () => connectionCases(connect));
    describe.skipIf(!principals)('principals', () => principalCases(testOn(connect, { authenticates: true })));
  });
}

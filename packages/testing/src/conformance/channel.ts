import { checkOptions } from '@askuser/core';
import { describe, test } from 'vitest';
import { answerCases } from './channel-answers.ts';
import { type ChannelTest, type OpenPlatform, startChannelApp } from './channel-app.ts';
import { sendingCases } from './channel-sending.ts';

export type { ChannelPlatform } from './channel-app.ts';

export interface ChannelSuiteOptions {
  /** True for a channel with `listen`, whose approvals have the buttons Approve and Deny. False by default. */
  takesAnswers?: boolean;
}

/** Declares, with vitest, the tests that every channel must pass. Each calls `open` once, and starts a server of its own. */
export function describeChannel(name: string, open: OpenPlatform, options: ChannelSuiteOptions = {}): void {
  checkOptions(options, { takesAnswers: 1 });
  const it: ChannelTest = (title, run) => test(title, async () => run(await startChannelApp(open)));
  // A limit for a test that hangs.
  describe(`${name} channel`, { timeout: 60_000, concurrent: false }, () => {
    describe('sending', () => sendingCases(it));
    if (options.takesAnswers) describe('answers', () => answerCases(it));
  });
}

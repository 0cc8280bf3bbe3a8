import { checkOptions } from '@askuser/core';
import { describe, test } from 'vitest';
import { answerCases } from './channel-answers.ts';
import { type ChannelTest, type OpenPlatform, startChannelApp } from './channel-app.ts';
import { sendingCases } from './channel-sending.ts';
import { talkBackCases, talkCases } from './channel-talk.ts';

export type { ChannelPlatform } from './channel-app.ts';

/** The options of `describeChannel`. */
export interface ChannelSuiteOptions {
  /** True for a channel with `listen`, whose approvals have the buttons Approve and Deny. False by default. */
  takesAnswers?: boolean;
  /**
   * True for a channel that shows assumptions and the agent's messages. With `takesAnswers`, it must also take a notice's
   * reply and a person's messages. False by default.
   */
  talks?: boolean;
}

/** Declares, with vitest, the tests that every channel must pass. Each calls `open` once, and starts a server of its own. */
export function describeChannel(name: string, open: OpenPlatform, options: ChannelSuiteOptions = {}): void {
  checkOptions(options, { takesAnswers: 1, talks: 1 });
  const it: ChannelTest = (title, run) => test(title, async () => run(await startChannelApp(open)));
  // A limit for a test that hangs.
  describe(`${name} channel`, { timeout: 60_000, concurrent: false }, () => {
    describe('sending', () => sendingCases(it));
    if (options.takesAnswers) describe('answers', () => answerCases(it));
    if (options.talks) describe('talk', () => talkCases(it));
    if (options.talks && options.takesAnswers) describe('talking back', () => talkBackCases(it));
  });
}

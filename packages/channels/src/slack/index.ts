import { checkOptions, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import type { Channel, People } from '@askuser/server';
import manifest from '../../../../slack-manifest.json' with { type: 'json' };
import { translated, unpaced } from '../chat/index.ts';
import { phrasebookOf } from '../labels/words.ts';
import { type CommonOptions, checkPeople, knownCommonOptions } from '../options.ts';
import { type Access, lacksScopes, withSlack } from './api.ts';
import { contentOf } from './card.ts';
import { Conversations, memberId, NOT_A_MEMBER } from './conversations.ts';
import { createListener, type OnMessage } from './listen.ts';
import { pacedCall, rateLimits } from './rate-limits.ts';
import { post, type Receipt, reconcile } from './send.ts';
import { quoted } from './text.ts';

export type { ChannelLabels } from '../labels/en.ts';

export interface SlackOptions extends CommonOptions {
  /** Starts with `xoxb-`. */
  readonly botToken: string;
  /** Starts with `xapp-`, and has the scope `connections:write`. */
  readonly appToken: string;
  /** Each user's member ID, such as `U012AB3CD`. */
  readonly people: People<string>;
  /** `https://slack.com/api/` by default. */
  readonly apiUrl?: string | undefined;
  /**
   * Called when a member writes to the app, with their member ID, so that you can pair them with a user by a code. It gives
   * what to tell them, or undefined for the usual reply. After a crash it may be called twice.
   */
  readonly onMessage?: OnMessage;
}

/**
 * Sends questions as direct messages from a Slack app, and takes their answers over Socket Mode, which needs no public
 * address. Throws `invalid`.
 *
 * @example
 * createAskUserServer({ store, channels: [slack({ botToken, appToken, people: { alice: 'U012AB3CD' } })] });
 */
export function slack(options: SlackOptions): Channel<string> {
  checkOptions(options, { ...knownCommonOptions, botToken: 1, appToken: 1, apiUrl: 1, onMessage: 1 });
  const { people, delayMs, onMessage, name = 'slack' } = options;
  const access = accessOf(options);
  const phrasebook = phrasebookOf(options.labels);
  const conversations = new Conversations();
  const channel: Channel<string, Receipt> = {
    name,
    people,
    delayMs,
    secrets: [access.botToken, access.appToken],
    rewrites: 'sparingly',
    rateLimits,
    ownerOf: (id) => `slack:${id}`,
    // Slack gives each press to one of the app's connections, and drops it if there is none.
    listensOnEveryServer: true,
    listen: createListener(access, phrasebook, onMessage),

    async check(signal) {
      const { response_metadata } = await withSlack(access, signal, (web) => web.auth.test());
      const lacking = manifest.oauth_config.scopes.bot.filter(
        (scope) => response_metadata?.scopes?.includes(scope) === false,
      );
      if (lacking.length > 0) throw lacksScopes(lacking);
      await withSlack(access, signal, (web) => web.apps.connections.open(), 'appToken');
    },

    reconcile: (message) =>
      withSlack(access, message.signal, async (web) => reconcile(web, conversations, await phrasebook.worded(message))),

    notify: (notice) =>
      withSlack(access, notice.signal, async (web) => {
        const { address, locale, paced = unpaced } = notice;
        const { title, text } = translated(notice, await phrasebook.wordsIn(locale));
        const blocks = [...quoted(title, { bold: true }), ...quoted(text)];
        const conversation = await conversations.with(address, web, paced);
        await pacedCall(paced, 'post', () => post(web, conversation, contentOf(title, blocks)));
      }),
  };
  return channel;
}

/** Throws `invalid`, and quotes no token. */
function accessOf({ botToken, appToken, apiUrl = 'https://slack.com/api/', people }: SlackOptions): Access {
  const issues: Issue[] = [];
  const tokenOf = (field: string, given: unknown, start: string): string => {
    const token = typeof given === 'string' ? given.trim() : '';
    if (!/^[!-~]+$/.test(token))
      issues.push(issueAt(field, `must be the Slack app's token that starts with "${start}".`));
    return token;
  };
  const access = {
    botToken: tokenOf('botToken', botToken, 'xoxb-'),
    appToken: tokenOf('appToken', appToken, 'xapp-'),
    apiUrl,
  };
  if (!(URL.canParse(apiUrl) && /^https?:\/\/[^@/]+(\/|$)/i.test(apiUrl)))
    issues.push(issueAt('apiUrl', 'must be an http or https URL, with no password.'));
  checkPeople(issues, people, memberId, NOT_A_MEMBER);
  throwIfInvalid(issues);
  return access;
}

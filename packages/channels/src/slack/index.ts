import { checkOptions, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import type { Channel, People } from '@askuser/server';
import type { WebClient } from '@slack/web-api';
import manifest from '../../../../slack-manifest.json' with { type: 'json' };
import { translated, unpaced } from '../chat/index.ts';
import { phrasebookOf } from '../labels/words.ts';
import { type CommonOptions, checkPeople, knownCommonOptions } from '../options.ts';
import { type Access, clientOf, lacksScopes, withSlack } from './api.ts';
import { contentOf } from './card.ts';
import { Conversations, memberId, NOT_A_MEMBER } from './conversations.ts';
import { createListener, type OnMessage } from './listen.ts';
import { pacedCall, rateLimits, tenantsRateLimits } from './rate-limits.ts';
import { post, type Receipt, reconcile } from './send.ts';
import { quoted } from './text.ts';
import { oneWorkspace, tokenShape, type WorkspaceSource, workspaceForEachTenant } from './workspaces.ts';

export type { ChannelLabels } from '../labels/en.ts';
export type { SlackWorkspace } from './workspaces.ts';

/** The options of `slack`. */
export interface SlackOptions extends CommonOptions {
  /** Starts with `xoxb-`. For one workspace. */
  readonly botToken?: string;
  /**
   * In place of `botToken`: gives a tenant's own workspace, or nothing if it has none. It is asked whenever `people` is, so a
   * tenant can connect or change its Slack at any time. Messages in a workspace that it has left can no longer be answered.
   */
  readonly workspace?: WorkspaceSource;
  /** Starts with `xapp-`, and has the scope `connections:write`. */
  readonly appToken: string;
  /** Each user's member ID, such as `U012AB3CD`. */
  readonly people: People<string>;
  /** `https://slack.com/api/` by default. */
  readonly apiUrl?: string | undefined;
  /**
   * Called when a member writes to the app, with their member ID, so that you can pair them with a user by a code. It gives
   * what to tell them, or undefined for the usual reply. After a crash it may be called twice. With `workspace` it also
   * gets the `teamId`, and a reply is sent only in a workspace that has been sent a question.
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
  checkOptions(options, { ...knownCommonOptions, botToken: 1, workspace: 1, appToken: 1, apiUrl: 1, onMessage: 1 });
  const { people, delayMs, workspace, onMessage, name = 'slack' } = options;
  const { botToken, ...access } = accessOf(options);
  const workspaces = workspace ? workspaceForEachTenant(workspace, people) : oneWorkspace(botToken, people);
  const phrasebook = phrasebookOf(options.labels);
  const conversations = new Conversations(workspaces);
  const clientTo = (to: { tenant?: string; address: string; signal: AbortSignal }) =>
    clientOf(access, workspaces.tokenFor(to.tenant, to.address), to.signal);
  const channel: Channel<string, Receipt> = {
    name,
    people: workspaces.people,
    delayMs,
    secrets: [botToken, access.appToken],
    rewrites: 'sparingly',
    rateLimits: workspace ? tenantsRateLimits : rateLimits,
    ownerOf: (address) => `slack:${workspaces.memberAt(address)}`,
    // Slack gives each press to one of the app's connections, and drops it if there is none.
    listensOnEveryServer: true,
    listen: createListener(access, workspaces, phrasebook, onMessage),

    async check(signal) {
      if (!workspace) await withSlack(clientOf(access, botToken, signal), checkScopes);
      await withSlack(clientOf(access, access.appToken, signal), (web) => web.apps.connections.open(), 'appToken');
    },

    async reconcile(message, host) {
      await workspaces.noteSending(message.tenant, host);
      const worded = await phrasebook.worded(message);
      await withSlack(clientTo(message), (web) => reconcile(web, conversations, worded));
    },

    notify: async (notice) =>
      withSlack(clientTo(notice), async (web) => {
        const { address, locale, paced = unpaced } = notice;
        const { title, text } = translated(notice, await phrasebook.wordsIn(locale));
        const blocks = [...quoted(title, { bold: true }), ...quoted(text)];
        const conversation = await conversations.with(address, web, paced);
        await pacedCall(paced, 'post', () => post(web, conversation, contentOf(title, blocks)));
      }),
  };
  return channel;
}

async function checkScopes(slack: WebClient): Promise<void> {
  const { response_metadata } = await slack.auth.test();
  const lacking = manifest.oauth_config.scopes.bot.filter(
    (scope) => response_metadata?.scopes?.includes(scope) === false,
  );
  if (lacking.length > 0) throw lacksScopes(lacking);
}

/** Throws `invalid`, and quotes no token. */
function accessOf({
  botToken,
  workspace,
  appToken,
  apiUrl = 'https://slack.com/api/',
  people,
}: SlackOptions): Access & { botToken: string } {
  const issues: Issue[] = [];
  const tokenOf = (field: string, given: unknown, start: string): string => {
    const token = typeof given === 'string' ? given.trim() : '';
    if (!tokenShape.test(token))
      issues.push(issueAt(field, `must be the Slack app's token that starts with "${start}".`));
    return token;
  };
  const access = {
    botToken: workspace ? '' : tokenOf('botToken', botToken, 'xoxb-'),
    appToken: tokenOf('appToken', appToken, 'xapp-'),
    apiUrl,
  };
  if (workspace !== undefined && (typeof workspace !== 'function' || botToken !== undefined))
    issues.push(issueAt('workspace', 'must be a function of the tenant, given in place of botToken.'));
  if (workspace && Object(people) !== people)
    issues.push(issueAt('people', "must be a function that gives a user's member ID."));
  if (!(URL.canParse(apiUrl) && /^https?:\/\/[^@/]+(\/|$)/i.test(apiUrl)))
    issues.push(issueAt('apiUrl', 'must be an http or https URL, with no password.'));
  checkPeople(issues, people, memberId, NOT_A_MEMBER);
  throwIfInvalid(issues);
  return access;
}

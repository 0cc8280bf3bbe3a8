import { checkOptions, type Issue, issueAt, throwIfInvalid } from '@askuser/core';
import type { People } from '@askuser/server';
import { type CommonOptions, checkPeople, knownCommonOptions } from '../options.ts';
import type { Bot } from './bot.ts';
import type { OnStart } from './updates.ts';

/** The options of `telegram`. */
export interface TelegramOptions extends CommonOptions {
  /** The bot's token, from `@BotFather`. */
  readonly token: string;
  /** Each user's numeric Telegram id. A group's id has the group told of questions, which nobody can answer there. */
  readonly people: People;
  /** `https://api.telegram.org` by default. */
  readonly apiUrl?: string | undefined;
  /**
   * Called when someone opens a `startLink`, with its code and their id, so that you can pair them with a user. It gives
   * what to tell them, or undefined for a code that is not good. After a crash it may be called twice.
   */
  readonly onStart?: OnStart;
}

/** The token and the address as they are used. No message quotes the token. */
export function readOptions(options: TelegramOptions): Bot {
  checkOptions(options, { ...knownCommonOptions, token: 1, apiUrl: 1, onStart: 1 });
  const { apiUrl = 'https://api.telegram.org', people } = options;
  const token = String(options.token ?? '').trim();
  const issues: Issue[] = [];
  if (!/^\d+:[\w-]+$/.test(token))
    issues.push(
      issueAt('token', "must be a Telegram bot's token, as @BotFather gives it: digits, a colon and letters."),
    );
  if (!URL.canParse(apiUrl) || !/^https?:$/.test(new URL(apiUrl).protocol))
    issues.push(issueAt('apiUrl', 'must be an http or https URL.'));
  checkPeople(
    issues,
    people,
    /^-?[1-9]\d*$/,
    'must be a numeric Telegram id. The bot tells it to whoever sends /start.',
  );
  throwIfInvalid(issues);
  return { token, apiRoot: new URL(apiUrl).href.replace(/\/+$/, '') };
}

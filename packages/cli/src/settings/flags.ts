// The flags from which a server's settings come.
import type { Option } from 'commander';
import { channelModules } from '../channels/index.ts';
import {
  DEFAULT_USER,
  dataDirFlag,
  duration,
  durationOrZero,
  extensionFlag,
  httpUrl,
  portFlag,
  setting,
} from '../flags.ts';

export function storageFlags(): Option[] {
  // A variable cannot be repeated, so it lists its URLs.
  const webhooks = (text: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...text.trim().split(/[\s,]+(?=https?:\/\/)/i),
  ];
  return [
    setting('--db <file or url>', 'a SQLite file or a postgres:// URL (default: SQLite in the data folder)'),
    setting(
      '--db-listen <url or off>',
      'a direct postgres:// URL to listen on, if --db is a pooler (default: the URL in --db)',
    ),
    dataDirFlag(),
    setting(
      '--retention <duration>',
      'delete what ended longer ago, such as 90d, at the start and at least hourly (default: never)',
    ).argParser(duration),
    setting(
      '--webhook <url>',
      'post signed events to this URL; repeat it, or list URLs in the variable with spaces or commas',
    ).argParser(webhooks),
    setting('--no-channels', 'leave the remembered channels off'),
    setting('--trust-local-callers', 'for development: let any process on this machine answer, with no sign-in'),
  ];
}

/** What `serve` and `up` both take. */
export function serverFlags(portDescription: string): Option[] {
  return [
    portFlag(portDescription),
    setting('--host <address>', 'the address to listen on; 0.0.0.0 serves your network').default('127.0.0.1'),
    setting(
      '--public-url <url>',
      'where a proxy or tunnel serves this server; pages from that origin are allowed',
    ).argParser(httpUrl),
    setting(
      '--timeout <duration>',
      "a question's default and longest timeout; a hook or mcp that wants more gets this (default: 5m, and an agent may ask for up to 1y)",
    ).argParser(duration),
    extensionFlag(),
    ...storageFlags(),
    setting('--user <name>', "whom the printed link and the channels' flags are for").default(DEFAULT_USER),
    setting(
      '--hide-link',
      'print no sign-in link or pairing code, even to a terminal; set it if that is logged, as with docker run -t',
    ),
    ...channelFlags(),
  ];
}

export function channelFlags(): Option[] {
  return [
    ...channelModules.flatMap((module) => module.flags()),
    setting('--people <file>', 'JSON that gives people their addresses, groups and display names, or "off"'),
    setting('--channel-delay <duration>', 'send only what is still pending after this long (default: 0)').argParser(
      durationOrZero,
    ),
  ].map((flag) => flag.helpGroup('To reach people who are away:'));
}

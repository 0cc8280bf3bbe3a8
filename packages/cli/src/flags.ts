// The flags that several commands share, and the readers of their values.
import type { Escalation } from '@askuser/client/node';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { readDuration } from './duration.ts';

export const DEFAULT_PORT = 7411;
export const DEFAULT_USER = 'default';
export const DEFAULT_EXTENSION_MS: number = 30 * 60_000;

export function duration(text: string): number {
  const ms = readDuration(text.trim());
  if (ms !== undefined) return ms;
  throw new InvalidArgumentError('Give a duration with its unit, such as 90s, 15m, 8h or 30d, up to 100y.');
}

export function durationOrZero(text: string): number {
  return /^(0+ *[a-z]*|off)$/i.test(text.trim()) ? 0 : duration(text);
}

export function count(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

export function port(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}

export function httpUrl(text: string): string {
  if (URL.canParse(text) && /^https?:$/.test(new URL(text).protocol)) return text.trim();
  throw new InvalidArgumentError('Give a URL that starts with http:// or https://.');
}

export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** By commas, and the flag may be repeated. */
export function names(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').flatMap((name) => name.trim() || [])];
}

/** An unset variable, as in `--except "$REQUESTER"`, must not pass for nobody. */
function someNames(text: string, earlier: string[] = []): string[] {
  if (names(text).length > 0) return names(text, earlier);
  throw new InvalidArgumentError('Give one name or more.');
}

function reminder(text: string, earlier: number[] = []): number[] {
  return [...earlier, ...text.split(',').map((each) => duration(each))];
}

function escalation(text: string, earlier: Escalation[] = []): Escalation[] {
  const [, after = '', kind = 'users', whom = ''] = /^([^=]*)=(?: *(group|watchers):)?(.*)$/s.exec(text) ?? [];
  const [afterMs, people] = [readDuration(after.trim()), names(whom)];
  if (afterMs !== undefined && people.length > 0)
    return [...earlier, { afterMs, [kind]: kind === 'group' ? whom.trim() : people }];
  throw new InvalidArgumentError(
    'Give a duration with its unit, "=" and one name or more, such as 1h=meg or 30m=meg,max.',
  );
}

/** A flag that can also be set in the environment: `--public-url` as ASKUSER_PUBLIC_URL. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`ASKUSER_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

export interface ConnectionFlags {
  url?: string;
  port: number;
  token?: string;
  /** A data folder, whose server alone will do. It is no flag: a command sets it. */
  serverOf?: string;
}

export function serverUrl({ url, port }: ConnectionFlags): string {
  return url ?? `http://127.0.0.1:${port}`;
}

export function connectionFlags(): Option[] {
  return [
    setting('--url <url>', 'the server (default: the one on this machine)'),
    portFlag('the port of the server on this machine, used with no --url'),
    setting(
      '--token <token>',
      'for a server that needs one; see "askuser token". Prefer the variable: other accounts can see flags',
    ),
  ];
}

export interface AgentFlags extends ConnectionFlags {
  name?: string;
  user?: string;
  workflow?: string;
}

export function agentFlags(): Option[] {
  return [
    setting('--name <name>', `the agent that asks (default: the token's, or "default")`),
    setting('--user <name>', 'the person to ask (default: "default")'),
    setting('--workflow <name>', 'the piece of work that questions belong to (default: "default")'),
    ...connectionFlags(),
  ];
}

/** What `ask` and `approve` both take. */
export interface RequestFlags extends AgentFlags {
  context?: string;
  markdown?: boolean;
  attach?: string[];
  timeout?: number;
  key?: string;
  about?: string[];
  users?: string[];
  group?: string;
  except?: string[];
  remind?: number[];
  quorum?: number;
  escalate?: Escalation[];
}

export function aboutFlag(): Option {
  const description = 'whom or what it is about, for "askuser erase", such as customer:42; may be repeated';
  return new Option('--about <subject>', description).argParser(repeated);
}

export function contextFlags(description: string): Option[] {
  const attach =
    'show a diff, markdown, code or an image; repeat it for up to 10, of 1 MiB in all. "-" is standard input';
  return [
    new Option('-c, --context <text>', description),
    new Option('--markdown', 'the context is markdown'),
    new Option('--attach <file>', attach).argParser(repeated),
  ];
}

export function addRequestFlags(command: Command): void {
  for (const flag of contextFlags('why you ask')) command.addOption(flag);
  command
    .option('--timeout <duration>', "how long to wait, such as 90s (default: the server's)", duration)
    .option('--key <key>', 'a later run with the same key re-attaches to this question, or gets its ending')
    .addOption(aboutFlag())
    .option('--users <names>', 'in place of --user, ask all of these, by commas; the first answer wins', names)
    .option('--group <name>', 'in place of --user, ask this group of the file of people')
    .option('--except <names>', 'these people can never answer, by commas', someNames)
    .option('--remind <duration>', 'remind those who have not responded after so long; may be repeated', reminder)
    .option(
      '--quorum <count>',
      'for an approval: how many different people must approve; one denial ends it (default: 1)',
      count,
    )
    .option(
      '--escalate <after=names>',
      'ask these too after so long, before the timeout: 1h=meg, 1h=group:managers, or 1h=watchers:meg who only reads; may be repeated',
      escalation,
    )
    // Not `Option.conflicts`, which would also refuse --users beside an ASKUSER_USER.
    .hook('preAction', () => {
      for (const flag of ['users', 'group']) {
        if (command.getOptionValueSource('user') === 'cli' && command.getOptionValue(flag) !== undefined)
          command.error(`Give --user or --${flag}, not both.`);
      }
    });
  for (const flag of agentFlags()) command.addOption(flag);
}

export function portFlag(description: string): Option {
  return setting('--port <port>', description).argParser(port).default(DEFAULT_PORT);
}

export function extensionFlag(): Option {
  const description = 'how much more time a person may take over a question, or 0 (default: 30m)';
  return setting('--extension <duration>', description).argParser(durationOrZero);
}

export function dataDirFlag(): Option {
  return setting('--data-dir <folder>', 'holds the database and the secrets (default: your data folder)');
}

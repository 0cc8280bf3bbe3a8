import type { SignInReply } from '../access/routes.ts';
import { ensureServer } from '../background/ensure.ts';
import type { Place } from '../background/files.ts';
import { callServer } from '../call-server.ts';
import { inboxUrl } from '../data/addresses.ts';
import { messageOf, UsageError } from '../failure.ts';
import { serverUrl } from '../flags.ts';
import { print } from '../output.ts';
import { printable } from '../printable.ts';

export interface SignInFlags extends Place {
  /** For a server that listens on another loopback address than 127.0.0.1. */
  url?: string;
  user?: string;
  token?: string;
}

export async function signIn(flags: SignInFlags): Promise<void> {
  if (!process.stdout.isTTY)
    throw new UsageError('"askuser sign-in" prints its link only to a terminal, so that no log holds it.');
  await ensureServer({ port: flags.port, dataDir: flags.dataDir });
  await print(await signInLines(flags));
}

/** What `serve`, `up` and `setup --install` end with. Where the output may be a log, it only says how to get a link. */
export async function offerSignIn(flags: SignInFlags & { hideLink?: boolean }): Promise<void> {
  const isShown = process.stdout.isTTY && !flags.hideLink;
  // The server runs all the same where no link can be had, as for a database whose people have tokens.
  const lines = isShown
    ? await signInLines(flags).catch(messageOf)
    : 'To sign a browser in, run "askuser sign-in" in a terminal.';
  await print(`\n${lines}`);
}

/** The code is in the fragment, which a browser sends to no server. */
async function signInLines({ user, token, ...server }: SignInFlags): Promise<string> {
  const reply = await callServer<SignInReply>(server, 'sign-in', { user, token });
  const lines = [
    'To sign a browser in, open this link within 10 minutes. It works once:',
    `  ${inboxUrl(serverUrl(server), reply.user)}#code=${reply.code}`,
  ];
  if (reply.needsApproval)
    lines.push('A browser that is not signed in yet will need the approval of one that is, or of a chat.');
  return printable(lines.join('\n'));
}

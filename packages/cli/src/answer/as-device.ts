// At the command's own server, the terminal is a device for as long as it runs. Its key is in this process alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { AskUserError, greetServer, joinAsDevice, type PostToServer } from '@askuser/core';
import { log } from '@clack/prompts';
import type { SignInReply } from '../access/routes.ts';
import { callServer } from '../call-server.ts';
import { codeOf } from '../failure.ts';
import type { ConnectionFlags } from '../flags.ts';

interface TerminalDevice {
  token(): Promise<string>;
  /** Nothing had to approve it. */
  isFirst: boolean;
}

const askEveryMs = 250;

/** Undefined for a server that needs no device: one elsewhere, a program's own, an open one, or one that takes the token. */
export async function signInAsDevice(
  flags: ConnectionFlags & { user?: string },
  leave: AbortSignal,
): Promise<TerminalDevice | undefined> {
  const { user, token } = flags;
  const invited = await callServer<SignInReply>(flags, 'sign-in', { user, token }).catch((error: unknown) => {
    if (codeOf(error) !== 'unavailable') throw error;
  });
  if (!invited || invited.mode === 'open' || (invited.mode === 'tokens' && token !== undefined)) return undefined;

  const post: PostToServer = (route, body) => callServer(flags, route, body);
  const identity = await joinAsDevice(post, invited.code, process.pid);
  let standing = await greetServer(post, identity);
  const isFirst = standing.state === 'ready' && !invited.needsApproval;
  if (standing.state === 'waiting') {
    log.warn(
      `Approve this terminal in the inbox or a paired chat. It must show the code ${standing.check}.\nIf you have neither any more, run "askuser devices reset".`,
    );
  }
  while (standing.state === 'waiting') {
    await sleep(askEveryMs);
    if (leave.aborted) await post('withdraw-device', { id: identity.id });
    leave.throwIfAborted();
    standing = await greetServer(post, identity).catch((error: unknown) => {
      if (codeOf(error) !== 'unavailable') throw error;
      return { state: 'unknown' } as const;
    });
  }
  if (standing.state === 'unknown')
    throw new AskUserError('unavailable', 'The server stopped before this terminal was approved. Run this again.');
  if (standing.state !== 'ready') throw new AskUserError('forbidden', 'This terminal was not approved.');

  let latest = standing.token;
  return {
    isFirst,
    async token() {
      const now = await greetServer(post, identity);
      // Once it is signed out, its old token gets the refusal. With none, the connection would use the local token.
      if (now.state === 'ready') latest = now.token;
      return latest;
    },
  };
}

import { refuseRoundedIntegers } from '@askuser/core';
import { dataFolderPath } from '../data/data-folder.ts';
import type { HostedFlags } from '../hosted/flags.ts';
import { quietly, write } from '../output.ts';
import { notePrompt } from '../task-notes.ts';
import { readEvent, readEventText } from './event.ts';
import type { Host } from './host.ts';
import { replyIfQuick } from './quick.ts';

export interface HookFlags extends HostedFlags {
  /** Makes this process the guard of the hook with this mark. */
  withdraw?: string;
  /** Makes this process the waiter that a hook of Codex has started. */
  waiter?: string;
}

export async function hook(host: Host, given: HookFlags): Promise<void> {
  // A token has a name of its own.
  const { withdraw, waiter, name = given.token === undefined ? host : undefined, ...rest } = given;
  const flags = { ...rest, name };
  if (withdraw !== undefined) return (await import('./guard.ts')).withdrawOnceHookIsGone(withdraw, flags);
  if (process.stdin.isTTY) throw new Error('Claude Code or Codex runs this command: see "askuser setup".');

  const event = await readEvent();
  const tellOfEnding = (): Promise<void> =>
    quietly(async () => (await import('./turn-end.ts')).tellOfEnding(host, event, flags, waiter));
  if (waiter !== undefined) return tellOfEnding();
  const reply = await replyIfQuick(host, event, dataFolderPath(flags.dataDir));
  if (reply !== undefined) return write(reply);
  const kind = event.hook_event_name;
  if (kind === 'Stop' || kind === 'StopFailure') return tellOfEnding();
  if (kind !== 'PermissionRequest')
    throw new Error(`This hook was run for ${kind}, which it does not serve. See "askuser setup ${host}".`);
  // Before all that can fail, since the host then goes on without a decision.
  const onDecided = notePrompt(event);
  // Its worker gets the request over the Agent Client Protocol, and asks.
  if (process.env.ASKUSER_ACP) return;
  // Codex keeps a 64-bit integer whole, so the person would be shown another call than the one that runs.
  refuseRoundedIntegers(await readEventText(), 'The tool call');
  await (await import('./permission.ts')).answerPermission(host, event, flags, onDecided);
}

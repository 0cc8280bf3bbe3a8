// How `status`, `down`, `channels` and `work` reach the running server. Each route needs the local token, which a gated agent has
// too. So none takes a setting: the server reads those from its files, and decides by itself what comes into force.

import { AskUserError } from '@askuser/core';
import type { LocalRoute } from '@askuser/server/local';
import { route } from '../access/routes.ts';
import type { ReloadOutcome, ServerStatus } from '../background/replies.ts';
import type { Supervisor } from '../detached/supervisor.ts';
import { codeOf, messageOf } from '../failure.ts';
import { invitationOf } from '../settings/channels/greeting.ts';
import type { Started } from './start.ts';

interface Controlled {
  readonly started: Started;
  readonly workers: Supervisor;
  readonly stopping: AbortSignal;
  status(): Promise<ServerStatus>;
  stop(): void;
  reload(): Promise<void>;
}

const mostOutcomesKept = 32;

export function controlRoutes(running: Controlled): LocalRoute[] {
  // A reload may close the connection that asked for it. The caller asks again with the same id, and gets the outcome.
  const outcomes = new Map<string, Promise<ReloadOutcome>>();
  function reload(id: string): Promise<ReloadOutcome> {
    const outcome =
      outcomes.get(id) ??
      running.reload().then(
        () => ({}),
        (error: unknown) => ({ failure: { message: messageOf(error), code: codeOf(error) } }),
      );
    outcomes.set(id, outcome);
    for (const old of [...outcomes.keys()].slice(0, -mostOutcomesKept)) outcomes.delete(old);
    return outcome;
  }

  /** The address of whoever brings the code is only wanted, like any other. */
  async function invite({ channel, user, hideLink }: Record<string, unknown>): Promise<{ text?: string }> {
    const live = running.started.channels.find((each) => each.channel.name === channel);
    if (!live?.canPair || typeof user !== 'string')
      throw new AskUserError('invalid', 'Name a user, and a channel that is on and pairs by a code.');
    return { text: await invitationOf(live, { user, hideLink: hideLink !== false, signal: running.stopping }) };
  }

  return [
    { method: 'GET', path: '/local/status', handle: async () => Response.json(await running.status()) },
    route('stop', async () => {
      setImmediate(() => running.stop());
      return {};
    }),
    route('reload', ({ id }) => reload(String(id))),
    route('sync-workers', () => running.workers.sync().then(() => ({}))),
    route('invite', invite),
  ];
}

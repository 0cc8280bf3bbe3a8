// Keeps a connection to Slack, and hands on what comes over it.
import { ChannelError } from '@askuser/core';
import type { ChannelHost } from '@askuser/server';
import type { Phrasebook } from '../labels/words.ts';
import { type Access, clientOf, explained } from './api.ts';
import { contentOf } from './card.ts';
import { type Connection, connect } from './connection.ts';
import { type Context, onPress, onSubmission, type Press, type Submission } from './interactions.ts';
import { limitsOn } from './rate-limits.ts';
import { post, type Receipt } from './send.ts';
import { lines } from './text.ts';
import type { Workspaces } from './workspaces.ts';

export type OnMessage = (message: {
  text: string;
  address: string;
  teamId?: string;
}) => string | undefined | Promise<string | undefined>;

interface Written {
  readonly type: 'message';
  readonly channel: string;
  readonly channel_type: string;
  readonly user: string;
  readonly text?: string;
  readonly subtype?: string;
  readonly bot_id?: string;
}

interface Envelope {
  readonly body?:
    | Press
    | Submission
    | { readonly type: 'event_callback'; readonly team_id?: string; readonly event?: Written };
  ack(payload?: object): Promise<void>;
}

/** Slack ends every connection after some hours. One that ends sooner than this is a fault, and the next can wait. */
const SOUND_CONNECTION_MS = 30_000;

type Host = ChannelHost<string, Receipt>;

/** Gives the channel's `listen`. */
export function createListener(
  access: Access,
  workspaces: Workspaces,
  phrasebook: Phrasebook,
  onMessage?: OnMessage,
): (host: Host, signal: AbortSignal) => Promise<void> {
  let hasConnected = false;

  return async (host, signal) => {
    const handling = new Set<Promise<void>>();
    const report = (error: unknown): void => {
      if (!signal.aborted) host.report(explained(error, 'botToken'));
    };
    function track(work: Promise<void>): void {
      const done = work.catch(report).finally(() => handling.delete(done));
      handling.add(done);
    }
    function receive(envelope: Envelope): void {
      if (signal.aborted) return;
      const ack = (payload?: object): Promise<void> => envelope.ack(payload).catch(report);
      const { teamId, member } = actorIn(envelope);
      const sender = workspaces.addressOf(teamId, member);
      async function slackOf(tenant?: string) {
        const token =
          tenant === undefined ? await workspaces.tokenIn(teamId, host) : workspaces.tokenFor(tenant, sender);
        return token === undefined ? undefined : clientOf(access, token, signal);
      }
      track(handle({ sender, slackOf, host, phrasebook, ack, report }, envelope, onMessage));
    }

    // The one before stays open until Slack ends it, since a press may be on its way there.
    let before: Connection | undefined;
    let current: Connection | undefined;
    try {
      for (let shortInRow = 0; !signal.aborted; ) {
        await before?.close();
        before = current;
        current = await connect(access, signal, receive);
        const connectedAt = host.clock.now();
        host.noteHearing();
        // Slack may have given presses to a connection that was dead, even while another server had one.
        if (hasConnected ? !before?.isOpen() : current.wasAlone) track(host.noteGap(connectedAt));
        hasConnected = true;

        await current.outworn;
        if (signal.aborted) return;
        shortInRow = host.clock.now() - connectedAt < SOUND_CONNECTION_MS ? shortInRow + 1 : 0;
        const ended = new ChannelError('Slack closed the connection.');
        if (shortInRow > (current.isOpen() ? 1 : 0)) throw ended;
        if (!current.isOpen()) report(ended);
      }
    } finally {
      // A press that is being stored still gets its acknowledgement.
      if (signal.aborted) await Promise.all(handling);
      await Promise.all([before?.close(), current?.close()]);
    }
  };
}

function actorIn({ body }: Envelope): { teamId: string | undefined; member: string } {
  if (body?.type === 'event_callback') return { teamId: body.team_id, member: body.event?.user ?? '' };
  return { teamId: body?.team?.id, member: body?.user?.id ?? '' };
}

async function handle(context: Context, { body }: Envelope, onMessage: OnMessage | undefined): Promise<void> {
  if (body?.type === 'block_actions') return onPress(context, body);
  if (body?.type === 'view_submission') return onSubmission(context, body);
  const event = body?.event;
  // The app's own messages come back as events too.
  if (event?.type !== 'message' || event.channel_type !== 'im' || event.subtype || event.bot_id) return context.ack();
  const reply =
    (await onMessage?.({ text: event.text ?? '', address: event.user, teamId: body?.team_id })) ??
    (await context.phrasebook.wordsIn(undefined)).useTheButtons;
  await context.ack();
  context.host.noteCall(limitsOn.post, context.sender);
  const slack = await context.slackOf();
  if (slack) await post(slack, event.channel, contentOf(reply, [lines([reply])]));
}

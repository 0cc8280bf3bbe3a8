import { ChannelError } from '@askuser/core';
import type { Paced } from '@askuser/server';
import type { WebClient } from '@slack/web-api';
import { pacedCall } from './rate-limits.ts';
import type { Workspaces } from './workspaces.ts';

export const memberId: RegExp = /^[UW][A-Z\d]+$/;
export const NOT_A_MEMBER = 'must be a member ID, such as U012AB3CD. Nothing is sent to a channel, a group or a name.';

const MOST_KEPT = 10_000;

/** The app's direct conversations. Their ids never change, and Slack tells only 50 a minute, so they are kept. */
export class Conversations {
  readonly #byAddress = new Map<string, string>();
  readonly #workspaces: Workspaces;

  constructor(workspaces: Workspaces) {
    this.#workspaces = workspaces;
  }

  /** Only ever with one person, since a card may hold a link that answers as them. */
  async with(address: string, slack: WebClient, paced: Paced): Promise<string> {
    const member = this.#workspaces.memberAt(address);
    if (!memberId.test(member)) throw new ChannelError(`A Slack address ${NOT_A_MEMBER}`, { isPermanent: true });
    const kept = this.#byAddress.get(address);
    if (kept) return kept;
    const { channel } = await pacedCall(paced, 'open', () => slack.conversations.open({ users: member }));
    if (this.#byAddress.size >= MOST_KEPT) this.#byAddress.clear();
    this.#byAddress.set(address, channel?.id as string);
    return channel?.id as string;
  }
}

import { randomBytes } from 'node:crypto';
import type { ChannelAddress } from '@askuser/server';
import { tell } from '../output.ts';
import type { SetupContext } from './channel-module.ts';

const CODE_LIFE_MS = 3_600_000;

/** By platform. The codes are in this process alone, so they outlast a reload of the server, and end when it stops. */
const openCodes = new Map<string, { code: string; user: string; until: number }>();

/** Pairs a user with whoever first brings their code. */
export function createPairing<Address extends ChannelAddress>(
  platform: string,
  { people, remember }: SetupContext<Address>,
): {
  newCode(user: string): string;
  /** Gives what to tell the sender, or undefined if the code is not good. */
  onStart(brought: { code: string; address: Address }): Promise<string | undefined>;
} {
  const pairedAs = (user: string): string =>
    `This chat is paired. Questions for ${JSON.stringify(user)} will come here.`;
  return {
    newCode(user) {
      const code = randomBytes(16).toString('base64url');
      openCodes.set(platform, { code, user, until: Date.now() + CODE_LIFE_MS });
      return code;
    },
    async onStart({ code, address }) {
      const isTheirs = (user: string): boolean => String(people[user]) === String(address);
      const open = openCodes.get(platform);
      if (code !== open?.code || Date.now() >= open.until) {
        const user = Object.keys(people).find(isTheirs);
        return user === undefined ? undefined : pairedAs(user);
      }
      openCodes.delete(platform);
      await remember(open.user, address);
      if (!isTheirs(open.user)) return 'This chat will be paired once that is approved in the inbox.';
      tell(`${platform} is paired: the chat with the id ${address} now answers as ${JSON.stringify(open.user)}.`);
      return pairedAs(open.user);
    },
  };
}

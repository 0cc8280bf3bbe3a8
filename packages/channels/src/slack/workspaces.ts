// The workspaces that the app is installed in: one for all, or one for each tenant. One connection serves any number.
import { ChannelError, DEFAULT_NAME } from '@askuser/core';
import type { ChannelHost, People } from '@askuser/server';

/** What Slack's `oauth.v2.access` gives as `access_token` and `team.id`, when a tenant installs your app. */
export interface SlackWorkspace {
  readonly botToken: string;
  readonly teamId: string;
}

type Found = SlackWorkspace | null | undefined;
export type WorkspaceSource = (customer: { tenant: string }) => Found | Promise<Found>;

export interface Workspaces {
  /** Gives the channel's addresses. */
  readonly people: People<string>;
  addressOf(teamId: string | undefined, member: string): string;
  memberAt(address: string): string;
  /** For an address that `people` has just given. */
  tokenFor(tenant: string | undefined, address: string): string;
  /** For a reply to someone whose tenant is not known. Undefined in a workspace that has never been sent a question. */
  tokenIn(teamId: string | undefined, host: ChannelHost): Promise<string | undefined>;
  /** Stores what `tokenIn` needs, on any server. */
  noteSending(tenant: string, host: ChannelHost): Promise<void>;
}

export const tokenShape: RegExp = /^[!-~]+$/;
const MOST_KEPT = 10_000;

export function oneWorkspace(botToken: string, people: People<string>): Workspaces {
  return {
    people,
    addressOf: (_teamId, member) => member,
    memberAt: (address) => address,
    tokenFor: () => botToken,
    tokenIn: async () => botToken,
    noteSending: async () => {},
  };
}

/**
 * An address is `TEAM/MEMBER`. The server takes a press only from the address that `people` gives at that moment, so a press
 * in one workspace never serves another's tenant, and a workspace that a tenant has left can answer nothing more.
 */
export function workspaceForEachTenant(source: WorkspaceSource, people: People<string>): Workspaces {
  /** By tenant, as last looked up. The oldest is first. */
  const kept = new Map<string, SlackWorkspace & { isStored?: boolean }>();

  async function lookUp(tenant: string): Promise<SlackWorkspace | undefined> {
    const workspace = readWorkspace(await source({ tenant }));
    const before = kept.get(tenant);
    kept.delete(tenant);
    if (workspace) kept.set(tenant, { ...workspace, isStored: before?.teamId === workspace.teamId && before.isStored });
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
    return workspace;
  }

  function memberOf({ tenant, user }: { tenant: string; user: string }): unknown {
    if (typeof people === 'function') return people({ tenant, user });
    return tenant === DEFAULT_NAME && Object.hasOwn(people, user) ? people[user] : undefined;
  }

  const addressOf = (teamId: string | undefined, member: unknown): string => `${teamId}/${member}`;
  return {
    addressOf,
    memberAt: (address) => address.slice(address.indexOf('/') + 1),

    async people(person) {
      const workspace = await lookUp(person.tenant);
      const member = workspace && (await memberOf(person));
      return member ? addressOf(workspace?.teamId, member) : undefined;
    },

    tokenFor(tenant, address) {
      const workspace = kept.get(tenant ?? DEFAULT_NAME);
      if (workspace && address.startsWith(addressOf(workspace.teamId, ''))) return workspace.botToken;
      throw new ChannelError("The tenant's workspace has just changed.");
    },

    async tokenIn(teamId, host) {
      const tenant = await host.state.get<string>(`tenant:${teamId}`);
      const workspace = tenant === undefined ? undefined : await host.lookUp(tenant, () => lookUp(tenant));
      return workspace?.teamId === teamId ? workspace?.botToken : undefined;
    },

    async noteSending(tenant, { state }) {
      const workspace = kept.get(tenant);
      if (!workspace || workspace.isStored) return;
      await state.set(`tenant:${workspace.teamId}`, tenant);
      workspace.isStored = true;
    },
  };
}

/** Throws for nonsense, and quotes no token. */
function readWorkspace(given: Found): SlackWorkspace | undefined {
  if (given == null) return undefined;
  const [botToken = '', teamId = ''] = [given.botToken, given.teamId].map((text) =>
    typeof text === 'string' ? text.trim() : '',
  );
  if (tokenShape.test(botToken) && /^T[A-Z\d]+$/.test(teamId)) return { botToken, teamId };
  throw new TypeError(
    'workspace must give { botToken, teamId }, with a teamId such as T012AB3CD, or nothing for a tenant with no Slack.',
  );
}

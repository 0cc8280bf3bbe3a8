// The groups and display names of the file of people, as the server asks for them.
import { unwatchFile, watchFile } from 'node:fs';
import { DEFAULT_NAME, invalidAt } from '@askuser/core';
import type { AskUserServer, ServerOptions } from '@askuser/server';
import type { LocalAccess } from '@askuser/server/local';
import { messageOf } from '../failure.ts';
import { tell } from '../output.ts';
import { type Directory, readPeopleFile } from '../settings/channels/people-file.ts';
import type { Settings } from '../settings/settings.ts';

type People = Pick<ServerOptions, 'groups' | 'profiles'> & Pick<LocalAccess, 'requireGroup'>;

const lookEveryMs = 1_000;

/** `inForce` gives the members who have been approved. The file's people are all of the default tenant. */
export function peopleOf({ peopleFile }: Settings, inForce: () => Directory): People {
  const listed = async (group: string): Promise<string[]> =>
    peopleFile === undefined ? [] : membersIn(await readPeopleFile(peopleFile), group);
  return {
    // The file is read again, so that whoever is taken out of it is out at once. Nobody gets in that way.
    async groups({ tenant, group }) {
      const approved = tenant === DEFAULT_NAME ? membersIn(inForce(), group) : [];
      const stillListed = new Set(approved.length > 0 ? await listed(group) : []);
      return approved.filter((user) => stillListed.has(user));
    },
    async requireGroup({ tenant, group }) {
      const members = await listed(group).catch((error: unknown) => {
        throw invalidAt('group', `cannot be looked up: ${messageOf(error)}`);
      });
      if (tenant === DEFAULT_NAME && members.length > 0) return;
      const remedy = 'Give each member "groups": ["NAME"] there, and name the file with "askuser up --people FILE".';
      throw invalidAt('group', `is ${JSON.stringify(group)}, which nobody in the file of people is in. ${remedy}`);
    },
    ...(peopleFile !== undefined && {
      profiles: ({ tenant, user }) =>
        tenant === DEFAULT_NAME ? inForce().profiles.find(([name]) => name === user)?.[1] : undefined,
    }),
  };
}

/** Tells the server of every group that is in either. A failure is left for the next look-up to meet. */
export function tellOfGroups(server: AskUserServer, ...directories: Directory[]): void {
  const groups = new Set(directories.flatMap(({ members }) => members.map(([group]) => group)));
  for (const group of groups) server.groupChanged({ group }).catch(() => {});
}

/** Reloads whenever the file has been saved and can be read. Returns a function that stops. */
export function watchPeople({ peopleFile }: Settings, reload: () => Promise<void>): () => void {
  if (peopleFile === undefined) return () => {};
  // Settings from half a file would have nobody, and so would end the approvals of all who are in it.
  const onChange = (): void =>
    void readPeopleFile(peopleFile)
      .then(reload)
      .catch((error: unknown) => tell(`The file of people was not taken in: ${messageOf(error)}`));
  // An editor may save by replacing the file, which `watch` would not follow.
  watchFile(peopleFile, { interval: lookEveryMs, persistent: false }, onChange);
  return () => unwatchFile(peopleFile, onChange);
}

function membersIn({ members }: Directory, group: string): string[] {
  return members.flatMap(([each, user]) => (each === group ? user : []));
}

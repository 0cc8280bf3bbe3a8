import { randomBytes } from 'node:crypto';
import { ntfy } from '@askuser/channels/ntfy';
import { isAskUserError } from '@askuser/core';
import { UsageError } from '../../failure.ts';
import { tell } from '../../output.ts';
import { oneLine } from '../../printable.ts';
import { commandLine } from '../../shell.ts';
import type { ChannelSetup } from '../channel-module.ts';

interface Server {
  url: string;
  token?: string;
}

interface Settings extends Server {
  /** The last topic that the command made, which its person can learn only from the command. */
  madeTopic?: string;
}

/** Whoever knows a topic can answer. So only the command that made one prints it, and no agent can have it printed again. */
const madeHere = new Set<string>();

export const ntfySetup: ChannelSetup<Settings, string> = {
  read(flags, remembered, known) {
    const given = String(flags.ntfy).trim();
    // ntfy's own app and documentation leave the scheme out.
    const full = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(given) ? `https://${given}` : given;
    if (!/^https?:\/\//i.test(full) || !URL.canParse(full))
      throw new UsageError("--ntfy must be an ntfy server's URL, such as https://ntfy.sh, or a topic's.");
    // ntfy cannot be served below a path, so whatever follows the host is the topic.
    const topic = new URL(full).pathname.replace(/^\/+|\/+$/g, '');
    const url = new URL('/', full).href;
    // A token is for one server, and so is a topic: one that was private there may be open to all here.
    const isElsewhere = remembered?.url !== url;
    const earlier = isElsewhere ? undefined : remembered;
    const server = { url, token: process.env.ASKUSER_NTFY_TOKEN ?? earlier?.token };

    const problem = topic && problemWith(topic, server);
    if (problem) throw new UsageError(`The topic in --ntfy ${problem}, or leave it out of the URL to have one made.`);
    const current = earlier && known.address;
    const needsTopic = current === undefined ? !known.hasFile : problemWith(String(current), server) !== undefined;
    const made = !topic && needsTopic ? randomBytes(16).toString('hex') : undefined;
    if (made) madeHere.add(made);
    return { settings: { ...server, madeTopic: made ?? earlier?.madeTopic }, address: topic || made, isElsewhere };
  },

  sendsLinks: true,
  describe: ({ url }) => `Whoever reads an ntfy topic at ${new URL(url).host}`,

  create({ madeTopic, ...server }, { people, delayMs }) {
    const { origin } = new URL(server.url);
    // These topics are remembered or in a file, and one that is refused must not keep an agent from asking at all.
    for (const [name, topic] of Object.entries(people)) {
      const problem = problemWith(topic, server);
      if (!problem) continue;
      Reflect.deleteProperty(people, name);
      const command = commandLine(['askuser', 'serve', '--ntfy', origin, '--user', name]);
      tell(`ntfy does not reach ${JSON.stringify(name)}, whose topic ${problem}, or have one made with: ${command}`);
    }
    return {
      channel: ntfy({ ...server, people, delayMs }),
      async invite({ user, hideLink }) {
        if (madeTopic === undefined || people[user] !== madeTopic) return undefined;
        const name = oneLine(JSON.stringify(user));
        if (hideLink || !madeHere.has(madeTopic))
          return `The ntfy topic of ${name} is printed only to a terminal, when it is made. It is in channels.json, in the data folder.`;
        return `Subscribe to this topic in the ntfy app. Whoever knows it can answer as ${name}:\n${origin}/${madeTopic}`;
      },
    };
  },
};

/** What the channel has against this topic, from "must" on. */
function problemWith(topic: string, server: Server): string | undefined {
  try {
    ntfy({ ...server, people: { one: topic } });
    return undefined;
  } catch (error) {
    const issue = isAskUserError(error) ? error.issues?.find(({ field }) => field === 'people.one') : undefined;
    return issue?.message.replace(/^people\.one |\.$/g, '');
  }
}

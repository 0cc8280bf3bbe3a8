import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6 } from 'node:net';
import type { LinkOptions } from '@askuser/server';
import { isLoopback, urlOnNetwork } from '../data/addresses.ts';
import { secretFor } from '../data/data-folder.ts';
import type { LiveChannel } from '../settings/channels/live.ts';
import type { Settings } from '../settings/settings.ts';

/** Where the channels' links lead. A server must know that before it listens, so this also settles a port of 0. */
export async function linksFor(
  channels: readonly LiveChannel[],
  settings: Settings,
): Promise<{ links?: LinkOptions; port: number }> {
  const { host, publicUrl, dataDir } = settings;
  // A chat does better with no link than with one that a phone cannot open.
  const isOfUse = publicUrl !== undefined || !isLoopback(host) || channels.some(({ channel }) => channel.needsLinks);
  if (channels.length === 0 || !isOfUse) return { port: settings.port };

  const port = settings.port === 0 && publicUrl === undefined ? await freePort(host) : settings.port;
  const own = /^(0\.0\.0\.0|::)$/.test(host)
    ? urlOnNetwork(`http://127.0.0.1:${port}`)
    : `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const { origin, pathname } = new URL(publicUrl ?? own);
  return { links: { url: origin + pathname.replace(/\/*$/, '/'), secret: secretFor('link', dataDir).value }, port };
}

async function freePort(host: string): Promise<number> {
  const probe = createServer().listen(0, host);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

// Whether a server must prove itself, and against what.
import { existsSync, realpathSync } from 'node:fs';
import { isRunningAsUs, type PortFile, readPortFile, readTaskToken } from '@askuser/core/local';
import type { NetworkOptions } from '../transports/endpoint.ts';

export interface Destination extends NetworkOptions {
  /** Nobody spelled the URL out. Then a port with no file is used only with a `token`, and one with a file needs the proof even so. */
  isImplied?: boolean;
  /** Only the server of this data folder will do, with a `token` or without. */
  dataDir?: string;
}

/** A server that has left a file for its port. */
export interface LocalServer {
  address: string;
  host: string;
  port: number;
  localToken: string;
}

/** Plain HTTP to this machine. A connection to the unspecified address goes there too. */
export function isOnLoopback(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  const names = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::(1|ffff:7f\w\w:\w+)?\])$/;
  return protocol === 'http:' && names.test(hostname);
}

/** Undefined if whatever is at the address is to be believed. Throws if nothing there can be. */
export function localServerAt(
  address: string,
  token: string | undefined,
  { isImplied, dataDir }: Destination,
): LocalServer | undefined {
  const isForLocalTask = readTaskToken(token)?.isLocal === true;
  if (token !== undefined && !isImplied && !isForLocalTask && dataDir === undefined) return undefined;
  const url = new URL(address);
  const port = Number(url.port || 80);
  const found = isOnLoopback(address) ? readPortFile(port) : undefined;
  const isDemanded = dataDir !== undefined || (isImplied && token === undefined);
  const file = found && (isDemanded || !isLeftOver(found)) ? found : undefined;
  if (!file) {
    if (!isDemanded) return undefined;
    throw new Error(
      `No server of this account has started on port ${port}. For any other server, give --url, or its token as ASKUSER_TOKEN.`,
    );
  }
  if (dataDir !== undefined && !(existsSync(dataDir) && realpathSync(dataDir) === file.dataDir))
    throw new Error(`The server of port ${port} is not that of the data folder ${dataDir}, so it was sent nothing.`);
  return { address, host: url.hostname.replace(/^\[|\]$/g, ''), port, localToken: file.token };
}

/** An app's server removes its file as it closes, but most are stopped with Ctrl+C and never do. */
function isLeftOver({ pid }: PortFile): boolean {
  return pid !== undefined && !isRunningAsUs(pid);
}

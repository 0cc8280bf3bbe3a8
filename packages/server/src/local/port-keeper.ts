// Leaves the file by which the programs of this account know the server on a port, and has the key that proves it.
// Where the file is not needed, a server runs with no home folder too, or with one that cannot be written.

import { realpathSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { ifPossible } from '@askuser/core';
import { newLocalToken, type PortFile, readPortFile, removePortFile, writePortFile } from '@askuser/core/local';
import type { LocalAccess } from './local-access.ts';

export interface PortKeeper {
  /** Called once the port is bound. Returns a function to call before it is given up. */
  keep(address: AddressInfo): () => void;
  keyFor(port: number): string | undefined;
}

/** The file outlasts the server, so that whoever takes the port next cannot pose as it. */
export function commandsKeeper({ token, dataDir, isFileOptional }: LocalAccess): PortKeeper {
  return {
    keep({ port }) {
      const write = (): void => writePortFile(port, { token, dataDir: dataDir && realpathSync(dataDir) });
      if (isFileOptional) ifPossible(write);
      else write();
      return () => {};
    },
    keyFor: () => token,
  };
}

/**
 * For an app's server that trusts local callers. Every account can answer there, so it has no secret to guard once it has
 * gone, and its file would only be in the way of the port's next server. But a port that the command has used stays guarded.
 */
export const trustingKeeper: PortKeeper = {
  keep({ address, port }) {
    // The port's file may be that of another server, on loopback.
    if (!/^(127\.|::1?$|0\.0\.0\.0$)/.test(address)) return () => {};
    const earlier = ifPossible(() => readPortFile(port));
    const isToStay = earlier !== undefined && earlier.pid === undefined;
    const file: PortFile = { token: newLocalToken(), pid: isToStay ? undefined : process.pid };
    ifPossible(() => writePortFile(port, file));
    return () => ifPossible(() => void (!isToStay && readPortFile(port)?.token === file.token && removePortFile(port)));
  },

  // From the file, because the workers of a cluster share a port, and the last to start has written it.
  keyFor(port) {
    const file = ifPossible(() => readPortFile(port));
    return file?.dataDir === undefined ? file?.token : undefined;
  },
};

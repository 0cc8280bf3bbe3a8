// Whether the person has said that they are away. It is a file, so that it outlasts the server, and a hook reads it with no
// connection. This is on the path of hook/quick.ts, so it imports only from Node.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export function isAway(dataFolder: string): boolean {
  return existsSync(markIn(dataFolder));
}

export function setAway(dataFolder: string, isOn: boolean): void {
  if (isOn) writeFileSync(markIn(dataFolder), '', { mode: 0o600 });
  else rmSync(markIn(dataFolder), { force: true });
}

function markIn(dataFolder: string): string {
  return join(dataFolder, 'away');
}

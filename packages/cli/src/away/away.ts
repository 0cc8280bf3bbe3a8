import { statusOf } from '../background/control.ts';
import { lastPlaceOf, type Place } from '../background/files.ts';
import { dataFolderPath, openDataFolder } from '../data/data-folder.ts';
import { print, tell } from '../output.ts';
import { isAway, setAway } from './mark.ts';

export async function away(state: 'on' | 'off' | undefined, flags: Place): Promise<void> {
  if (state === undefined) return print(isAwayAt(flags) ? 'on' : 'off');
  setAway(openDataFolder(lastPlaceOf(flags).dataDir), state === 'on');
  if (state === 'off') return tell('Away is off.');
  tell('Away is on, until "askuser away off". Your channels hear when a coding agent stops.');
  const running = await statusOf(flags.port).catch(() => undefined);
  if (!running) tell('No server is running on this machine. "askuser up" starts it.');
  else if (running.channels.length === 0) tell('The server has no channel yet. See "askuser channels add".');
}

/** The hooks that `setup` installs use the data folder of the port's server. */
export function isAwayAt(place: Place): boolean {
  return isAway(dataFolderPath(lastPlaceOf(place).dataDir));
}

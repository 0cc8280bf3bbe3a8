import { provenToken } from '@askuser/client/local';
import { readTaskToken } from '@askuser/core/local';
import { messageOf } from '../failure.ts';
import { type ConnectionFlags, serverUrl } from '../flags.ts';
import { print } from '../output.ts';
import { tokenLine } from './token-line.ts';

/** Prints nothing unless the server proves itself, since what reads the token will send it with no check of its own. */
export async function localToken(flags: ConnectionFlags & { header?: boolean }): Promise<void> {
  const url = serverUrl(flags);
  const given = process.env.ASKUSER_TOKEN?.trim();
  const ofTask = readTaskToken(given);
  const proven = (): Promise<string> =>
    provenToken({ url }).catch((error: Error) => {
      error.message = `There is no local token to give. Is the askuser server running on this machine? (${messageOf(error)})`;
      throw error;
    });
  const local = !ofTask || ofTask.isLocal ? await proven() : undefined;
  // A program under `askuser work` has its task's token in place of the local one.
  await print(tokenLine((ofTask ? given : local) as string, flags));
}

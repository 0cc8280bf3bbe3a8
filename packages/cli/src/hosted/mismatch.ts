import { provenFetch } from '@askuser/client/local';
import type { Issue } from '@askuser/client/node';
import { destinationOf } from '../connect.ts';
import { formatDuration } from '../duration.ts';
import type { HostedFlags } from './flags.ts';

/**
 * Why the server would refuse or shorten every question, if it would. It posts a blank question, which no server stores or shows:
 * the refusal also says whether the token and the timeout would pass. A server out of reach may yet come, and is no news.
 */
export async function findMismatch(flags: HostedFlags): Promise<string | undefined> {
  const { timeout, name } = flags;
  const body = { type: 'text', question: '', timeoutMs: timeout, agent: name };
  const request = { body, signal: AbortSignal.timeout(5_000) };
  const reply = provenFetch(destinationOf(flags), '/v1/questions', request);
  const error: { code?: string; message?: string; issues?: Issue[] } | undefined = await reply
    .then(async (response) => (await response.json()).error)
    .catch(() => undefined);

  if (error?.code === 'unauthorized') {
    const problem = flags.token ? 'refuses this token' : 'needs a token';
    return `The server ${problem}. Give one from "askuser token agent" as ASKUSER_TOKEN or --token.`;
  }
  if (error?.code === 'forbidden') return `${error.message} Check --name, and the token in ASKUSER_TOKEN or --token.`;
  const limit = error?.issues?.find(({ field }) => field === 'timeoutMs')?.limit;
  if (limit === undefined || timeout === undefined) return undefined;
  return `--timeout is ${formatDuration(timeout)}, but the server allows ${formatDuration(limit)}, so questions will get that. "askuser serve --timeout" and "askuser up --timeout" set its limit.`;
}

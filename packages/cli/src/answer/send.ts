import { isAskUserError, type Question, type UploadProgress } from '@askuser/client';
import { writeBytes } from '@askuser/core/files';
import { log } from '@clack/prompts';
import { oneLine } from '../printable.ts';
import { untilAborted } from '../stop-signal.ts';
import { joined, teamSentences } from '../team.ts';

/**
 * Says what became of a response, and returns false if it was refused. Sending retries for as long as the server is out
 * of reach, and the person must be able to leave meanwhile.
 */
export async function send(sending: Promise<Question>, confirmation: string, leave: AbortSignal): Promise<boolean> {
  const slow = setTimeout(() => log.message('Sending…'), 1_000);
  try {
    const reply = await Promise.race([sending, untilAborted(leave).then(() => undefined)]);
    if (reply) log.success(oneLine(joined(confirmation, whatRemains(reply))));
    else log.warn('The server had not confirmed this yet.');
    return true;
  } catch (error) {
    if (!isAskUserError(error)) throw error;
    log.error(oneLine(error.message));
    return false;
  } finally {
    clearTimeout(slow);
  }
}

/** Says every few seconds how far an answer's files have come. */
export function progressTeller(): (progress: UploadProgress) => void {
  let toldAt = performance.now();
  return ({ sentBytes, totalBytes }) => {
    if (performance.now() - toldAt < 3_000) return;
    toldAt = performance.now();
    log.message(`Sent ${writeBytes(sentBytes)} of ${writeBytes(totalBytes)}`, { spacing: 0 });
  };
}

/** After this person's response to a shared question, which may not have ended it. */
function whatRemains(reply: Question): string | undefined {
  const { ending, approvals, awaited } = teamSentences(reply);
  if (reply.status === 'pending') return joined(approvals, awaited);
  return reply.quorum && reply.status === 'answered' ? ending : undefined;
}

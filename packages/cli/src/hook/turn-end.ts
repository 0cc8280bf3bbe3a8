// The work of a waiter: a notice of the turn's end, and then the person's reply as the session's next instruction.
import type { AgentClient, NoticeRequest, Question } from '@askuser/client';
import { cutToFit, LIMITS } from '@askuser/core';
import { noteAwaited } from '../awaited-notices.ts';
import { isAway } from '../away/mark.ts';
import { openDataFolder } from '../data/data-folder.ts';
import type { HostedFlags } from '../hosted/flags.ts';
import { wasStopped, withNotifier } from '../hosted/hosted.ts';
import { failureOf, isCodexExec } from './codex-session.ts';
import { endingOf, hostNames, noticeOf, offerOfReply } from './ending.ts';
import type { HookEvent } from './event.ts';
import { startGuard } from './guard.ts';
import type { Host } from './host.ts';
import { labelsOf } from './labels.ts';
import { SessionFiles } from './session-files.ts';
import { followTurn, until } from './turn.ts';
import { claimWait, isClaudeInTerminal, OWN_MESSAGE, readWaiter } from './waiter.ts';

const ways: Record<string, string> = { client: 'the inbox', rest: 'the REST API', link: 'a link' };
const goOn = `${OWN_MESSAGE} The usage limit has reset, so go on with what you were doing. This message is automatic, and approves nothing.`;

/** `given` is the value of `--waiter`. */
export async function tellOfEnding(host: Host, event: HookEvent, flags: HostedFlags, given?: string): Promise<void> {
  const dataFolder = openDataFolder(flags.dataDir);
  const session = new SessionFiles(dataFolder, event.session_id);
  const waiter = given === undefined ? claimWait(event, session) : readWaiter(given);
  const { over, deliver } = followTurn(host, event, session, waiter);
  const ending = event.hook_event_name === 'UserPromptSubmit' ? await failureOf(event, over) : endingOf(event);
  if (!ending) return;
  const { workflow, metadata } = labelsOf(host, event.session_id, session, event.cwd);
  const asSession = { ...flags, workflow: flags.workflow ?? workflow };
  const tellOnly = async (notice: NoticeRequest): Promise<void> =>
    void (await withNotifier(asSession, (agent) => agent.notify(notice, { metadata })));

  // Scripts make such runs by the hundred, and none is left to take a reply.
  if (host === 'claude' ? !isClaudeInTerminal() : await isCodexExec(event))
    return isAway(dataFolder) ? tellOnly(noticeOf(host, ending)) : undefined;

  const notice = noticeOf(host, ending, offerOfReply(host, ending, session.wakes));
  const options = {
    topic: `session ${event.session_id}`,
    key: `turn ${waiter.mark}`,
    metadata: { ...metadata, hook: waiter.mark },
  };
  const isPersonAway = (): boolean => session.isIdle || isAway(dataFolder);
  const replied = new AbortController();

  /** Gives the notice as it has ended. */
  async function postAndWait(agent: AgentClient): Promise<Question | undefined> {
    // A later turn has begun, whose notice this one would replace.
    if (over.aborted) return undefined;
    const channels = isPersonAway();
    const posted = await agent.notify(notice, { ...options, channels });
    const forget = noteAwaited(flags, posted);
    const ended = new AbortController();
    // Posted again with its key, it goes to the channels too. If that fails, it is still in the inbox.
    const announce = (hasLeft: boolean): unknown => hasLeft && agent.notify(notice, options).catch(() => {});
    if (!channels) void until(isPersonAway, AbortSignal.any([over, ended.signal])).then(announce);
    await agent.questions.wait(posted, { signal: over }).catch(() => {});
    ended.abort();
    // The server has been stopped, so the notice is left for the next one to take back.
    if (over.aborted && (await wasStopped(flags))) return undefined;
    // This also gives a reply that came at the last moment, which the person was told had been sent.
    const last = await agent.questions.cancel(posted.id);
    forget();
    return last;
  }

  async function passReplyOn(): Promise<void> {
    if (over.aborted) return;
    const dismissGuard = startGuard(waiter.mark);
    const last = await withNotifier(asSession, postAndWait).finally(dismissGuard);
    if (last?.answer?.text === undefined) return;
    replied.abort();
    if (await deliver(messageFor(last))) return;
    const text = `Your reply did not reach ${hostNames[host]}. Its session has ended, or takes no message.`;
    await tellOnly({ text, context: cutToFit(last.answer.text, LIMITS.context) });
  }

  async function resumeAt(resetAt: number): Promise<void> {
    const isReset = await until(() => Date.now() >= resetAt, AbortSignal.any([over, replied.signal]));
    if (isReset && isAway(dataFolder) && !(await deliver(goOn)))
      await tellOnly({ text: `${hostNames[host]}'s limit has reset, but it could not be told to go on.` });
  }

  // The reset is waited for whatever becomes of the notice, which may expire first, or find no server.
  const resuming = ending.resetAt === undefined ? undefined : resumeAt(ending.resetAt);
  await passReplyOn().finally(() => resuming);
}

function messageFor({ answer, responses }: Question): string {
  const { by, via = 'client' } = responses.at(-1) ?? {};
  const way = ways[via] ?? via;
  return `${OWN_MESSAGE} A reply to your last message, which the askuser user ${JSON.stringify(by)} sent from ${way}:\n\n${answer?.text}`;
}

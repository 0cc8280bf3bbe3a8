import { withAgent } from '../connect.ts';
import { readAttachments } from '../files/attachments.ts';
import type { AgentFlags, RequestFlags } from '../flags.ts';
import { printJson } from '../output.ts';
import { stopSignal } from '../stop-signal.ts';
import { forTask } from '../task-questions.ts';

export interface NotifyFlags
  extends AgentFlags,
    Pick<RequestFlags, 'context' | 'markdown' | 'attach' | 'timeout' | 'key' | 'about'> {
  reply?: boolean;
  topic?: string;
}

export async function notify(text: string, flags: NotifyFlags): Promise<void> {
  const { context, markdown, attach, reply, topic, timeout: timeoutMs } = flags;
  const attachments = attach && (await readAttachments(attach));
  const { key, metadata, onAbort } = forTask({ key: flags.key });
  const signal = stopSignal();
  await withAgent(flags, async (agent) => {
    const options = { topic, key, about: flags.about, metadata, timeoutMs, signal, onAbort };
    const notice = await agent.notify({ text, context, markdown, attachments, reply }, options);
    if (!reply) return;
    const answer = await agent.questions.wait(notice, { signal }).catch(async (error: unknown) => {
      // Or the person could still reply, to nobody.
      if (signal.aborted && onAbort !== 'detach') await agent.questions.cancel(notice.id).catch(() => {});
      throw error;
    });
    await printJson({ text: answer.text });
  });
}

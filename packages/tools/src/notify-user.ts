import type { Asker, NoticeRequest } from '@askuser/client';
import { type AskUserError, checkOptions, type Known } from '@askuser/core';
import { checkCallOptions } from './pending.ts';
import { argumentsOf, refuse } from './repair/fields.ts';
import { contextNames, headerNames } from './repair/question.ts';
import { notesOf, paragraphs, prose, restOf } from './repair/wording.ts';
import { refused, resultOf } from './results.ts';
import { noticeSchema, withoutLimitKeywords } from './schemas.ts';
import { checkSettings, knownSettings } from './settings.ts';
import { storableCallId } from './tool-call-id.ts';
import type { ModelTool, NotifyUserResult, NotifyUserToolOptions } from './types.ts';

export const notifyUserDescription: string = [
  'Tell the person you are working for something, and go on without waiting.',
  'Use it when you have finished or failed at long work, or have found something that they would want to know at once.',
  'It may ring their phone, so do not report routine progress.',
  'They may not see this conversation, so make the text stand alone.',
  'You get no reply: do not use it to ask, and never take silence for consent.',
].join(' ');

const knownOptions: Known<NotifyUserToolOptions> = {
  ...knownSettings,
  ...{ topic: 1, metadata: 1, channels: 1, description: 1, limitKeywords: 1 },
};

/**
 * The `notify_user` tool. `agent` is an agent client, or the task in a handler.
 *
 * @example
 * await createNotifyUserTool(agent).execute({ text: 'The migration is done.' });
 */
export function createNotifyUserTool(
  agent: Asker,
  options: NotifyUserToolOptions = {},
): ModelTool<'notify_user', NotifyUserResult> {
  checkOptions(options, knownOptions);
  const { description = notifyUserDescription, limitKeywords = true, ...settings } = options;
  checkSettings(agent, settings);
  return {
    name: 'notify_user',
    description,
    inputSchema: limitKeywords ? noticeSchema() : withoutLimitKeywords(noticeSchema()),
    async execute(input, call = {}) {
      checkCallOptions(call);
      const { key, topic = settings.topic, signal, toolCallId } = call;
      const given = { ...settings, key, topic, signal, toolCallId: storableCallId(toolCallId) };
      return resultOf<NotifyUserResult>(
        async () => ({ status: 'sent', id: (await agent.notify(repairNotice(input), given)).id, message: sent }),
        notSent,
        signal,
      );
    },
  };
}

const sent = 'The notice was sent. The person may not have read it, and has decided nothing. No reply will come.';

export function notSent(error: AskUserError): NotifyUserResult {
  return refused(error, 'The notice was not sent.', 'Do not assume that the person has been told.');
}

const example = '{"text":"The tests pass."}';
const textNames = ['text', 'message', 'summary', 'notification', 'content'] as const;

function repairNotice(input: unknown): NoticeRequest {
  const fields = argumentsOf(input, example);
  const heading = prose(fields, ...headerNames);
  const told = prose(fields, ...textNames);
  const text = heading ?? told ?? refuse('text', `is required, as in ${example}.`);
  const more = [told, ...restOf(fields, ...textNames, ...headerNames, ...contextNames), ...notesOf(fields)];
  const context = paragraphs(more.filter((part) => part !== text));
  return context === undefined ? { text } : { text, context, markdown: true };
}

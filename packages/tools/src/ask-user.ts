import { checkOptions, contentHash, contentOf, type Known } from '@askuser/core';
import { isPending, type Pending } from './advance.ts';
import { allowingFiles } from './answer-files.ts';
import { isTask } from './asker.ts';
import { howToReply, listenerOf, listening, ownQuestion, sendReply } from './asking-back.ts';
import { resumable } from './pending.ts';
import { type ModelReply, repairReply } from './repair/reply.ts';
import { answered, resultOf, unanswered } from './results.ts';
import { questionSchema, withoutLimitKeywords } from './schemas.ts';
import { checkSettings, knownAskSettings } from './settings.ts';
import { type Ask, askOneByOne, withWordsBack } from './steps/one-by-one.ts';
import { stepsOf } from './steps/plan.ts';
import { storableCallId } from './tool-call-id.ts';
import type { AskUserResult, AskUserToolOptions, ResumableTool, ToolAgent } from './types.ts';

export const knownAskUserOptions: Known<AskUserToolOptions> = {
  ...knownAskSettings,
  description: 1,
  limitKeywords: 1,
  rich: 1,
  onSecret: 1,
  discuss: 1,
  allowFiles: 1,
};

export function describeAskUser({
  rich,
  onSecret,
  discuss = true,
}: Pick<AskUserToolOptions, 'rich' | 'onSecret' | 'discuss'> = {}): string {
  return [
    rich
      ? 'Ask the person you are working for one question, or a few that belong together, and wait for the answers.'
      : 'Ask the person you are working for one question, and wait for the answer.',
    'Ask when a choice is theirs to make, when a fact that only they know is missing, or before a step that is costly or hard to undo.',
    onSecret
      ? 'Do not ask what you can look up or safely assume, and ask for a password or a key only with "secret": true.'
      : 'Do not ask what you can look up or safely assume, and never ask for passwords or keys.',
    'They may not see this conversation, so make the question stand alone, and say in "context" why you ask.',
    'Offer options where you can: picking is quicker than typing.',
    'Only the status "answered" carries a decision. Any other status means that nothing was chosen or approved.',
    ...(discuss ? [howToReply] : []),
  ].join(' ');
}

/**
 * The `ask_user` tool. `agent` is an agent client, or the task in a handler.
 *
 * @example
 * const tool = createAskUserTool(agent); // Give the model its name, description and inputSchema.
 * const { status, message } = await tool.execute({ question: 'Deploy now?', options: ['Yes', 'No'] });
 */
export function createAskUserTool(
  agent: ToolAgent,
  options: AskUserToolOptions = {},
): ResumableTool<'ask_user', AskUserResult> {
  checkOptions(options, knownAskUserOptions);
  const {
    description = describeAskUser(options),
    limitKeywords = true,
    rich,
    onSecret,
    discuss = true,
    allowFiles,
    ...settings
  } = options;
  checkSettings(agent, options);
  const schema = questionSchema(options);
  return {
    name: 'ask_user',
    description,
    inputSchema: limitKeywords ? schema : withoutLimitKeywords(schema),
    execute: resumable(agent, (asker, input, { key, topic, signal, toolCallId, conversation }) => {
      const given = { ...settings, signal, toolCallId: storableCallId(toolCallId) };
      const listener = listenerOf(conversation, settings);
      const ask: Ask<{ id: string }> = (question, ownKey) =>
        asker.askUser(allowFiles ? allowingFiles(question) : question, {
          ...given,
          ...(discuss && listening(agent, question, listener)),
          key: ownKey,
          topic: ownKey === key ? topic : undefined,
        });

      async function replyAndWait(reply: ModelReply): Promise<AskUserResult | Pending> {
        const question = await ownQuestion(agent, reply, { ...given, listener });
        // A task that is delivered again may repeat the call, when another message waits.
        await sendReply(agent, question, reply, key ?? (isTask(agent) ? contentHash([toolCallId, reply]) : undefined));
        const answer = await asker.askUser(contentOf(question), { ...given, key: question.key });
        return isPending(answer) ? withWordsBack(answer) : answered(question, answer, rich);
      }

      function carryOut(): Promise<AskUserResult | Pending> {
        const reply = repairReply(input);
        if (reply) return replyAndWait(reply);
        return askOneByOne(stepsOf(input, { rich, onSecret }), ask, { key, signal, rich, onSecret });
      }
      return resultOf(carryOut, unanswered, signal);
    }),
  };
}

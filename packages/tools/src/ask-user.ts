import { checkOptions, type Known } from '@askuser/core';
import type { Posted } from './advance.ts';
import { resumable } from './pending.ts';
import { resultOf, unanswered } from './results.ts';
import { questionSchema, withoutLimitKeywords } from './schemas.ts';
import { checkSettings, knownAskSettings } from './settings.ts';
import { type Ask, askOneByOne } from './steps/one-by-one.ts';
import { stepsOf } from './steps/plan.ts';
import { storableCallId } from './tool-call-id.ts';
import type { AskUserResult, AskUserToolOptions, ResumableTool, ToolAgent } from './types.ts';

export const knownAskUserOptions: Known<AskUserToolOptions> = {
  ...knownAskSettings,
  description: 1,
  limitKeywords: 1,
  rich: 1,
  onSecret: 1,
};

export function describeAskUser({ rich, onSecret }: Pick<AskUserToolOptions, 'rich' | 'onSecret'> = {}): string {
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
  const { description = describeAskUser(options), limitKeywords = true, rich, onSecret, ...settings } = options;
  checkSettings(agent, options);
  const schema = questionSchema(options);
  return {
    name: 'ask_user',
    description,
    inputSchema: limitKeywords ? schema : withoutLimitKeywords(schema),
    execute: resumable(agent, (asker, input, { key, topic, signal, toolCallId }) => {
      const given = { ...settings, signal, toolCallId: storableCallId(toolCallId) };
      const ask: Ask<Posted> = (question, ownKey) =>
        asker.askUser(question, { ...given, key: ownKey, topic: ownKey === key ? topic : undefined });
      const askAll = () => askOneByOne(stepsOf(input, { rich, onSecret }), ask, { key, signal, rich, onSecret });
      return resultOf(askAll, unanswered, signal);
    }),
  };
}

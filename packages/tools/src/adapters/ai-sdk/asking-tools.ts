// `ask_user` and a form's tool, as `suspend` sees them.
import { contentOf, isAskUserError, isSameJson, rejoin, type Watching } from '@askuser/core';
import { createFormTool, partsOf } from '../../ask-form.ts';
import { createAskUserTool } from '../../ask-user.ts';
import { repairReply } from '../../repair/reply.ts';
import { stepsOf } from '../../steps/plan.ts';
import type { AskUserToolOptions, FormToolOptions } from '../../types.ts';
import type { AskingTool } from './suspended-asking.ts';

export function askingUser(options: AskUserToolOptions): AskingTool {
  return {
    settings: options,
    with: (agent, settings) => createAskUserTool(agent, { ...options, ...settings }),
    callOf: (input) => ({
      request: { ask: input },
      asks: (question) =>
        (ifValid(() => stepsOf(input, options)) ?? []).some((own) =>
          isSameJson(contentOf(own.question), { ...contentOf(question), sealTo: undefined }),
        ),
    }),
    afterReply(input) {
      const reply = ifValid(() => repairReply(input));
      return reply && { replyTo: reply.replyTo };
    },
  };
}

/** A later request makes the tool anew, and its context or a date's bound may then differ. */
const rejoining: Watching = { [rejoin]: true };

export function askingForm(options: FormToolOptions): AskingTool {
  return {
    settings: partsOf(options).settings,
    with: (agent, settings) => createFormTool(agent, { ...options, ...settings, ...rejoining }),
    // No form was ever stored under its position, which is all that `asks` is for.
    callOf: (input) => ({ request: { form: options.question, input }, asks: () => false }),
  };
}

function ifValid<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!isAskUserError(error, 'invalid')) throw error;
    return undefined;
  }
}

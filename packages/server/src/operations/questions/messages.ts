import { checkFilledText, type Issue, LIMITS, messageRules as rules, throwIfInvalid } from '@askuser/core';
import * as z from 'zod';
import { agent, id, key, text, user } from '../fields.ts';
import { runById } from '../items.ts';
import { operation } from '../operation.ts';
import { asQuestion } from '../results/presenters.ts';

const message = text(LIMITS.message, 'The message.');

// An operation for each role, so that where names are taken on trust, an agent's words cannot pass for a person's by mistake.
export const messageOperations = {
  'questions.sendMessage': operation({
    roles: ['agent'],
    input: z.strictObject({
      id,
      text: message.meta({ description: 'The message. With replyTo it may be left out.' }).optional(),
      replyTo: z
        .int()
        .min(0)
        .meta({ description: 'The index of the message that it answers. If that has been answered, nothing is sent.' })
        .optional(),
      aside: z.boolean().meta({ description: 'It answers no message. By default it answers all so far.' }).optional(),
      key,
      agent,
    }),
    run(call, input) {
      requireText(input.text);
      return runById(call, 'question', input.id, (question, state) => rules.sendAsAgent(question, input, state.now));
    },
    presenter: asQuestion,
    procedure: 'mutation',
    routes: [
      { request: 'POST /questions/{id}/messages', name: 'sendMessage', summary: 'Send a message about your question' },
    ],
  }),

  'questions.sendMessageAsUser': operation({
    roles: ['user'],
    allowsLink: true,
    input: z.strictObject({ id, text: message, key, user }),
    run(call, { id, text, key }) {
      requireText(text);
      return runById(call, 'question', id, (question, state) =>
        rules.sendAsUser(question, { by: call.actor, text, key }, state.now),
      );
    },
    presenter: asQuestion,
    procedure: 'mutation',
    routes: [
      {
        request: 'POST /questions/{id}/messages/mine',
        name: 'sendOwnMessage',
        summary: 'As a person, send the agent a message, which answers nothing',
      },
    ],
  }),
};

function requireText(given: string | undefined): void {
  const issues: Issue[] = [];
  checkFilledText(issues, 'text', given, LIMITS.message);
  throwIfInvalid(issues);
}

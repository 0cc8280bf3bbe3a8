// A person may write to the model in place of answering its question. The model replies by that question's id.
import type { AgentClient, AskOptions, Question, RunningTask } from '@askuser/client';
import {
  contentHash,
  hasSecrets,
  isAskUserError,
  isShared,
  LIMITS,
  type QuestionInput,
  unansweredOf,
} from '@askuser/core';
import { isAgentClient, isTask } from './asker.ts';
import { refuse } from './repair/fields.ts';
import type { ModelReply } from './repair/reply.ts';
import type { ToolAgent } from './types.ts';

export const howToReply =
  'If the status is "asked_back", the person wrote to you in place of answering: call it again with "replyTo" and "reply".';

/** Whose questions a model may reply to. One agent asks for many people and conversations, and asks for approvals too. */
export function listenerOf(conversation: unknown, { user, users, group, workflow }: AskOptions = {}): string {
  return `ask_user.${contentHash([conversation, user, users, group, workflow])}`;
}

/** The options that let a person ask back. Not about a secret, which they might then write to the model. */
export function listening(agent: ToolAgent, question: QuestionInput, listener: string): AskOptions {
  return (isAgentClient(agent) || isTask(agent)) && !hasSecrets(question) ? { discuss: true, listener } : {};
}

/** The question that a model's `replyTo` names. Throws `invalid` unless its own calls asked it. */
export async function ownQuestion(
  agent: ToolAgent,
  { replyTo }: ModelReply,
  { listener, user, workflow, signal }: AskOptions,
): Promise<Question> {
  async function ofClient({ questions }: AgentClient): Promise<Question> {
    const { key, ...asked } = await questions.get(replyTo, { signal });
    // A key is looked up under the client's own user and workflow, where the tool names none.
    return questions.get({ key, user, workflow, shared: isShared(asked) }, { signal });
  }

  async function find(): Promise<Question | undefined> {
    if (replyTo.length > LIMITS.key) return undefined;
    if (isAgentClient(agent)) return ofClient(agent);
    return isTask(agent) ? (await (agent as RunningTask).questions()).find(({ id }) => id === replyTo) : undefined;
  }

  const question = await find().catch((error: unknown) => {
    if (!isAskUserError(error, 'not_found') && !isAskUserError(error, 'key_conflict')) throw error;
  });
  if (question?.id === replyTo && question.listener === listener) return question;
  return refuse('replyTo', 'must be the id of an "asked_back" result of yours. Leave it empty to ask a new question.');
}

/** It answers the oldest message that waits, which is the one that the model was shown. `key` makes a repeat harmless. */
export async function sendReply(
  agent: ToolAgent,
  question: Question,
  { reply }: ModelReply,
  key: string | undefined,
): Promise<void> {
  const [message] = unansweredOf(question);
  if (reply === undefined || !message) return;
  const sender = isAgentClient(agent) ? agent.questions : (agent as RunningTask);
  await sender.sendMessage(question.id, reply, { replyTo: message.index, key }).catch((error: unknown) => {
    // The wait that follows gives the ending.
    if (!isAskUserError(error, 'already_settled') && !isAskUserError(error, 'expired')) throw error;
  });
}

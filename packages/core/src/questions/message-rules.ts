// The rules for sending a message. They write a question's messages and its deadline, and nothing else of it.
import { invalid } from '../errors.ts';
import { contentHash } from '../input/content-keys.ts';
import { issueAt, LIMITS } from '../limits.ts';
import { type Actor, type Decision, refuse, unchanged, write } from '../rule.ts';
import { revise, tooLate } from './endings.ts';
import { type QuestionMessage, roomForMessages } from './messages.ts';
import { extendedDeadline, needsName, notAsked, wasAsked } from './rules.ts';
import type { QuestionRecord } from './types.ts';

type MessageDecision = Decision<QuestionRecord, QuestionRecord>;

export interface AgentMessage {
  /** A reply may have none. The person's message then counts as dealt with. */
  text?: string | undefined;
  key?: string | undefined;
  /** The index of the person's message that it answers, with those before it. By default it answers all. */
  replyTo?: number | undefined;
  /** It answers none. */
  aside?: boolean | undefined;
}

export function sendAsUser(
  question: QuestionRecord,
  { by, text, key }: { by: Actor; text: string; key?: string | undefined },
  now: number,
): MessageDecision {
  if (!wasAsked(by, question)) return notAsked(by, question);
  if (question.users && by.isAnyone) return needsName();
  if (!question.discuss) {
    const message = 'The agent takes no messages about this. To take them, it asks with onMessage, or discuss: true.';
    return refuse('forbidden', message);
  }
  const message = { from: 'user', by: by.isAnyone ? question.user : by.name, at: now, text } as const;
  return add(question, message, key, { expiresAt: extendedDeadline(question, now) });
}

export function sendAsAgent(
  question: QuestionRecord,
  { text, key, replyTo, aside }: AgentMessage,
  now: number,
): MessageDecision {
  const { agent, messages = [], repliedTo: before = 0 } = question;
  if (replyTo !== undefined) {
    if (messages[replyTo]?.from !== 'user')
      return { refusal: invalid([issueAt('replyTo', "must be the index of a person's message in messages.")]) };
    // A repeat, or the reply of another process that heard the same message.
    if (replyTo < before) return unchanged(question);
  }
  const repliedTo = replyTo !== undefined ? replyTo + 1 : aside ? before : messages.length;
  const change = repliedTo > before ? { repliedTo } : {};
  if (text !== undefined) return add(question, { from: 'agent', by: agent, at: now, text }, key, change);
  if (replyTo === undefined) return { refusal: invalid([issueAt('text', 'is required.')]) };
  return question.status === 'pending' ? write(revise(question, change)) : tooLate(question);
}

function add(
  question: QuestionRecord,
  message: QuestionMessage<number>,
  key: string | undefined,
  change: Partial<Pick<QuestionRecord, 'expiresAt' | 'repliedTo'>>,
): MessageDecision {
  const { messages = [], messageKeys = [] } = question;
  const mark = key === undefined ? '' : contentHash([message.from, message.by, key]);
  const earlier = mark ? messages[messageKeys.indexOf(mark)] : undefined;
  if (earlier?.text === message.text) return unchanged(question);
  if (earlier)
    return refuse('key_conflict', `The key ${JSON.stringify(key)} already names a different message.`, { key });
  if (question.status !== 'pending') return tooLate(question);
  const added = revise(question, { ...change, messages: [...messages, message], messageKeys: [...messageKeys, mark] });
  if (roomForMessages(added) >= 0) return write(added);
  const problem = `This question takes no more messages: it has room for ${LIMITS.messages}, with the replies that are owed.`;
  return refuse('quota_exceeded', problem);
}

// Ties questions to the model's call that asked them. Calls with the same run, id, tool and input are twins: they share a
// topic, each has a key of its own, and the newest counts. No other message has a say, since apps trim and edit those.
import type { AgentClient, AskOptions, Question } from '@askuser/client';
import { canonicalJson, contentHash, isAskUserError, newKey } from '@askuser/core';
import { digestOf } from '../../digest.ts';
import { storableCallId } from '../../tool-call-id.ts';

export interface AskingCall {
  readonly runId: string;
  readonly toolCallId: string;
  /** Stands for the tool and its input, as JSON. */
  readonly request: unknown;
  /** Whom the tool asks, and in which workflow. */
  readonly place: Pick<AskOptions, 'user' | 'workflow'> & { readonly shared: boolean };
  /** Whether this tool, given this input, asks this very thing. */
  asks(question: Question): boolean;
}

/** Topics are stored, so this must not change. */
export function topicOf({ runId, toolCallId, request }: AskingCall): Promise<string> {
  return digestOf(canonicalJson([runId, toolCallId, request]));
}

/**
 * What a new call posts its question with. The server then cancels a twin's question that has the topic. Cancelled here
 * are those that have none: a twin's later questions, and one that was stored under its position.
 */
export async function startCall(agent: AgentClient, call: AskingCall): Promise<{ key: string; topic: string }> {
  const topic = await topicOf(call);
  const { user, workflow, shared } = call.place;
  const toolCallId = storableCallId(call.toolCallId);
  const { items } = await agent.questions.list({
    status: 'pending',
    user: shared ? undefined : user,
    workflow,
    toolCallId,
  });
  const left = items.filter((question) => {
    const [first = '', later] = question.key.split(/#(?=\d+$)/);
    if (first.startsWith(topic)) return later !== undefined;
    return first === keyAt(call, Number.parseInt(first.slice(call.runId.length + 1), 10)) && call.asks(question);
  });
  await Promise.all(left.map(({ id }) => agent.questions.cancel(id)));
  return { key: `${topic}.${newKey()}`, topic };
}

/** The first question of the call's newest twin. `position` is that of the call's message. */
export async function findQuestion(
  agent: AgentClient,
  call: AskingCall,
  position: number,
  signal: AbortSignal | undefined,
): Promise<Question | undefined> {
  const { user, workflow, shared } = call.place;
  const where = shared ? { shared, workflow } : { user, workflow };
  const get: Get = (which) =>
    agent.questions.get({ ...which, ...where }, { signal }).catch((error: unknown) => {
      if (!isAskUserError(error, 'not_found')) throw error;
      return undefined;
    });
  return (await get({ topic: await topicOf(call) })) ?? findByPosition(get, call, position);
}

type Get = (which: { topic: string } | { keys: string[] }) => Promise<Question | undefined>;

const keysInRead = 1_000;

/**
 * Release 0.1 stored a call's question under its message's position. Earlier messages may have gone since, so this tries
 * every position up to a thousand or more past the present one. That costs the same however long the history is.
 */
async function findByPosition(get: Get, call: AskingCall, position: number): Promise<Question | undefined> {
  const found: Question[] = [];
  for (let from = 0; from < position + keysInRead; from += keysInRead) {
    let keys = Array.from({ length: keysInRead }, (_, index) => keyAt(call, from + index));
    let question = await get({ keys });
    while (question && !call.asks(question)) {
      const other = question.key;
      keys = keys.filter((key) => key !== other);
      question = await get({ keys });
    }
    if (question) found.push(question);
  }
  return found.sort((a, b) => (a.id < b.id ? 1 : -1))[0];
}

/** As it is stored. An id with a colon is hashed, or it could pass for part of another run's. */
function keyAt({ runId, toolCallId }: AskingCall, position: number): string {
  return `${runId}:${position}:${/^[\w.-]{1,64}$/.test(toolCallId) ? toolCallId : `~${contentHash(toolCallId)}`}`;
}

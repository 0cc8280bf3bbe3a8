// How a test waits for what an agent says without asking: a notice, or its reply to a message.
import type { UserClient, UserState } from '@askuser/client';
import { AskUserError, type Question } from '@askuser/core';

/** Sends the person's message, and resolves with the reply. Undefined if the agent dealt with it in silence. */
export async function askBack(client: UserClient, id: string, text: string): Promise<string | undefined> {
  const { messages: { length: count } = [] } = await client.sendMessage(id, text);
  const hasReplied = ({ repliedTo = 0 }: Question): boolean => repliedTo >= count;
  const seen = await whenState(client, ({ pending, responded = [] }) => {
    const question = [...pending, ...responded].find((each) => each.id === id);
    return !question || hasReplied(question) ? { question } : undefined;
  });
  const question = seen.question ?? (await client.getQuestion(id));
  if (!hasReplied(question))
    throw new AskUserError('already_settled', `The question was ${question.status} before the agent replied.`);
  return question.messages?.slice(count).findLast(({ from }) => from === 'agent')?.text;
}

/** The oldest open notice that is not in `taken`, to which it is added. */
export function takeNotice(client: UserClient, taken: Set<string>): Promise<Question> {
  return whenState(client, ({ notices }) => {
    const notice = notices.find(({ id }) => !taken.has(id));
    if (notice) taken.add(notice.id);
    return notice;
  });
}

/** Resolves with the first thing that `find` gives. A kit's client goes offline only when it is closed. */
function whenState<Found>(client: UserClient, find: (state: UserState) => Found | undefined): Promise<Found> {
  let stop: (() => void) | undefined;
  let isOver = false;
  return new Promise<Found>((resolve, reject) => {
    stop = client.subscribe((state) => {
      if (isOver || state.connection === 'connecting') return;
      const found = find(state);
      isOver = found !== undefined || state.connection !== 'open';
      if (found !== undefined) resolve(found);
      else if (isOver)
        reject(new AskUserError('unavailable', 'The test kit was closed while a test waited for the agent.'));
    });
  }).finally(() => stop?.());
}

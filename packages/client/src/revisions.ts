import { merged, type UserFeedEvent, type WireQuestion, type WireTask, withTaskText } from '@askuser/core';

/** The shared questions and the tasks that a feed has sent as open, by id, as it last sent them. */
export type Sent = Map<string, WireQuestion | WireTask>;

/** Fills in what an event leaves out because the feed has sent it before, and notes what it sends. */
export function withRevisions(sent: Sent, event: UserFeedEvent): UserFeedEvent {
  const { snapshot, questions = [], revisions = [] } = event;
  if (snapshot) sent.clear();
  for (const { isUnedited, ...progress } of revisions) {
    const earlier = sent.get(progress.id) as WireQuestion & { action: { input: unknown } };
    questions.push({
      ...earlier,
      ...progress,
      responses: [...(earlier.responses ?? []), ...(progress.responses ?? [])],
      ...(progress.messages && { messages: [...(earlier.messages ?? []), ...progress.messages] }),
      ...(isUnedited && { answer: { ...progress.answer, input: earlier.action.input } }),
    } as WireQuestion);
  }
  const tasks = (event.tasks ?? []).map((task) => withTaskText(task, (sent.get(task.id) as WireTask) ?? task));
  for (const item of [...questions.filter(({ users }) => users), ...tasks])
    item.settledAt === undefined ? sent.set(item.id, item) : sent.delete(item.id);
  return merged(event, { questions, tasks });
}

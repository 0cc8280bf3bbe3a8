import { type QuestionRecord, toWireQuestion, type UserFeedEvent } from '@askuser/core';
import { asItIs, endingOf, runById } from '../operations/items.ts';
import type { Call } from '../operations/operation.ts';
import type { Content, Feed } from './feed.ts';
import { SentShared } from './sent-shared.ts';
import type { UserFeedOptions } from './user-feed.ts';

const noInterest = { scopes: [], prefixes: [], audiences: [] };

/**
 * A user's feed as a link gets it: that one question, also once it has ended. It is not among the user's audience, so
 * an open link does not count as someone watching for new questions.
 */
export function linkFeed(call: Call, question: QuestionRecord, { revisions }: UserFeedOptions): Feed<UserFeedEvent> {
  const sentShared = new SentShared();

  async function read(): Promise<Content<UserFeedEvent>> {
    const latest: QuestionRecord = await runById(call, 'question', question.id, asItIs);
    const revision = revisions && latest.users ? sentShared.revisionOf(latest) : undefined;
    const isNews = sentShared.send(latest);
    if (!revision) return { questions: [toWireQuestion(latest)], tasks: [] };
    return { questions: [], revisions: isNews ? [revision] : [], tasks: [] };
  }

  return {
    lane: call.lane,
    ...(endingOf(question)?.interest ?? noInterest),
    changes: (changed) => (changed.some(({ id }) => id === question.id) ? read() : undefined),
    async *snapshot() {
      sentShared.clear();
      yield { snapshot: true, ...(await read()) };
    },
  };
}

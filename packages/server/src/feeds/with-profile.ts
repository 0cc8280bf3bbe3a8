import type { UserFeedEvent } from '@askuser/core';
import type { Actor } from '../access/access.ts';
import type { Profiles } from '../profiles/profiles.ts';
import type { Content, Feed } from './feed.ts';

type Piece = Content<UserFeedEvent>;

/** Adds the reader's profile to each snapshot, so that a page draws its first question in their language. */
export function withProfile(
  feed: Feed<UserFeedEvent>,
  { tenant, name }: Actor,
  profiles: Profiles | undefined,
): Feed<UserFeedEvent> {
  if (!profiles) return feed;
  const added = async function* (pieces: AsyncIterable<Piece> | Iterable<Piece>): AsyncGenerator<Piece> {
    const profile = await profiles.of({ tenant, user: name });
    for await (const piece of pieces) yield piece.snapshot ? { ...piece, profile } : piece;
  };
  return { ...feed, snapshot: () => added(feed.snapshot()) };
}

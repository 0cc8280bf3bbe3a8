import type { Question } from '@askuser/client';
import { loadDraft } from '../../controller/drafts.ts';
import { isWide } from './focus.ts';
import type { Inbox } from './state/inbox.ts';
import { byUrgency, narrowed, pageOf } from './state/lists.ts';
import { addressOf, openId, type Place, withOpen } from './state/place.ts';

/** The open question, if it has been pending while it was open, and the last arrival at that time. */
let watched: { id: string; user: string; arrival: Question | undefined } | undefined;

/** Opens a waiting question where the person would do so next. None ever takes the place of one that can be answered. */
export function moveOn(inbox: Inbox, place: Place): Place {
  const next = nextPlace(inbox, place);
  const { question = '' } = next;
  const live = inbox.live(question);
  if (live) watched = { id: question, user: live.user, arrival: inbox.arrival };
  else if (watched?.id !== question) watched = undefined;
  // Back passes over such a move.
  if (next !== place) history.replaceState(null, '', addressOf(next));
  return next;
}

function nextPlace(inbox: Inbox, place: Place): Place {
  const { question = '' } = place;
  const wasAnswered = inbox.takeResponded().includes(question);
  if (place.view !== 'waiting') return place;
  const waiting = (): Question[] => narrowed(byUrgency(inbox.client.getState().pending), place);
  if (wasAnswered) return { ...withOpen(place, waiting()[0]), page: undefined };
  // One that ended by itself stays until another comes, so that the person can see how it ended.
  const hasLapsed =
    watched?.id === question && !inbox.live(question) && watched.arrival !== inbox.arrival && !loadDraft(watched);
  if (!isWide() || (openId(place) && !hasLapsed)) return place;
  const [first] = pageOf(waiting(), place);
  return first ? withOpen(place, first) : place;
}

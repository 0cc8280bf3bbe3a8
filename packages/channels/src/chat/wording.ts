// What a message says about a question, around the agent's own text.
import { DEFAULT_NAME, type Question } from '@askuser/core';
import { outcomeOf, standingOf } from '@askuser/core/present';
import type { Words } from '../labels/words.ts';
import { fill, type Line, named, say } from './line.ts';

export function headingOf({ agent, workflow, type }: Question, words: Words): Line {
  const heading = say(type === 'approval' ? words.asksApproval : words.asks, { agent: named(agent) });
  return workflow === DEFAULT_NAME ? heading : say(words.inWorkflow, { heading, workflow: named(workflow) });
}

/** Until when it is open and who else was asked, or how it ended. Then the responses that did not end it. */
export function statusOf(question: Question, words: Words, isPrivate = true, followsResponses = true): Line[] {
  const { others, approvals, skippers } = standingOf(question);
  const isPending = question.status === 'pending';
  const reader = isPrivate ? question.user : undefined;
  const lines = [
    isPending ? say(words.openUntil, { time: { time: question.expiresAt } }) : endingOf(question, words, isPrivate),
  ];
  if (isPending && others.length > 0)
    lines.push(say(words.alsoAsked, { people: named(...others.map((user) => nameOf(user, words))) }));
  if (approvals) {
    const { by, quorum } = approvals;
    const soFar = followsResponses ? words.approvedSoFar : words.approvedAtLeast;
    const label = by.length === 0 ? words.needsApprovals : isPending ? soFar : words.approvedUntilThen;
    lines.push(say(label, { count: by.length, quorum, people: peopleOf(by, reader, words) }));
  }
  if (skippers.length > 0) lines.push(say(words.skippedBy, { people: peopleOf(skippers, reader, words) }));
  if (isPending && !followsResponses) lines.push([words.inboxHasLatest]);
  return lines;
}

const decisions = ['answered', 'approved', 'granted', 'denied', 'skipped'] as const;

/** In a group, the question's person is not the only reader, and so is not "you". */
export function endingOf(question: Question, words: Words, isPrivate = true): Line {
  const outcome = outcomeOf(question);
  if (outcome === 'cancelled') return [words.cancelled];
  if (outcome === 'expired') return [question.type === 'approval' ? words.approvalExpired : words.expired];
  const decided = decisions.find((each) => each === outcome);
  if (!decided) return [words.ended];
  const { ending } = standingOf(question);
  if (!ending) return [words[decided], '.'];
  const taken = ending.by.map((name) => wayOf(question.responses.findLast(({ by }) => by === name)?.via, words));
  const way = joinedByAnd([...new Set(taken)], words);
  const people = peopleOf(ending.by, isPrivate ? question.user : undefined, words);
  return [...say(words.decidedBy, { decision: words[decided], people }), way ? `, ${way}.` : '.'];
}

export function nameOf(user: string, { displayNames }: Words): string {
  return displayNames?.get(user) ?? user;
}

/** Leaves out those that are empty. */
export function joinedByAnd(all: readonly string[], words: Words): string {
  return all.filter(Boolean).reduce((first, second) => (first ? fill(words.both, { first, second }) : second), '');
}

function peopleOf(users: readonly string[], reader: string | undefined, words: Words): Line {
  const others = users.filter((user) => user !== reader).map((user) => nameOf(user, words));
  const name = named(...others);
  // "Approved by default" would read as if nobody had decided.
  const rest = others[0] === DEFAULT_NAME ? say(words.theUser, { name }) : [name];
  if (others.length === users.length) return rest;
  return others.length > 0 ? say(words.both, { first: words.you, second: rest }) : [words.you];
}

/** Any other way is the name that the server's operator gave a channel. */
function wayOf(via: string | undefined, words: Words): string {
  const ways = new Map([
    ['client', words.viaApp],
    ['rest', words.viaApi],
    ['link', words.viaLink],
    ['telegram', fill(words.viaChat, { name: 'Telegram' })],
    ['slack', fill(words.viaChat, { name: 'Slack' })],
    // The ending's own words say so.
    ['grant', ''],
  ]);
  return via ? (ways.get(via) ?? fill(words.viaOther, { name: via })) : '';
}

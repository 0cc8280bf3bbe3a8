// What a message says about a question, around the agent's own text.
import { awaitsReply, DEFAULT_NAME, hasResponded, isWatcher, LIMITS, type Question } from '@askuser/core';
import { type Outcome, outcomeOf, standingOf } from '@askuser/core/present';
import { nameOf, type Words } from '../labels/words.ts';
import { assumptionIn } from './content.ts';
import { fill, type Line, named, say } from './line.ts';

/** Only a group has more, and its names would crowd the question out. */
const MOST_NAMED = LIMITS.team;

export function headingOf({ agent, workflow, type, erased }: Question, words: Words): Line {
  const heading = say(type === 'approval' ? words.asksApproval : type === 'notice' ? words.says : words.asks, {
    agent: named(agent),
  });
  return workflow === DEFAULT_NAME || erased === 'all'
    ? heading
    : say(words.inWorkflow, { heading, workflow: named(workflow) });
}

/** Why a pending question has come again, or why it has no buttons. It goes first, where a notification shows it. */
export function alertsOf(question: Question, words: Words): Line[] {
  const { status, editedBy, reminded } = question;
  if (status !== 'pending' || hasResponded(question)) return [];
  if (isWatcher(question)) return [[words.onlyWatching]];
  return [
    ...(reminded ? [[words.reminder]] : []),
    ...(editedBy === undefined ? [] : [say(words.inputChanged, { people: peopleOf([editedBy], undefined, words) })]),
  ];
}

/** Until when it is open and who else was asked, or how it ended. Then the responses that did not end it. */
export function statusOf(question: Question, words: Words, isPrivate = true, followsResponses = true): Line[] {
  if (question.type === 'notice')
    return question.status === 'pending' || !question.reply ? [] : [endingOf(question, words, isPrivate)];
  const { others, approvals, skippers } = standingOf(question);
  const isPending = question.status === 'pending';
  const reader = isPrivate ? question.user : undefined;
  const lines = isPending ? deadlineOf(question, words) : [endingOf(question, words, isPrivate)];
  if (isPending && others.length > MOST_NAMED) lines.push(say(words.othersAsked, { count: others.length }));
  else if (isPending && others.length > 0)
    lines.push(say(words.alsoAsked, { people: named(...others.map((user) => nameOf(user, words))) }));
  if (approvals) {
    const { by, quorum } = approvals;
    const soFar = followsResponses ? words.approvedSoFar : words.approvedAtLeast;
    const label = by.length === 0 ? words.needsApprovals : isPending ? soFar : words.approvedUntilThen;
    lines.push(say(label, { count: by.length, quorum, people: peopleOf(by, reader, words) }));
  }
  if (skippers.length > 0) lines.push(say(words.skippedBy, { people: peopleOf(skippers, reader, words) }));
  if (awaitsReply(question)) lines.push([words.awaitsReply]);
  if (isPending && !followsResponses) lines.push([words.inboxHasLatest]);
  return lines;
}

export function deadlineOf(question: Question, words: Words): Line[] {
  const answer = assumptionIn(question, words)?.inLine;
  return [
    say(words.openUntil, { time: { time: question.expiresAt } }),
    ...(answer ? [say(words.willAssume, { answer })] : []),
  ];
}

function decisionOf(question: Question, words: Words): string | undefined {
  const { answered, approved, granted, denied, skipped, replied, dismissed } = words;
  const decisions: Partial<Record<Outcome, string>> =
    question.type === 'notice'
      ? { answered: replied, skipped: dismissed }
      : { answered, approved, granted, denied, skipped };
  return decisions[outcomeOf(question)];
}

/** In a group, the question's person is not the only reader, and so is not "you". */
export function endingOf(question: Question, words: Words, isPrivate = true): Line {
  const outcome = outcomeOf(question);
  const decision = decisionOf(question, words);
  if (question.type === 'notice' && !decision) return [words.takesNoMoreReply];
  if (outcome === 'assumed')
    return say(words.assumed, { answer: assumptionIn(question, words)?.inLine ?? words.itsAssumption });
  if (outcome === 'unknown') return [words.noLongerAsked];
  if (outcome === 'cancelled') return [words.cancelled];
  if (outcome === 'expired') return [question.type === 'approval' ? words.approvalExpired : words.expired];
  if (!decision) return [words.ended];
  const { ending } = standingOf(question);
  if (!ending) return [decision, '.'];
  const taken = ending.by.map((name) => wayOf(question.responses.findLast(({ by }) => by === name)?.via, words));
  const way = joinedByAnd([...new Set(taken)], words);
  const people = peopleOf(ending.by, isPrivate ? question.user : undefined, words);
  return [...say(words.decidedBy, { decision, people }), way ? `, ${way}.` : '.'];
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

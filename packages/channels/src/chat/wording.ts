// What a message says about a question, around the agent's own text.
import { DEFAULT_NAME, type Question } from '@askuser/core';
import { outcomeOf, standingOf } from '@askuser/core/present';
import { type Line, named } from './line.ts';

export function headingOf({ agent, workflow, type }: Question): Line {
  const asks = [named(agent), type === 'approval' ? ' asks for approval' : ' asks'];
  return workflow === DEFAULT_NAME ? asks : [...asks, ' in ', named(workflow)];
}

/** Until when it is open and who else was asked, or how it ended. Then the responses that did not end it. */
export function statusOf(question: Question, isPrivate = true, followsResponses = true): Line[] {
  const { others, approvals, skippers } = standingOf(question);
  const isPending = question.status === 'pending';
  const reader = isPrivate ? question.user : undefined;
  const lines: Line[] = [
    isPending ? ['Open until ', { time: question.expiresAt }, '.'] : endingOf(question, isPrivate),
  ];
  if (isPending && others.length > 0) lines.push(['Also asked: ', named(...others), '.']);
  if (approvals) {
    const { by, quorum } = approvals;
    const lead = isPending ? `Approved so far by${followsResponses ? '' : ' at least'}` : 'Until then, approved by';
    lines.push(
      by.length > 0
        ? [`${lead} ${by.length} of ${quorum}: `, ...peopleOf(by, reader), '.']
        : [`It needs ${quorum} approvals.`],
    );
  }
  if (skippers.length > 0) lines.push(['Skipped by ', ...peopleOf(skippers, reader), '.']);
  if (isPending && !followsResponses) lines.push(['The inbox has the latest responses.']);
  return lines;
}

const decisions: Record<string, string> = {
  answered: '✅ Answered',
  approved: '✅ Approved',
  granted: '✅ Approved under a grant',
  denied: '⛔ Denied',
  skipped: '⏭ Skipped',
};

/** In a group, the question's person is not the only reader, and so is not "you". */
export function endingOf(question: Question, isPrivate = true): Line {
  const outcome = outcomeOf(question);
  if (outcome === 'cancelled') return ['🚫 Cancelled. No answer is needed.'];
  if (outcome === 'expired')
    return [question.type === 'approval' ? '⌛ Expired. It was not approved.' : '⌛ Expired. The agent got no answer.'];
  const decision = decisions[outcome];
  if (!decision) return ['This question has ended.'];
  const { ending } = standingOf(question);
  if (!ending) return [decision, '.'];
  const taken = ending.by.map((name) => wayOf(question.responses.findLast(({ by }) => by === name)?.via));
  const way = [...new Set(taken)].filter(Boolean).join(' and ');
  return [decision, ' by ', ...peopleOf(ending.by, isPrivate ? question.user : undefined), way ? `, ${way}.` : '.'];
}

function peopleOf(names: readonly string[], reader: string | undefined): Line {
  const others = names.filter((name) => name !== reader);
  // "Approved by default" would read as if nobody had decided.
  const rest = others[0] === DEFAULT_NAME ? ['the user ', named(...others)] : [named(...others)];
  if (others.length === names.length) return rest;
  return others.length > 0 ? ['you and ', ...rest] : ['you'];
}

const ways = new Map([
  ['client', 'in an app'],
  ['rest', 'by the API'],
  ['link', 'by a link'],
  ['telegram', 'in Telegram'],
  ['slack', 'in Slack'],
  // The ending's own words say so.
  ['grant', ''],
]);

/** Any other way is the name that the server's operator gave a channel. */
function wayOf(via: string | undefined): string | undefined {
  return via && (ways.get(via) ?? `through ${via}`);
}

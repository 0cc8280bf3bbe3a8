// What a message says about a question, around the agent's own text.
import { DEFAULT_NAME, type Question } from '@askuser/core';
import { outcomeOf, standingOf } from '@askuser/core/present';
import { type Line, named } from './line.ts';

export function headingOf({ agent, workflow, type }: Question): Line {
  const asks = [named(agent), type === 'approval' ? ' asks for approval' : ' asks'];
  return workflow === DEFAULT_NAME ? asks : [...asks, ' in ', named(workflow)];
}

/** While it is pending: until when, who else was asked, and the approvals so far. Then: how it ended, and by whom. */
export function statusOf(question: Question): Line[] {
  if (question.status !== 'pending') return [endingOf(question)];
  const { others, approvals, skippers } = standingOf(question);
  const lines: Line[] = [['Open until ', { time: question.expiresAt }, '.']];
  if (others.length > 0) lines.push(['Also asked: ', named(...others), '.']);
  if (approvals) {
    const { by, quorum } = approvals;
    lines.push(
      by.length > 0
        ? [`Approved so far by ${by.length} of ${quorum}: `, named(...by), '.']
        : [`It needs ${quorum} approvals.`],
    );
  }
  if (skippers.length > 0) lines.push(['Skipped by ', named(...skippers), '.']);
  return lines;
}

const decisions: Record<string, string> = {
  answered: '✅ Answered',
  approved: '✅ Approved',
  granted: '✅ Approved under a grant',
  denied: '⛔ Denied',
  skipped: '⏭ Skipped',
};

export function endingOf(question: Question): Line {
  const outcome = outcomeOf(question);
  if (outcome === 'cancelled') return ['🚫 Cancelled. No answer is needed.'];
  if (outcome === 'expired')
    return [question.type === 'approval' ? '⌛ Expired. It was not approved.' : '⌛ Expired. The agent got no answer.'];
  const decision = decisions[outcome];
  if (!decision) return ['This question has ended.'];
  const { ending } = standingOf(question);
  return ending ? [decision, ' by ', named(...ending.by), '.'] : [decision, '.'];
}

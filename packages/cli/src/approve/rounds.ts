// A key names one question for ever, and `approve --key` exits with 0 once for each approval. So the key stands for a series
// of questions, its rounds. Only the last round counts, and the next is asked once that one is used up or has ended undecided.
import type { AgentClient, Approval, ApprovalRequest, AskOptions, Question } from '@askuser/client/node';
import { cutToFit, isShared, LIMITS } from '@askuser/core';
import { withEnding } from '../derived-text.ts';
import { codeOf } from '../failure.ts';
import { tell } from '../output.ts';

type KeyedOptions = AskOptions & { key: string };

interface Round {
  /** From 1. */
  readonly number: number;
  /** When an approval with this key was last used, in ISO form. Its question keeps this in `metadata.askuserUsedAt`. */
  readonly usedAt?: string;
}

const undecided: Question['status'][] = ['expired', 'skipped', 'cancelled'];

/** Resolves only with an approval that this call has claimed, so no other run, here or elsewhere, gets the same one. */
export async function useApproval(
  agent: AgentClient,
  request: ApprovalRequest,
  options: KeyedOptions,
): Promise<Approval> {
  const ask = (round: Round): Promise<Approval> => askRound(agent, request, options, round);
  let round: Round = { number: 1 };
  for (;;) {
    const last = await lastRoundFrom(agent, options, round.number);
    if (last) round = last.round;
    if (last && undecided.includes(last.question.status)) {
      round = { ...round, number: round.number + 1 };
      continue;
    }

    // An approval that is already there is claimed first: once it is used, the key is free for another action.
    const isApproved = last?.question.answer?.approved === true;
    if (!isApproved && round.usedAt)
      tell(
        `The last approval with this key was used at ${round.usedAt}. Each serves one run, so this one needs its own.`,
      );
    const approval = isApproved ? undefined : await ask(round);
    const claim = await agent.claimApproval(approval?.id ?? (last?.question.id as string));
    if (claim.status === 'claimed') {
      try {
        options.signal?.throwIfAborted();
        // Asking again is refused unless the approval is for this very action.
        return approval ?? (await ask(round));
      } catch (error) {
        await claim.release();
        throw error;
      }
    }
    // Only another program stores a result, and then the server no longer says when it claimed.
    const usedAt = claim.status === 'running' ? claim.claimedAt : last?.question.settledAt;
    round = { number: round.number + 1, usedAt: usedAt?.toISOString().replace(/\.\d+/, '') };
  }
}

function askRound(
  agent: AgentClient,
  request: ApprovalRequest,
  options: KeyedOptions,
  { number, usedAt }: Round,
): Promise<Approval> {
  if (number === 1) return agent.askApproval(request, options);
  const note = usedAt && `An earlier approval with the same key was used at ${usedAt}, so this may be a repeat.`;
  const context = note ? cutToFit([note, request.context ?? []].flat().join('\n\n'), LIMITS.context) : request.context;
  return agent.askApproval(
    // With no grant, or a repeat would run with nobody having seen that it is one.
    { ...request, context, remember: undefined },
    { ...options, key: keyOf(options.key, number), metadata: { ...options.metadata, askuserUsedAt: usedAt } },
  );
}

function keyOf(key: string, number: number): string {
  return number === 1 ? key : withEnding(key, ` (askuser approve, round ${number})`, LIMITS.key);
}

/** Doubles its step until a round is missing, and then halves it: a thousand earlier rounds take twenty reads. */
async function lastRoundFrom(
  { questions }: AgentClient,
  options: KeyedOptions,
  first: number,
): Promise<{ round: Round; question: Question } | undefined> {
  let question: Question | undefined;
  let found = first - 1;
  let missing = Number.POSITIVE_INFINITY;
  for (let step = 1; found + 1 < missing; step *= 2) {
    const number = Number.isFinite(missing) ? Math.floor((found + missing) / 2) : first + step - 1;
    try {
      const which = { key: keyOf(options.key, number), shared: isShared(options) };
      question = await questions.get(which, { signal: options.signal });
      found = number;
    } catch (error) {
      if (codeOf(error) !== 'not_found') throw error;
      missing = number;
    }
  }
  return question && { question, round: { number: found, usedAt: question.metadata?.askuserUsedAt as string } };
}

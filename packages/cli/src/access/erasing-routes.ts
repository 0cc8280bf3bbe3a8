// How `askuser erase` and `askuser prune` reach the server. A gated agent has the local token too, and could hide what it did
// by erasing, or free the key of a denial by pruning. So that token alone is never enough.
import { AskUserError, checkFilledText, type Issue, invalidAt, LIMITS, newKey, throwIfInvalid } from '@askuser/core';
import type { LocalRoute } from '@askuser/server/local';
import type { Door } from './door.ts';
import type { OwnQuestion } from './owner.ts';
import { hasOwner } from './record.ts';
import { route } from './routes.ts';

type Body = Record<string, unknown>;

const warning = 'It cannot be undone. If that was not you, deny this: an agent may be trying to hide what it did.';

export function erasingRoutes(door: Door): LocalRoute[] {
  /** With no device to ask, a server that trusts local callers would have any program approve. */
  async function needsApproval(): Promise<boolean> {
    return door.mode === 'devices' || (door.mode === 'open' && hasOwner(await door.records.read()));
  }

  /** Resolves with whether anyone was asked. */
  async function requireLeave(
    { operatorToken }: Body,
    question: Pick<OwnQuestion, 'question' | 'context' | 'action' | 'about' | 'signal'>,
  ): Promise<boolean> {
    if (door.mode === 'tokens' && !(await door.isOperator(operatorToken))) {
      const remedy = 'Set ASKUSER_TOKEN_SECRET, or give its --data-dir.';
      throw new AskUserError('forbidden', `This server has signed tokens, so this needs their secret. ${remedy}`);
    }
    if (!(await needsApproval())) return false;
    const verdict = await door.askOwner({ ...question, workflow: 'erasing', waitMs: 10 * 60_000 });
    if (verdict === 'approved') return true;
    throw verdict === 'refused'
      ? new AskUserError('denied', 'That was refused, or the server stopped. Nothing has changed.')
      : new AskUserError('expired', 'Nobody approved that in time. Nothing has changed.');
  }

  async function erase(body: Body, { signal }: Request): Promise<object> {
    const field = body.about === undefined ? 'user' : 'about';
    const [tenant, name] = [nameIn(body, 'tenant'), nameIn(body, field)];
    const input = field === 'about' ? { tenant, about: name } : { tenant, user: name };
    const own = `erasure:${newKey()}`;
    const wasAsked = await requireLeave(body, {
      question: `Erase all that is ${field === 'about' ? 'about this subject' : "this person's"}?`,
      context: `Someone ran "askuser erase" on this machine. ${warning}`,
      action: { name: 'erase', input },
      // The approval names the subject, so it is erased too. One that is refused goes with a later erasure.
      about: field === 'about' ? [own, name] : undefined,
      signal,
    });
    if (wasAsked && field === 'about') await door.server.erase({ about: own });
    return door.server.erase(input);
  }

  async function prune(body: Body, { signal }: Request): Promise<object> {
    const tenant = nameIn(body, 'tenant');
    if (typeof body.before !== 'number') throw invalidAt('before', 'must be epoch milliseconds.');
    // Not what ends while the approval waits, nor the approval itself.
    const before = new Date(Math.max(0, Math.min(body.before, Date.now())));
    await requireLeave(body, {
      question: "Delete this tenant's history?",
      context: `Someone ran "askuser prune" on this machine. It also lets agents ask again what was denied. ${warning}`,
      action: { name: 'prune', input: { tenant, endedBefore: before.toISOString() } },
      signal,
    });
    return door.server.prune({ tenant, before });
  }

  return [
    route('erasing-guard', async () => ({ needsApproval: await needsApproval() })),
    route('erase', erase),
    route('prune', prune),
  ];
}

/** Checked before anyone is asked. */
function nameIn(body: Body, field: string): string {
  const name = body[field];
  if (typeof name !== 'string') throw invalidAt(field, 'must be a name.');
  const issues: Issue[] = [];
  checkFilledText(issues, `--${field}`, name, LIMITS.name);
  throwIfInvalid(issues);
  return name;
}

// Many operations to a call, in plain JSON: the form that askuser's own clients use.
import { type Batch, type BatchReply, type Identity, invalid, issueAt, toRefusal } from '@askuser/core';
import { parse } from '@askuser/core/schemas';
import { type Caller, requireRole } from '../access/access.ts';
import { MOST_WEIGHT_IN_TURN } from '../budgets/pace.ts';
import { WEIGHTS } from '../budgets/tab.ts';
import { operations } from '../operations/index.ts';
import { weightOf } from '../weight.ts';
import type { Admitted, Api } from './api.ts';
import type { Reply } from './replies.ts';

type Command = Batch['commands'][number];
type Result = BatchReply['results'][number];

export async function runBatch(
  { api, replies, caller, tab, weight, isTree }: Admitted,
  { role, name, commands }: Batch,
): Promise<BatchReply> {
  const reply = replies.open('batch', weight);
  const run = (command: Command): Promise<Result> => runCommand(api, reply, caller, { role, name }, command);
  const average = weight / commands.length;
  const results = await Promise.all(
    commands.map((command) => {
      // Only in a heavy batch can one command be worth weighing.
      const own =
        weight > MOST_WEIGHT_IN_TURN ? WEIGHTS.call + weightOf(command, isTree ? undefined : new Set()) : average;
      return tab.turn(own)?.then(() => run(command)) ?? run(command);
    }),
  );
  reply.close();
  return { results, now: api.now() };
}

async function runCommand(
  api: Api,
  reply: Reply,
  caller: Caller,
  identity: Identity,
  [name, raw, isBrief]: Command,
): Promise<Result> {
  const operation = operations.get(name);
  if (!operation) {
    return {
      error: invalid([
        issueAt('operation', 'is unknown to this server. Give the server and its clients the same version.'),
      ]),
    };
  }
  try {
    requireRole(caller, operation.roles);
    const input = parse(operation.input, raw);
    const result = await reply.run(operation, api.authorize(caller, operation, input, identity), input);
    const { toBrief, toWire } = operation.presenter;
    return { value: isBrief && toBrief ? toBrief(result) : toWire(result) };
  } catch (error) {
    return { error: toRefusal(api.toPublicError(error)) };
  }
}

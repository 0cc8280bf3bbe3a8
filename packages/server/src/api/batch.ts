// Many operations to a call, in plain JSON: the form that askuser's own clients use.
import { type Batch, type BatchReply, type Identity, invalid, issueAt, toRefusal } from '@askuser/core';
import { parse } from '@askuser/core/schemas';
import { requireRole } from '../access/access.ts';
import type { Release } from '../feeds/own-endings.ts';
import { operations } from '../operations/index.ts';
import type { Admitted } from './api.ts';
import type { Reply } from './replies.ts';

type Command = Batch['commands'][number];
type Result = BatchReply['results'][number];

/** When one of these succeeds on a question that is not shared, its reply holds the ending. */
const endsQuestion = new Set(['questions.respond', 'questions.skip']);

export async function runBatch(admitted: Admitted, { role, name, commands }: Batch): Promise<BatchReply> {
  const { api, replies, tab, weight, commandWeights } = admitted;
  const reply = replies.open('batch', weight);
  const run = (command: Command): Promise<Result> => runCommand(admitted, reply, { role, name }, command);
  const average = weight / commands.length;
  const results = await Promise.all(
    commands.map(
      (command, index) => tab.turn(commandWeights?.[index] ?? average)?.then(() => run(command)) ?? run(command),
    ),
  );
  reply.close();
  return { results, now: api.now() };
}

async function runCommand(
  { api, caller, ownEndings }: Admitted,
  reply: Reply,
  identity: Identity,
  [name, raw, brief]: Command,
): Promise<Result> {
  const operation = operations.get(name);
  if (!operation) {
    return {
      error: invalid([
        issueAt('operation', 'is unknown to this server. Give the server and its clients the same version.'),
      ]),
    };
  }
  let release: Release | undefined;
  try {
    requireRole(caller, operation.roles);
    const input = parse(operation.input, raw);
    const call = api.authorize(caller, operation, input, identity);
    if (typeof brief === 'string' && endsQuestion.has(name)) release = ownEndings.withhold(brief, input.id as string);
    const result = await reply.run(operation, call, input);
    const { toBrief, toWire } = operation.presenter;
    const value = brief && toBrief ? toBrief(result) : toWire(result);
    release?.(true);
    return { value };
  } catch (error) {
    release?.(false);
    return { error: toRefusal(api.toPublicError(error)) };
  }
}

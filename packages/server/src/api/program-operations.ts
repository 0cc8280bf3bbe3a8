import { type Actor, AskUserError, type Role } from '@askuser/core';
import type { OperationName } from '../operations/index.ts';

const reads: OperationName[] = [
  'questions.list',
  'questions.get',
  'questions.attachment',
  'questions.file',
  'tasks.list',
  'tasks.get',
  'tasks.workers',
];

/** An operation is closed to the local token, in each role, until it is listed here. */
const allowed: Record<Role, OperationName[]> = {
  agent: [
    ...reads,
    'questions.post',
    'questions.withdraw',
    'questions.cancel',
    'questions.sendMessage',
    'questions.reassign',
    'approvals.claim',
    'approvals.complete',
    'approvals.release',
    'tasks.post',
    'tasks.withdraw',
    'tasks.cancel',
    'tasks.move',
    'tasks.claim',
    'tasks.renew',
    'tasks.checkpoint',
    'tasks.lend',
    'tasks.complete',
    'tasks.fail',
    'tasks.park',
    'tasks.retry',
    'tasks.progress',
    'tasks.release',
    'tasks.pause',
    'tasks.resume',
  ],
  // Cancelling and moving add no power: the program could do the same under the name of the agent that delegated.
  user: [...reads, 'tasks.others', 'grants.list', 'breakers.list', 'tasks.cancel', 'tasks.move'],
  auditor: ['audit.list', 'audit.file'],
};

/** Any program of the server's own account can hold the local token, and so can an agent that waits for an approval. */
export function requireOpenToPrograms(operation: string | undefined, { role }: Actor): void {
  if (allowed[role].includes(operation as OperationName)) return;
  throw new AskUserError(
    'forbidden',
    'The local token can ask, delegate, work and read, and cannot act for a person. A person answers in the inbox, or with "askuser answer".',
  );
}

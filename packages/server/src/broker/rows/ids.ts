// The ids of rows. All of this is stored, so a change here is a change of format.
import { type QuestionRecord, randomText } from '@askuser/core';
import { encodeName, kindOf } from './names.ts';
import type { ItemKind, PointerRecord, TicketRecord } from './records.ts';

const idShape = /^(q_[0-9a-z]{29}s?|t_[0-9a-z]{29})$/;
const idLength = 31;

/** Ids sort by age: by the scope's time, then by its count of records, so that lists and queues need no other order. */
export function newId(kind: ItemKind, time: number, ordinal: number): string {
  return [firstIdAt(kind, time), digits(ordinal, 8), randomText(12)].join('');
}

/** What the ids of an instant start with. It sorts before them all, and after every earlier one. */
function firstIdAt(kind: ItemKind, time: number): string {
  return `${kind[0]}_${digits(time, 9)}`;
}

/** The last instant that an id has digits for, in the year 5188. */
export const LATEST_ID_TIME: number = 36 ** 9 - 1;

/** As `firstIdAt`, for a bound that a caller gave, which may be any number. */
export function idBoundAt(kind: ItemKind, instant: number): string {
  return firstIdAt(kind, Math.max(0, Math.min(LATEST_ID_TIME, Math.ceil(instant))));
}

function digits(value: number, width: number): string {
  return value.toString(36).padStart(width, '0');
}

/** An id never goes back with a clock that is put right, and `createdAt` does. Audit goes by `createdAt`. */
export function sortIdOf({ id, createdAt }: QuestionRecord): string | undefined {
  const start = firstIdAt('question', createdAt);
  return id.startsWith(start) ? undefined : start + id.slice(start.length);
}

export function isId(kind: ItemKind, id: string): boolean {
  return idShape.test(id) && kindOf(id) === kind;
}

/** A shared question's id is one letter longer, so that only a response to one of those must look its scope up. */
export function toSharedId(id: string): string {
  return `${id}s`;
}

export function isSharedId(id: string): boolean {
  return id.length > idLength;
}

/** It sorts next to its question's id, so that id serves as a cursor in a list of pointers too. */
export function pointerId({ questionId, user, isGroup }: PointerRecord): string {
  return `${questionId}/${isGroup ? '*' : ''}${encodeName(user)}`;
}

/** It sorts next to its task's id, so the task has the place in line that its age gives it. */
export function ticketId({ taskId, stint }: Pick<TicketRecord, 'taskId' | 'stint'>): string {
  return `${taskId}/${stint}`;
}

export function breakerId(scope: string, workflow: string): string {
  return `${scope}/breaker/${encodeName(workflow)}`;
}

export function isBreakerId(scope: string, id: string): boolean {
  return id.startsWith(`${scope}/breaker/`);
}

export function grantsId(scope: string): string {
  return `${scope}/grants`;
}

/** A grant is named after the question that it was given on. */
export function grantIdFor(questionId: string): string {
  return `g${questionId.slice(1)}`;
}

export function grantingQuestionOf(grantId: string): string | undefined {
  const id = grantId.replace(/^g/, 'q');
  return isId('question', id) ? id : undefined;
}

export function claimId(questionId: string): string {
  return `claim/${questionId}`;
}

/** Stores read the question's id out of it, to keep a file for as long as its question. */
export function uploadId(questionId: string): string {
  return `file/${questionId}/${randomText(12)}`;
}

export function topicId(scope: string, name: string): string {
  return `${scope}/topic/${name}`;
}

export function pauseId(scope: string): string {
  return `${scope}/pause`;
}

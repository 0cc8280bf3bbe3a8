// What is left of a record that has been erased. A stub is made from a list of what stays, so a new field goes by default.
import {
  type Answer,
  askedInputOf,
  ERASED_TEXT,
  isSameJson,
  type QuestionRecord,
  type QuestionResponse,
  type TaskRecord,
  withInput,
} from '@askuser/core';
import { erasedWorkflowOf, hashOf } from '../broker/rows/erased.ts';
import { rowKeyOf } from '../broker/rows/names.ts';
import type { Item } from '../broker/rows/records.ts';

const keptOfBoth = [
  ...['kind', 'tenant', 'id', 'user', 'status', 'version', 'parentId', 'parentStint'],
  ...['createdAt', 'expiresAt', 'settledAt'],
] as const satisfies (keyof Item)[];

const keptOfQuestion = [
  ...keptOfBoth,
  ...['type', 'agent', 'taskId', 'assumed', 'inputVersion', 'editedBy'],
  ...['users', 'named', 'group', 'except', 'watchers', 'formerUsers', 'reassigned', 'quorum', 'escalate', 'roster'],
] as const satisfies (keyof QuestionRecord)[];

const keptOfTask = [
  ...keptOfBoth,
  ...['from', 'to', 'byUser', 'doneBy', 'show', 'continues', 'ancestors', 'ancestorIds'],
  ...['attempt', 'parks', 'lostLeases', 'endedBy'],
] as const satisfies (keyof TaskRecord)[];

/** The item must have ended. */
export function stubOf(item: Item, erasureId: string): Item {
  const { key, workflow, about } = item;
  const hashed = {
    erased: 'all',
    erasure: { id: erasureId, rowKey: hashOf(rowKeyOf(item)) },
    key: hashOf(key),
    workflow: erasedWorkflowOf(workflow),
    about: about?.map(hashOf),
  };
  return defined({ ...hashed, ...(item.kind === 'task' ? leftOfTask(item) : leftOfQuestion(item)) }) as unknown as Item;
}

function leftOfQuestion(question: QuestionRecord): object {
  const { answer, responses, lapsedResponses } = question;
  const bare = (response: QuestionResponse<number>): object => {
    const { approved } = response.answer ?? (response.skipped ? undefined : answer) ?? {};
    const decision = approved === undefined ? undefined : { selected: [], approved };
    return defined({ ...picked(response, ['by', 'at', 'via', 'device', 'skipped', 'inputVersion']), answer: decision });
  };
  return {
    ...picked(question, keptOfQuestion),
    question: ERASED_TEXT,
    ...('options' in question && { options: [] }),
    ...(question.type === 'form' && { fields: [] }),
    ...(question.type === 'approval' && { action: { name: question.action.name, input: {} } }),
    answer: answer && emptyAnswerTo(question),
    responses: responses?.map(bare),
    lapsedResponses: lapsedResponses?.map((response) => ({ ...bare(response), because: response.because })),
  };
}

function leftOfTask(task: TaskRecord): object {
  const { error, move } = task;
  return {
    ...picked(task, keptOfTask),
    instruction: ERASED_TEXT,
    error: error && { reason: error.reason, message: ERASED_TEXT },
    move: move && defined({ ...move, key: undefined }),
  };
}

/** A shared question with nothing of what this person wrote or sent. It is the same object if there was nothing. */
export function withoutWordsOf(user: string, question: QuestionRecord): QuestionRecord {
  const { responses, lapsedResponses, messages } = question;
  const withoutText = <R extends QuestionResponse<number>>(response: R): R =>
    response.by === user && response.answer
      ? { ...response, answer: defined({ ...response.answer, text: undefined, input: undefined }) }
      : response;
  const left = defined({
    ...withoutEndingWordsOf(user, question),
    responses: responses?.map(withoutText),
    lapsedResponses: lapsedResponses?.map(withoutText),
    // They keep their places, since a reply names a message by its index.
    messages: messages?.map((each) =>
      each.from === 'user' && each.by === user ? { ...each, text: ERASED_TEXT } : each,
    ),
  });
  if (isSameJson(left, question)) return question;
  return { ...left, version: (question.version ?? 0) + 1, wordsErased: (question.wordsErased ?? 0) + 1 };
}

/** An approval of the input as it was asked holds nothing of theirs but its comment, and so still stands. */
function withoutEndingWordsOf(user: string, question: QuestionRecord): QuestionRecord {
  const { status, answer, responses, editedBy, originalInput } = question;
  if (status === 'pending') return question;
  const isTheirs = responses?.at(-1)?.by === user;
  const isEdited = answer?.input !== undefined && !isSameJson(answer.input, askedInputOf(question));
  const hasTheirEdit = editedBy === undefined ? isTheirs && isEdited : editedBy === user;
  const unedited = editedBy === user ? { ...withInput(question, originalInput), originalInput: undefined } : question;
  const left = isTheirs ? { ...unedited, reason: undefined } : unedited;
  if (!answer || question.erased) return left;
  if (answer.approved && !hasTheirEdit)
    return isTheirs ? { ...left, answer: defined({ ...answer, text: undefined }) } : left;
  if (!isTheirs && !hasTheirEdit) return left;
  const gone = { uploads: undefined, secretsMark: undefined, proof: undefined };
  return { ...left, ...gone, answer: emptyAnswerTo(question), erased: 'answer' };
}

/** It has no `approved` and no `input`, so that nothing can act on it. */
function emptyAnswerTo({ type }: QuestionRecord): Answer {
  return type === 'form' ? { selected: [], values: {} } : { selected: [] };
}

function picked<Source>(source: Source, fields: readonly (keyof Source)[]): object {
  return Object.fromEntries(fields.map((field) => [field, source[field]]));
}

/** So that the memory store holds what the others would give back. */
function defined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
}

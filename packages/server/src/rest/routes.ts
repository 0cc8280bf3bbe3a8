// The one table from which both the REST handlers and the OpenAPI document are made.
import type { Operation } from '@askuser/core';
import { inputs } from '@askuser/core/schemas';
import * as z from 'zod';
import { instantFields, LONGEST_WAIT_MS, waitingOperations } from '../api/single-calls.ts';
import { isoDate, type ShapeName } from './shapes.ts';

export interface Route {
  readonly method: 'GET' | 'POST';
  /** As OpenAPI writes it. */
  readonly path: string;
  /** Its `operationId`, which names the method in a generated client. */
  readonly name: string;
  readonly operation: Operation;
  readonly gives: ShapeName;
  readonly summary: string;
  /** What it takes in the query or the body: the operation's input, with ISO dates and without the path's id. */
  readonly fields: Record<string, z.ZodType>;
}

type Row = [request: `${Route['method']} /${string}`, name: string, Operation, ShapeName, summary: string];

// biome-ignore format: a table reads best with one row to a line
const rows: Row[] = [
  // Fixed paths come before `{id}`, which would match them too.
  ['POST /questions', 'askQuestion', 'questions.post', 'Question', 'Ask a question, without waiting for the answer'],
  ['GET /questions', 'listQuestions', 'questions.list', 'QuestionPage', 'List your questions, newest first'],
  ['GET /questions/by-key', 'getQuestionByKey', 'questions.get', 'Question', 'Read or wait for the question with a key'],
  ['GET /questions/{id}', 'getQuestion', 'questions.get', 'Question', 'Read a question, or wait for it to end'],
  ['POST /questions/{id}/respond', 'answerQuestion', 'questions.respond', 'Question', 'Answer a question'],
  ['POST /questions/{id}/skip', 'skipQuestion', 'questions.skip', 'Question', 'Decline to answer'],
  ['POST /questions/{id}/cancel', 'cancelQuestion', 'questions.cancel', 'Question', 'Take a question back'],
  ['POST /tasks', 'postTask', 'tasks.post', 'Task', 'Ask another agent, without waiting for the result'],
  ['GET /tasks', 'listTasks', 'tasks.list', 'TaskPage', 'List your tasks, newest first'],
  ['GET /tasks/by-key', 'getTaskByKey', 'tasks.get', 'Task', 'Read or wait for the task with a key'],
  ['POST /tasks/claim', 'claimTasks', 'tasks.claim', 'Claim', 'Take the oldest tasks that were sent to you'],
  ['POST /tasks/pause', 'pauseTasks', 'tasks.pause', 'Pause', 'Hold back the tasks that are sent to you'],
  ['POST /tasks/resume', 'resumeTasks', 'tasks.resume', 'Pause', 'Lift your pause or usage limit'],
  ['GET /tasks/{id}', 'getTask', 'tasks.get', 'Task', 'Read a task, or wait for it to end'],
  ['POST /tasks/{id}/cancel', 'cancelTask', 'tasks.cancel', 'Task', 'Cancel a task, and all that its handler asked'],
  ['POST /tasks/{id}/renew', 'renewTask', 'tasks.renew', 'Task', 'Extend the lease'],
  ['POST /tasks/{id}/checkpoint', 'checkpointTask', 'tasks.checkpoint', 'Task', 'Save progress and extend the lease'],
  ['POST /tasks/{id}/complete', 'completeTask', 'tasks.complete', 'Task', 'End a task with its result'],
  ['POST /tasks/{id}/fail', 'failTask', 'tasks.fail', 'Task', 'End a task with an error'],
  ['POST /tasks/{id}/park', 'parkTask', 'tasks.park', 'Task', 'Report a usage limit, and get the task again later'],
  ['POST /tasks/{id}/release', 'releaseTask', 'tasks.release', 'Task', 'Hand a task back at no cost'],
];

const waitMs = z
  .number()
  .min(0)
  .meta({ description: `How long to wait for an ending, or for a task to claim. No wait passes ${LONGEST_WAIT_MS}.` });

function fieldsOf(operation: Operation, path: string): Route['fields'] {
  const { id: _id, ...fields }: Route['fields'] = inputs[operation].shape;
  for (const name of instantFields) if (name in fields) fields[name] = isoDate.optional();
  if (waitingOperations.some((waiting) => waiting === operation)) fields.waitMs = waitMs.optional();
  if (path.endsWith('/by-key')) fields.key = z.string();
  else if (path.endsWith('{id}')) for (const name of ['key', 'workflow', 'to']) delete fields[name];
  return fields;
}

export const routes: readonly Route[] = rows.map(([request, name, operation, gives, summary]) => {
  const [method, path] = request.split(' ') as [Route['method'], string];
  return { method, path: `/v1${path}`, name, operation, gives, summary, fields: fieldsOf(operation, path) };
});

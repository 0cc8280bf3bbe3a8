import {
  AskUserError,
  decidersOf,
  invalidAt,
  isSameJson,
  type Metadata,
  type Page,
  type QuestionRecord,
  responsesOf,
} from '@askuser/core';
import { questionStatus } from '@askuser/core/schemas';
import * as z from 'zod';
import type { Broker } from '../../broker/broker.ts';
import { erasedWorkflowOf } from '../../broker/rows/erased.ts';
import { isId } from '../../broker/rows/ids.ts';
import { instant, jsonObject, name, pageFields } from '../fields.ts';
import { operation } from '../operation.ts';
import { asPage, asQuestion } from '../results/presenters.ts';

const auditInput = z.strictObject({
  tenant: z.string().min(1).meta({ description: "The auditor's own, which is also the default." }).optional(),
  since: instant.optional(),
  until: instant.optional(),
  settledSince: instant.optional(),
  settledUntil: instant.optional(),
  status: z.enum([...questionStatus.options, 'ended']).optional(),
  user: name('Someone who was asked.'),
  by: name('Someone whose word ended it: who answered, approved, denied or skipped.'),
  agent: name('The agent that asked.'),
  workflow: name('The piece of work that it belongs to.'),
  action: z.string().min(1).meta({ description: "The name of an approval's action." }).optional(),
  metadata: jsonObject("A JSON object. Each of its values must equal the one in the question's metadata."),
  ...pageFields,
});

type AuditInput = z.output<typeof auditInput>;

export const auditOperations = {
  'audit.list': operation({
    roles: ['auditor'],
    input: auditInput,
    dates: ['since', 'until', 'settledSince', 'settledUntil'],
    async run({ broker, actor, lane }, { tenant = actor.tenant, ...query }) {
      if (tenant === actor.tenant) return auditPage(broker, { ...query, tenant }, lane);
      throw new AskUserError('forbidden', `This caller may audit only the tenant ${JSON.stringify(actor.tenant)}.`);
    },
    isBulky: true,
    presenter: asPage(asQuestion, 'QuestionPage'),
    procedure: 'none',
    routes: [
      {
        request: 'GET /audit',
        name: 'listAudit',
        summary: "List all of your tenant's questions, newest first, as an auditor",
        inJson: ['metadata'],
      },
    ],
  }),
};

export function auditPage(
  broker: Broker,
  { tenant, since, until, cursor, limit = 50, ...filters }: AuditInput & { tenant: string },
  lane: string,
): Promise<Page<QuestionRecord>> {
  if (cursor !== undefined && !isId('question', cursor)) throw invalidAt('cursor', 'is not the nextCursor of a page.');
  const hasFilter = Object.values(filters).some((value) => value !== undefined);
  const filter = hasFilter
    ? (question: QuestionRecord): boolean => matches(question, filters) && hasEnding(question, filters)
    : undefined;
  // What ended before an instant was asked before it too, and the index goes by that.
  const askedUntil = filters.settledUntil === undefined ? until : Math.min(filters.settledUntil, until ?? Infinity);
  return broker.reads.scan({ tenant, since, until: askedUntil, cursor, limit, filter }, lane);
}

function matches(question: QuestionRecord, { user, agent, workflow, action, metadata = {} }: AuditInput): boolean {
  const { users = [question.user], metadata: kept = {} } = question;
  return (
    (user === undefined || users.includes(user) || question.formerUsers?.includes(user) === true) &&
    (agent === undefined || agent === question.agent) &&
    (workflow === undefined ||
      (question.erased === 'all' ? erasedWorkflowOf(workflow) : workflow) === question.workflow) &&
    (action === undefined || (question.type === 'approval' && action === question.action.name)) &&
    Object.entries(metadata as Metadata).every(
      ([key, value]) => value === undefined || (Object.hasOwn(kept, key) && isSameJson(kept[key], value)),
    )
  );
}

function hasEnding(question: QuestionRecord, { settledSince, settledUntil, status, by }: AuditInput): boolean {
  const { settledAt } = question;
  return (
    (settledSince === undefined || (settledAt !== undefined && settledAt >= settledSince)) &&
    (settledUntil === undefined || (settledAt !== undefined && settledAt < settledUntil)) &&
    (status === undefined || (status === 'ended' ? settledAt !== undefined : status === question.status)) &&
    (by === undefined || decidersOf({ ...question, responses: responsesOf(question) }).includes(by))
  );
}

import {
  type Ask,
  checkAnswerLimits,
  checkQuestion,
  contentOf,
  DEFAULT_NAME,
  type Input,
  type Metadata,
  newKey,
  type Operation,
  type QuestionDecision,
  type QuestionRecord,
  questionRules as rules,
  throwIfInvalid,
  toWireQuestion,
  type WireQuestion,
} from '@askuser/core';
import type { Draft } from '../broker/draft.ts';
import { keyOf, nameOf } from '../broker/rows.ts';
import { requireListed } from './access.ts';
import {
  asItIs,
  type Call,
  type Handlers,
  type ItemRule,
  listOwn,
  needsIdOrKey,
  parentOf,
  requireValid,
  runById,
  runOnItem,
} from './items.ts';

export const questionHandlers: Handlers<Extract<Operation, `questions.${string}`>> = {
  'questions.post': {
    roles: ['agent'],
    run: (call, input) =>
      post(call, input, (ask, draft) => rules.ask(draft, ask, draft.now, call.limits.maxPendingPerUser)),
  },
  'questions.withdraw': {
    roles: ['agent'],
    run: (call, input) => post(call, input, (ask, draft) => rules.withdraw(ask, draft.now)),
  },
  'questions.get': { roles: ['agent', 'user'], run: get },
  'questions.list': {
    roles: ['agent', 'user'],
    run: (call, input) => listOwn(call, 'question', input, toWireQuestion),
  },
  'questions.cancel': {
    roles: ['agent'],
    run: (call, { id }) => byId(call, id, (question, draft) => rules.cancel(question, draft.now)),
  },
  'questions.respond': {
    roles: ['user'],
    run(call, answer) {
      throwIfInvalid(checkAnswerLimits(answer));
      return byId(call, answer.id, (question, draft) => rules.respond(draft, question, answer, draft.now));
    },
  },
  'questions.skip': {
    roles: ['user'],
    run: (call, { id }) => byId(call, id, (question, draft) => rules.skip(draft, question, draft.now)),
  },
};

async function post(
  call: Call,
  input: Input<'questions.post'>,
  rule: (ask: Ask, draft: Draft<QuestionRecord>) => QuestionDecision,
): Promise<WireQuestion> {
  const { broker, limits, actor } = call;
  requireValid(checkQuestion(input, limits.maxNesting), input.timeoutMs, limits.maxTimeoutMs);
  const parent = input.parent && (await parentOf(call, input.parent));
  const { key = newKey(), timeoutMs = limits.defaultTimeoutMs } = input;
  const { user = parent?.user ?? DEFAULT_NAME, workflow = parent?.workflow ?? DEFAULT_NAME } = input;
  requireListed(actor, 'users', user);

  const { tenant } = actor;
  const agent = parent?.to ?? actor.name;
  const parentId = parent?.id;
  const metadata = input.metadata as Metadata | undefined;
  const content = contentOf(input);
  const rowKey = keyOf({ agent, key, workflow, parentId });
  const question = await broker.run<QuestionRecord, QuestionRecord>(nameOf('question', tenant, user), {
    key: rowKey,
    decide(draft) {
      const existing = draft.getByKey(rowKey);
      return rule(
        { id: draft.newId(), content, tenant, key, agent, user, workflow, timeoutMs, metadata, parentId, existing },
        draft,
      );
    },
  });
  return toWireQuestion(question);
}

async function get(call: Call, input: Input<'questions.get'>): Promise<WireQuestion> {
  const { id, key, agent = DEFAULT_NAME, user = DEFAULT_NAME, workflow = DEFAULT_NAME } = input;
  if (id !== undefined) return byId(call, id, asItIs);
  if (key === undefined) throw needsIdOrKey();
  const { role, name, tenant } = call.actor;
  const scope = nameOf('question', tenant, role === 'user' ? name : user);
  const rowKey = keyOf({ agent: role === 'agent' ? name : agent, key, workflow });
  return toWireQuestion(await runOnItem(call, 'question', { scope, key: rowKey }, asItIs));
}

function byId(call: Call, id: string, rule: ItemRule<QuestionRecord>): Promise<WireQuestion> {
  return runById(call, 'question', id, rule).then(toWireQuestion);
}

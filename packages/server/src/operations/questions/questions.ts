import {
  type AnswerInput,
  awaitsReply,
  checkAnswerLimits,
  DEFAULT_NAME,
  hasSecrets,
  invalidAt,
  LIMITS,
  type QuestionDecision,
  type QuestionRecord,
  questionRules as rules,
  type SealedSecrets,
  throwIfInvalid,
  type ValuesInput,
} from '@askuser/core';
import { takesFiles } from '@askuser/core/files';
import { answerShape, questionStatus } from '@askuser/core/schemas';
import { respondWithFiles } from '@askuser/core/uploads';
import * as z from 'zod';
import { grantIdFor } from '../../broker/rows/ids.ts';
import { keyOf, nameOf, sharedNameOf } from '../../broker/rows/names.ts';
import { agent, id, key, list, text, toolCallId, topic, user, workflow } from '../fields.ts';
import { asItIs, endingOf, notFound, runAsMember, runById, runOnItem } from '../items.ts';
import { listFields, listOwn } from '../lists/lists.ts';
import { type Call, operation } from '../operation.ts';
import { asAttachment, asPage, asQuestion } from '../results/presenters.ts';
import { post, postInput } from './asking.ts';
import { readAttachment } from './attachments.ts';
import { requireMayContinue } from './continuing.ts';
import { approversInDoubt, countsOnce } from './one-person.ts';
import { oneSealingAtATime, sealSecrets } from './secrets.ts';

const shared = z
  .boolean()
  .meta({ description: 'The key is that of a question with users, group, except or escalate.' })
  .optional();
const mostKeys = 1_000;
const keys = list(text(LIMITS.key, 'A key.'), mostKeys).optional();
const untilMessage = z
  .boolean()
  .meta({ description: "waitMs also ends when a person's message waits for a reply." })
  .optional();
const getInput = z.strictObject({ id: id.optional(), key, keys, topic, shared, untilMessage, agent, user, workflow });

export const questionOperations = {
  'questions.post': operation({
    roles: ['agent'],
    input: postInput,
    run: (call, input) =>
      post(call, input, (ask, state) =>
        ask.team
          ? rules.askTeam(state, ask, state.now, call.limits)
          : rules.ask(state, ask, state.now, call.limits.maxPendingPerUser),
      ),
    presenter: asQuestion,
    procedure: 'mutation',
    routes: [
      { request: 'POST /questions', name: 'askQuestion', summary: 'Ask a question, without waiting for the answer' },
    ],
  }),

  'questions.withdraw': operation({
    summary: 'Cancel a question by its post, even one that has not arrived',
    roles: ['agent'],
    input: postInput,
    run: (call, input) => post(call, input, (ask, state) => rules.withdraw(ask, state.now), false),
    presenter: asQuestion,
    procedure: 'none',
    routes: [],
  }),

  'questions.list': operation({
    roles: ['agent', 'user'],
    input: z.strictObject({
      status: z.enum([...questionStatus.options, 'ended']).optional(),
      toolCallId,
      notices: z
        .boolean()
        .meta({ description: 'Only notices, or none. By default they are listed, but not as pending.' })
        .optional(),
      ...listFields,
    }),
    dates: ['since', 'until'],
    run: (call, input) => listOwn(call, 'question', input),
    presenter: asPage(asQuestion, 'QuestionPage'),
    isBulky: true,
    procedure: 'query',
    routes: [{ request: 'GET /questions', name: 'listQuestions', summary: 'List your questions, newest first' }],
  }),

  'questions.get': operation({
    roles: ['agent', 'user'],
    allowsLink: true,
    input: getInput,
    run: get,
    awaits: (question, _actor, input) => (input.untilMessage && awaitsReply(question) ? undefined : endingOf(question)),
    presenter: asQuestion,
    procedure: 'query',
    routes: [
      {
        request: 'GET /questions/by-key',
        name: 'getQuestionByKey',
        summary: 'Read or wait for the question with a key',
        requires: ['key'],
        omits: ['id', 'keys', 'topic'],
      },
      {
        request: 'GET /questions/by-topic',
        name: 'getQuestionByTopic',
        summary: 'Read or wait for the newest question of a topic',
        requires: ['topic'],
        omits: ['id', 'key', 'keys'],
      },
      {
        request: 'GET /questions/{id}',
        name: 'getQuestion',
        summary: 'Read a question, or wait for it to end',
        omits: ['key', 'keys', 'topic', 'shared', 'workflow'],
      },
    ],
  }),

  'questions.respond': operation({
    roles: ['user'],
    allowsLink: true,
    input: z.strictObject({ id, ...answerShape, user }),
    run(call, answer) {
      throwIfInvalid(checkAnswerLimits(answer, call.limits.maxNesting));
      if (answer.approved) return approve(call, answer);
      return answer.values ? respondWithValues(call, answer, answer.values) : respond(call, answer);
    },
    presenter: asQuestion,
    procedure: 'mutation',
    routes: [{ request: 'POST /questions/{id}/respond', name: 'answerQuestion', summary: 'Answer a question' }],
  }),

  'questions.skip': operation({
    roles: ['user'],
    allowsLink: true,
    input: z.strictObject({ id, user }),
    run: (call, { id }) =>
      runById(call, 'question', id, (question, state) =>
        rules.skip(state, question, { by: call.actor, via: call.via }, state.now),
      ),
    presenter: asQuestion,
    procedure: 'mutation',
    routes: [{ request: 'POST /questions/{id}/skip', name: 'skipQuestion', summary: 'Decline to answer' }],
  }),

  'questions.extend': operation({
    roles: ['user'],
    allowsLink: true,
    input: z.strictObject({ id, user }),
    run: (call, { id }) =>
      runById(call, 'question', id, (question, state) => rules.extend(question, { by: call.actor }, state.now)),
    presenter: asQuestion,
    procedure: 'mutation',
    routes: [{ request: 'POST /questions/{id}/extend', name: 'extendQuestion', summary: 'Ask for more time' }],
  }),

  'questions.attachment': operation({
    roles: ['agent', 'user'],
    allowsLink: true,
    input: z.strictObject({ id, index: z.int().min(0), agent, user }),
    run: readAttachment,
    isBulky: true,
    presenter: asAttachment,
    procedure: 'query',
    routes: [
      {
        request: 'GET /questions/{id}/attachments/{index}',
        name: 'getAttachment',
        summary: 'Read an attachment as it was posted',
      },
    ],
  }),

  'questions.cancel': operation({
    roles: ['agent'],
    input: z.strictObject({ id, agent }),
    run: (call, { id }) => runById(call, 'question', id, (question, state) => rules.cancel(question, state.now)),
    presenter: asQuestion,
    procedure: 'mutation',
    routes: [{ request: 'POST /questions/{id}/cancel', name: 'cancelQuestion', summary: 'Take a question back' }],
  }),
};

type Response = AnswerInput & { id: string };

/** What a rule cannot wait for. It is found out between a first run, which only reads, and a second. */
interface Prepared {
  sealed?: SealedSecrets;
  aliases?: string[];
}

function respond(call: Call, answer: Response, { sealed, aliases }: Prepared = {}): Promise<QuestionRecord> {
  const grant = answer.remember ? { id: grantIdFor(answer.id), lastsMs: call.limits.grantMs } : undefined;
  return runById(call, 'question', answer.id, (question, state) => {
    requireMayContinue(call, question);
    // Only the question says which values are secrets. Until they are sealed, it is only read.
    if (answer.values && !sealed && hasSecrets(question)) return asItIs(question);
    const inDoubt = answer.approved ? approversInDoubt(call, question) : [];
    if (inDoubt.length > 0 && !aliases) return asItIs(question);
    const alias = inDoubt.find((name) => aliases?.includes(name));
    if (alias !== undefined) throw countsOnce(alias, question);
    // A plain question's answer is small, and is checked against little.
    if (question.type === 'approval' || question.type === 'form') state.examine(question);
    const decide = (given: AnswerInput): QuestionDecision =>
      rules.respond(state, question, { by: call.actor, via: call.via, answer: given, grant, sealed }, state.now);
    if (takesFiles(question)) return respondWithFiles(state.uploads(), question, { by: call.actor, answer }, decide);
    const decision = decide(answer);
    return (answer.approved && call.broker.notary?.onChange(decision, question, state)) || decision;
  });
}

async function approve(call: Call, answer: Response): Promise<QuestionRecord> {
  const question = await (answer.values ? respondWithValues(call, answer, answer.values) : respond(call, answer));
  if (approversInDoubt(call, question).length === 0) return question;
  return respond(call, answer, { aliases: await call.aliasesOf?.(call.actor.name, question) });
}

async function respondWithValues(call: Call, answer: Response, values: ValuesInput): Promise<QuestionRecord> {
  const question = await respond(call, answer);
  if (!hasSecrets(question)) return question;
  return oneSealingAtATime(question, async (hasWaited) => {
    const latest = hasWaited ? await respond(call, answer) : question;
    return respond(call, answer, { sealed: await sealSecrets(latest, values) });
  });
}

async function get(call: Call, input: z.output<typeof getInput>): Promise<QuestionRecord> {
  const { id, key, keys, topic, agent = DEFAULT_NAME, user = DEFAULT_NAME, workflow = DEFAULT_NAME } = input;
  if (id !== undefined) return runById(call, 'question', id, asItIs);
  const { role, name, tenant } = call.actor;
  const asker = role === 'agent' ? name : agent;
  const scope = input.shared ? sharedNameOf(tenant, asker) : nameOf('question', tenant, role === 'user' ? name : user);
  const { id: parentId, stint: parentStint } = call.actor.task ?? {};
  const rowKeyOf = (key: string): string => keyOf({ agent: asker, key, workflow, parentId, parentStint });
  const read = (which: { id?: string; key?: string; topic?: string }): Promise<QuestionRecord> =>
    input.shared && role === 'user'
      ? runAsMember(call, { scope, ...which }, asItIs)
      : runOnItem(call, 'question', { scope, ...which }, asItIs);
  if (key !== undefined) return read({ key: rowKeyOf(key) });
  if (topic !== undefined) return read({ topic: rowKeyOf(topic) });
  if (keys === undefined) throw invalidAt('id', 'or key is required.');
  const newest = await call.broker.reads.newestWith(scope, keys.map(rowKeyOf), call.lane);
  if (newest === undefined) throw notFound('question', 'key');
  return read({ id: newest });
}

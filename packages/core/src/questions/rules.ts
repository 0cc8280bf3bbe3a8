import { invalid } from '../errors.ts';
import { isSameJson } from '../input/json.ts';
import { EXTENSION_STEP_MS, issueAt } from '../limits.ts';
import { merged } from '../merged.ts';
import { type Actor, type Decision, notYours, type Refused, refuse, unchanged, write } from '../rule.ts';
import { checkAnswer, toAnswer } from './answer.ts';
import { afterExpiry, type Breaker, type BreakerSettings, closedBreaker, isOpen } from './breaker.ts';
import { contentOf } from './content.ts';
import { end, endWithAnswer, isSameAnswer, revise, type SealedSecrets, tooLate, withResponse } from './endings.ts';
import { toGrantOffers } from './grant-offers.ts';
import { type GrantTerms, grantTermsOf } from './grant-terms.ts';
import * as grants from './grants.ts';
import type { Answer, AnswerInput, QuestionInput } from './question-types/index.ts';
import { isNotice } from './question-types/notice.ts';
import { askedInputOf, withInput } from './quorum-edits.ts';
import { isWatcher, type QuestionResponse, type Via } from './responses.ts';
import * as roster from './roster.ts';
import * as shared from './shared.ts';
import { comparableTeam, namesIn, type Team } from './team.ts';
import type { Metadata, QuestionRecord } from './types.ts';

export interface BreakerRecord extends Breaker {
  readonly kind: 'breaker';
  readonly workflow: string;
}

/** One user's questions, breakers and grants; or one agent's shared questions. */
export interface QuestionState extends grants.GrantState {
  /** Notices are counted apart, so that they never keep a question out. */
  readonly openCount: number;
  readonly openNotices: number;
  /** How many of the pending shared questions ask this person, or may come to. */
  sharedWith(user: string): number;
  /** The sum of that over everyone. */
  readonly sharedPeople: number;
  breaker(workflow: string): Breaker | undefined;
  /** The oldest of the other pending approvals that offer this grant, as many as one commit has room for. */
  coveredBy(terms: GrantTerms, exceptId: string): QuestionRecord[];
}

export type QuestionWrite = QuestionRecord | BreakerRecord | grants.GrantsRecord;
export type QuestionDecision = Decision<QuestionWrite, QuestionRecord>;

export interface Ask {
  /** The id that the question gets, if it is new. */
  id: string;
  content: QuestionInput;
  tenant: string;
  key: string;
  agent: string;
  user: string;
  /** Makes it shared. */
  team?: Team;
  workflow: string;
  timeoutMs: number;
  /** How far the person may put the deadline off. */
  extensionMs?: number;
  grantMs?: number;
  attached?: Pick<QuestionRecord, 'attachments' | 'attachmentsDigest'>;
  metadata?: Metadata;
  toolCallId?: string;
  traceparent?: string;
  topic?: string;
  parentId?: string;
  outsideBreaker?: boolean;
  parentStint?: number;
  /** Kept on the record as they are. */
  facts?: Pick<QuestionRecord, 'discuss' | 'listener' | 'assume' | 'inboxOnly' | 'taskId' | 'mayContinue' | 'about'>;
  /** A grant that fails this approves nothing. */
  honours?(grant: grants.StoredGrant): boolean;
  remindAfterMs?: readonly number[] | undefined;
  /** The question that the key already names. */
  existing: QuestionRecord | undefined;
}

/** Who responds, and by what way. */
interface Responder {
  by: Actor;
  /** `client` by default. */
  via?: Via;
}

/** The grant that an answer with `remember` gives. */
interface NewGrant {
  id: string;
  lastsMs: number;
}

interface Answering {
  answer: AnswerInput;
  grant?: NewGrant;
  sealed?: SealedSecrets;
}

export function ask(state: QuestionState, given: Ask, now: number, maxPending: number): QuestionDecision {
  const command = withAllowedOffers(given);
  const { existing, key, user, workflow } = command;
  if (existing) return isSameContent(existing, command) ? askAgain(existing, command) : keyConflict(existing, command);
  const grant = grants.find(state, grantTermsOf(command.content, command), now, command.honours);
  // Nobody is asked, so neither the breaker nor the quota has a say.
  if (grant) return write(approveByGrant(create(command, now), grant, now));
  const breaker = command.outsideBreaker ? undefined : state.breaker(workflow);
  if (breaker && isOpen(breaker, now)) {
    const seconds = Math.ceil((breaker.retryAt - now) / 1000);
    const message = `The question was not shown: the last ${breaker.expiries} expired, so the person seems to be away. Ask again in ${seconds} s. The server's breaker.threshold and breaker.cooldownMs set the count and the wait.`;
    return refuse('breaker_open', message, { retryAt: breaker.retryAt, key });
  }
  const [count, what] = isNotice(command.content) ? [state.openNotices, 'notices'] : [state.openCount, 'questions'];
  if (count >= maxPending) {
    const message = `The user ${JSON.stringify(user)} has ${count} pending ${what}; the limit is ${maxPending}. The server's limits.maxPendingPerUser allows more.`;
    return refuse('quota_exceeded', message, { key });
  }
  return write(create(command, now));
}

/** A notice that was kept from the channels goes to them when it is posted again without that. A reply being typed is kept. */
function askAgain(existing: QuestionRecord, { facts }: Ask): QuestionDecision {
  const { inboxOnly, ...announced } = existing;
  const isAnnounced = inboxOnly && !facts?.inboxOnly && existing.status === 'pending';
  return isAnnounced ? write(revise(announced as QuestionRecord, {})) : unchanged(existing);
}

/** The average team that `maxSharedPerAgent` allows for. Each person of a team costs a row. */
const usualTeamSize = 10;

/** For a command with a `team`. No breaker and no grant has a say. */
export function askTeam(
  state: QuestionState,
  command: Ask,
  now: number,
  { maxPendingPerUser, maxSharedPerAgent }: { maxPendingPerUser: number; maxSharedPerAgent: number },
): QuestionDecision {
  const { existing, key, team = {} } = command;
  if (existing) return isSameContent(existing, command) ? unchanged(existing) : keyConflict(existing, command);
  const busy = namesIn(team).find((name) => state.sharedWith(name) >= maxPendingPerUser);
  if (busy !== undefined) {
    const message = `This agent has ${maxPendingPerUser} pending shared questions for ${JSON.stringify(busy)}, which is the server's limits.maxPendingPerUser.`;
    return refuse('quota_exceeded', message, { key });
  }
  if (state.openCount >= maxSharedPerAgent) {
    const message = `This agent has ${state.openCount} pending shared questions, which is the server's limits.maxSharedPerAgent.`;
    return refuse('quota_exceeded', message, { key });
  }
  if (state.sharedPeople >= usualTeamSize * maxSharedPerAgent) {
    const message = `This agent's pending shared questions ask ${state.sharedPeople} people in all, and may ask ${usualTeamSize} times the server's limits.maxSharedPerAgent. Raise that, or let some end.`;
    return refuse('quota_exceeded', message, { key });
  }
  return roster.open(create(command, now));
}

/** Cancels an ask whose fate is unknown. If it has not arrived, it is stored as cancelled, for the late create to find. */
export function withdraw(given: Ask, now: number): QuestionDecision {
  const command = withAllowedOffers(given);
  const { existing } = command;
  if (existing && !isSameContent(existing, command)) return keyConflict(existing, command);
  return cancel(existing ?? create(command, now), now);
}

export function respond(
  state: QuestionState,
  question: QuestionRecord,
  { by, via = 'client', answer: given, grant, sealed }: Responder & Answering,
  now: number,
): QuestionDecision {
  if (!wasAsked(by, question)) return notAsked(by, question);
  if (question.users && by.isAnyone) return needsName();
  const issues = checkAnswer(question, given);
  if (issues.length > 0) return question.status === 'pending' ? { refusal: invalid(issues) } : tooLate(question);
  const answer = toAnswer(question, given);
  const response = responseBy(by, question, via, now);
  if (question.users) return shared.respond(question, response, answer, { sealed, shown: given.inputVersion });
  if (question.status !== 'pending') {
    // A retry after a lost reply succeeds, without closing the breaker a second time.
    return isSameAnswer(question, endingAnswerOf(question), answer, sealed) ? unchanged(question) : tooLate(question);
  }
  const offered = grantTermsOf(question, question);
  const terms = given.remember === true ? offered[0] : offered.find(({ remember }) => remember === given.remember);
  if (!terms || !grant) return endByPerson(state, endWithAnswer(question, response, answer, sealed));
  const { writes, result } = endByPerson(
    state,
    endWithAnswer(question, { ...response, remember: terms.remember }, answer, sealed),
  );
  // The server's limit may have been raised since the person was told how long it lasts.
  const expiresAt = now + Math.min(grant.lastsMs, question.grantMs ?? Infinity);
  const granted = { id: grant.id, user: response.by, ...terms, createdAt: now, expiresAt };
  const record = grants.give(state, granted, now);
  const covered = state.coveredBy(terms, question.id).map((waiting) => approveByGrant(waiting, granted, now));
  return { writes: [...writes, record, ...covered], result };
}

export function skip(
  state: QuestionState,
  question: QuestionRecord,
  { by, via = 'client' }: Responder,
  now: number,
): QuestionDecision {
  if (!wasAsked(by, question)) return notAsked(by, question);
  const response = { ...responseBy(by, question, via, now), skipped: true } as const;
  if (question.users) return by.isAnyone ? needsName() : shared.skip(question, response);
  if (question.status === 'skipped') return unchanged(question);
  if (question.status !== 'pending') return tooLate(question);
  const responses = withResponse(question, response);
  return endByPerson(state, end(question, { status: 'skipped', settledAt: now, responses }));
}

/** Puts the deadline off, as far as the question allows. With nothing left to give, it changes nothing. */
export function extend(question: QuestionRecord, { by }: { by: Actor }, now: number): QuestionDecision {
  if (!wasAsked(by, question)) return notAsked(by, question);
  if (question.status !== 'pending') return tooLate(question);
  const expiresAt = extendedDeadline(question, now);
  return expiresAt === question.expiresAt ? unchanged(question) : write(revise(question, { expiresAt }));
}

export function extendedDeadline({ expiresAt, extendableUntil = 0 }: QuestionRecord, now: number): number {
  return Math.max(expiresAt, Math.min(now + EXTENSION_STEP_MS, extendableUntil));
}

export function cancel(question: QuestionRecord, now: number): QuestionDecision {
  if (question.status !== 'pending') return unchanged(question);
  return write(end(question, { status: 'cancelled', settledAt: now }));
}

/** A new question cancels the one that was the newest of its topic. So of a topic's questions, the newest ends last. */
export function replace(earlier: QuestionRecord | undefined, asking: QuestionDecision, now: number): QuestionDecision {
  if (asking.refusal || earlier?.status !== 'pending') return asking;
  return { writes: [end(earlier, { status: 'cancelled', settledAt: now }), ...asking.writes], result: asking.result };
}

/** Dated when it fell due. Questions must be expired in the order of their deadlines, which the breaker goes by. */
export function expire(state: QuestionState, question: QuestionRecord, settings: BreakerSettings): QuestionWrite[] {
  const { workflow, expiresAt } = question;
  const expired = end(question, { status: 'expired', settledAt: expiresAt });
  if (question.outsideBreaker) return [expired];
  const breaker = afterExpiry(state.breaker(workflow) ?? closedBreaker, expiresAt, settings);
  return [expired, { kind: 'breaker', workflow, ...breaker }];
}

function create(command: Ask, now: number): QuestionRecord {
  const { id, content, tenant, key, agent, user, workflow, timeoutMs, extensionMs, attached } = command;
  const { metadata, toolCallId, topic, parentId, grantMs } = command;
  const expiresAt = now + Math.ceil(timeoutMs);
  return {
    kind: 'question',
    tenant,
    id,
    key,
    agent,
    user,
    workflow,
    status: 'pending',
    createdAt: now,
    expiresAt,
    ...content,
    ...command.team,
    ...attached,
    ...command.facts,
    ...(command.remindAfterMs && { remindAfterMs: command.remindAfterMs }),
    ...(extensionMs ? { extendableUntil: expiresAt + Math.ceil(extensionMs) } : undefined),
    ...(grantMs && 'remember' in content ? { grantMs } : undefined),
    ...(metadata !== undefined && { metadata }),
    ...(toolCallId !== undefined && { toolCallId }),
    ...(command.traceparent !== undefined && { traceparent: command.traceparent }),
    ...(topic !== undefined && { topic }),
    ...(command.parentStint ? { parentStint: command.parentStint } : undefined),
    ...(command.outsideBreaker && { outsideBreaker: true }),
    ...(parentId !== undefined && { parentId }),
  };
}

// Content is what the person reads. Metadata often holds a trace id or a time, which differs on an honest replay.
function isSameContent(existing: QuestionRecord, command: Ask): boolean {
  if (existing.attachmentsDigest !== command.attached?.attachmentsDigest) return false;
  if (!isSameJson(existing.assume, command.facts?.assume)) return false;
  if (command.team && !isSameJson(comparableTeam(command.team), comparableTeam(existing))) return false;
  const asked = withInput(contentOf(existing), askedInputOf(existing));
  return isSameJson(comparableContent(command.content), comparableContent(asked));
}

/** A grant's text is the same offer as a list of it alone. */
function comparableContent(content: QuestionInput): QuestionInput {
  if (content.type !== 'approval') return content;
  const offers = toGrantOffers(content.remember);
  const remember = offers.map(({ text, everywhere = false }) => ({ text, everywhere }));
  return { ...withInput(content, content.action.input), remember };
}

function keyConflict(existing: QuestionRecord, command: Ask): QuestionDecision {
  const { key, content } = command;
  const isOnlyTheSeal = 'sealTo' in content && isSameContent(merged(existing, { sealTo: content.sealTo }), command);
  const problem = isOnlyTheSeal
    ? 'this question with its secrets sealed to another key pair. To collect them after a restart, give the client a secretKey.'
    : 'a different question. Use a new key.';
  return refuse('key_conflict', `The key ${JSON.stringify(key)} already names ${problem}`, { key });
}

/** Only a person who was asked decides, whatever else may reach the question. */
export function wasAsked(by: Actor, question: QuestionRecord): boolean {
  return by.role === 'user' && (by.isAnyone || (question.users?.includes(by.name) ?? by.name === question.user));
}

export function notAsked(by: Actor, { watchers }: QuestionRecord): Refused {
  if (by.role !== 'user' || !isWatcher({ user: by.name, watchers })) return notYours('question');
  return refuse('forbidden', 'You were told of this question so that you can follow it. Other people answer it.');
}

export function needsName(): Refused {
  return { refusal: invalid([issueAt('user', 'is required: a shared question must know who responds.')]) };
}

/**
 * A task's approval offers no grant that holds everywhere, so no such grant approves it. Otherwise whoever can delegate
 * would act with all that the person has allowed the agent.
 */
function withAllowedOffers(command: Ask): Ask {
  const { content, parentId } = command;
  if (content.type !== 'approval' || typeof content.remember !== 'object') return command;
  const offers = content.remember.filter(({ everywhere }) => !everywhere || parentId === undefined);
  return { ...command, content: contentOf({ ...content, remember: offers.length > 0 ? offers : undefined }) };
}

function approveByGrant(question: QuestionRecord, { user, remember }: grants.StoredGrant, now: number): QuestionRecord {
  const responses = [{ by: user, at: now, via: 'grant', remember }];
  return end(question, {
    status: 'answered',
    answer: toAnswer(question, { approved: true }),
    settledAt: now,
    responses,
  });
}

/** What the person sent that ended it, a denial too. */
function endingAnswerOf({ answer, responses }: QuestionRecord): Answer | undefined {
  return answer ?? responses?.at(-1)?.answer;
}

function endByPerson(state: QuestionState, ended: QuestionRecord): { writes: QuestionWrite[]; result: QuestionRecord } {
  const { workflow } = ended;
  if (!state.breaker(workflow)?.expiries) return write(ended);
  return { writes: [ended, { kind: 'breaker', workflow, ...closedBreaker }], result: ended };
}

function responseBy(actor: Actor, question: QuestionRecord, via: Via, at: number): QuestionResponse<number> {
  // A trusted caller that gave no name acts for the person who was asked.
  const by = actor.isAnyone ? question.user : actor.name;
  return actor.device === undefined ? { by, at, via } : { by, at, via, device: actor.device };
}

// Who may do what. Every transport and route reaches the broker through `Api`, which decides with these alone.
import {
  type Actor,
  AskUserError,
  checkFilledText,
  DEFAULT_NAME,
  type Issue,
  isAskUserError,
  type Known,
  LIMITS,
  misspellingsIn,
  type Role,
  type TaskRecord,
  taskRules,
  throwIfInvalid,
} from '@askuser/core';
import { askerOf, type Item, isOnTeam } from '../broker/rows/records.ts';
import { AnyNameCaller } from './any-name-caller.ts';
import { TaskPrincipal } from './task-principal.ts';

/** A person, who answers their own questions. */
export interface UserPrincipal {
  role: 'user';
  name: string;
  /** Tenants never see each other. `default` if absent. */
  tenant?: string;
  /** When the credential was issued, in epoch milliseconds. With it, a later `server.revoke` ends the credential. */
  issuedAt?: number;
  /** The agents to which they may delegate. None if absent. */
  agents?: readonly string[] | '*';
}

/** A caller that asks, delegates and works. It never answers. */
export interface AgentPrincipal {
  role: 'agent';
  name: string;
  tenant?: string;
  /** The people whom it may ask. Nobody if absent. */
  users?: readonly string[] | '*';
  /** The groups that it may ask, whoever is in them. None if absent. */
  groups?: readonly string[] | '*';
  /** The agents to which it may delegate. None if absent. */
  agents?: readonly string[] | '*';
}

/** Reads every question of its tenant at `GET /v1/audit`, and can do nothing else. */
export interface AuditorPrincipal {
  role: 'auditor';
  name: string;
  tenant?: string;
  /** As for a user. */
  issuedAt?: number;
}

/** Later releases may add roles. */
export type Principal = UserPrincipal | AgentPrincipal | AuditorPrincipal;

/** What `authenticate` is given to tell who calls. */
export interface Credentials {
  /** The bearer token, or the one that a socket sent first. */
  token: string | undefined;
  /** Of the request, or of the socket's upgrade. Cookies are here. */
  headers: Headers;
}

export function bearerIn(headers: Headers): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.get('authorization') ?? '')?.[1];
}

/** Runs for every call, and every 60 s for an open stream. Null refuses. If it throws, callers get `unavailable`. */
export type Authenticate = (
  credentials: Credentials,
) => Principal | null | undefined | Promise<Principal | null | undefined>;

/** `trusted` is a caller whose names are taken at its word. */
export type Caller = Principal | AnyNameCaller | 'trusted';

/** The agent under whose name the command's server asks whether to allow a new way to answer. */
export const OWN_AGENT = 'askuser';

/** Finds out who is at the other end of a connection, now. Throws `unauthorized`. */
export type Identify = () => Caller | Promise<Caller>;

export type { Actor };

export function identifyBy(
  authenticate: Authenticate | undefined,
  credentials: Credentials,
  onError: (error: unknown) => void,
): Identify {
  if (!authenticate) return () => 'trusted';
  const refusal = credentials.token
    ? 'The token was refused. It may have expired.'
    : "This server needs a token or a sign-in. A client sends it as its transport's token, and REST as a bearer token.";
  return identifyWith(() => authenticate(credentials), refusal, onError);
}

/** `lookUp` is the host's code. `refusal` is what the caller is told when it finds nobody. */
export function identifyWith(
  lookUp: () => ReturnType<Authenticate>,
  refusal: string,
  onError: (error: unknown) => void,
): Identify {
  return async () => {
    let principal: Principal | null | undefined;
    try {
      principal = await lookUp();
    } catch (error) {
      if (isAskUserError(error, 'unauthorized') || isAskUserError(error, 'forbidden')) throw error;
      onError(error);
      throw new AskUserError('unavailable', 'The server could not check the credentials: its authenticate hook threw.');
    }
    if (principal) return checkPrincipal(principal);
    throw new AskUserError('unauthorized', refusal);
  };
}

export function isPrincipal(value: unknown): value is Principal {
  const principal = (value ?? {}) as Principal;
  const isName = (name: unknown): boolean => typeof name === 'string' && name !== '';
  const isList = (list: unknown): boolean => list === undefined || list === '*' || Array.isArray(list);
  const { role, name, tenant = DEFAULT_NAME } = principal;
  const isInstant = (instant: unknown): boolean => instant === undefined || Number.isFinite(instant);
  const isValidRole =
    role === 'agent'
      ? isList(principal.users) && isList(principal.groups) && isList(principal.agents)
      : (role === 'auditor' || (role === 'user' && isList(principal.agents))) && isInstant(principal.issuedAt);
  return isValidRole && isName(name) && isName(tenant);
}

const knownForUser: Known<UserPrincipal> = { role: 1, name: 1, tenant: 1, issuedAt: 1, agents: 1 };
const knownForAgent: Known<AgentPrincipal> = { role: 1, name: 1, tenant: 1, users: 1, groups: 1, agents: 1 };

/** A host may give its own session as the principal, with other fields. But with `tenantId`, all its tenants would be one. */
export function misspellingsOf(principal: Principal): Issue[] {
  return principal?.role === 'agent'
    ? misspellingsIn(principal, knownForAgent)
    : misspellingsIn(principal, knownForUser);
}

/** A principal comes from the host's code. One with no name, or with a string for a list, must fail and not be guessed at. */
export function checkPrincipal(principal: Principal): Principal {
  const [misspelling] = misspellingsOf(principal);
  if (misspelling) throw new AskUserError('internal', `The server made a malformed principal: ${misspelling.message}`);
  if (isPrincipal(principal)) return principal;
  throw new AskUserError(
    'internal',
    "The server made a malformed principal. It needs the role 'user', 'agent' or 'auditor' and a name; a tenant is a string, issuedAt is epoch milliseconds, and users, groups and agents are arrays or '*'.",
  );
}

export function actorOf(caller: Caller, role: Role, name: string | undefined, mayBeAnyone = false): Actor {
  if (caller === 'trusted') {
    requireValidName(role, name);
    const isAnyone = mayBeAnyone && name === undefined;
    return { role, name: name ?? DEFAULT_NAME, tenant: DEFAULT_NAME, users: '*', groups: '*', agents: '*', isAnyone };
  }
  requireRole(caller, [role]);
  if (caller instanceof TaskPrincipal) return caller.actor;
  if (caller instanceof AnyNameCaller && caller.device) {
    const { id, person } = caller.device;
    return { ...actorOf(person ? { role: 'user', ...person } : 'trusted', role, name, mayBeAnyone), device: id };
  }
  if (caller instanceof AnyNameCaller) {
    if (name === OWN_AGENT) throw new AskUserError('forbidden', `The name "${name}" is the server's own. Use another.`);
    return { ...actorOf('trusted', role, name, mayBeAnyone), isProgram: true };
  }
  if (name !== undefined && name !== caller.name) {
    requireValidName(role, name);
    throw new AskUserError(
      'forbidden',
      `These credentials are for ${JSON.stringify(caller.name)}, and for no other name. Leave the name out, or use that name's token.`,
    );
  }
  const { users = [], groups } = caller.role === 'agent' ? caller : {};
  const { agents = [] } = caller.role === 'auditor' ? {} : caller;
  return { role, name: caller.name, tenant: caller.tenant ?? DEFAULT_NAME, users, groups, agents, isAnyone: false };
}

/** The name under which an actor's work waits its turn. */
export function laneOf({ tenant, role, name }: Actor): string {
  return `${role} ${tenant} ${name}`;
}

function requireValidName(role: Role, name: string | undefined): void {
  const issues: Issue[] = [];
  checkFilledText(issues, role === 'user' ? 'user' : 'name', name, LIMITS.name);
  throwIfInvalid(issues);
}

const roleNames: Record<Role, string> = { agent: 'an agent', user: 'a user', auditor: 'an auditor' };

export function requireRole(caller: Caller | Actor, allowed: readonly Role[]): void {
  if (caller === 'trusted') return;
  const isAnyName = caller instanceof AnyNameCaller;
  if (isAnyName ? caller.roles.some((role) => allowed.includes(role)) : allowed.includes(caller.role)) return;
  const who = (roles: readonly Role[]): string => roles.map((role) => roleNames[role]).join(' or ');
  const has = isAnyName ? caller.roles : [caller.role];
  throw new AskUserError('forbidden', `Only ${who(allowed)} can do this, and the caller is ${who(has)}.`);
}

export function isListed(actor: Actor, list: 'users' | 'groups' | 'agents', name: string): boolean {
  return actor[list] === '*' || actor[list]?.includes(name) === true;
}

export function requireListed(actor: Actor, list: 'users' | 'groups' | 'agents', name: string): void {
  if (isListed(actor, list, name)) return;
  const message = `The ${actor.role} ${JSON.stringify(actor.name)} may not ask ${JSON.stringify(name)}: its principal's ${list} do not list that name. Add it there, or to --${list} of "askuser token".`;
  throw new AskUserError('forbidden', message);
}

/** An agent's own is what it asked, and a user's own is what is for them. */
export function owns(actor: Actor, item: Item): boolean {
  if (item.tenant !== actor.tenant) return false;
  if (actor.task) return item.parentId === actor.task.id && item.parentStint === actor.task.stint;
  // In the role of a user, a program can do nothing to a question but read it.
  const isOnlyReading = actor.role === 'user' && item.kind === 'question';
  if (actor.isProgram && !isOnlyReading && askerOf(item) === OWN_AGENT) return false;
  if (actor.isAnyone) return true;
  if (actor.role !== 'user') return actor.name === askerOf(item) && !(item.kind === 'task' && item.byUser);
  if (item.kind === 'task') return actor.name === item.user && item.show !== 'nothing';
  return item.users ? isOnTeam(actor.name, item) : actor.name === item.user;
}

export function worksOn(actor: Actor, item: Item): boolean {
  if (item.tenant !== actor.tenant || item.kind !== 'task') return false;
  if (actor.task) return item.id === actor.task.id && item.attempt === actor.task.attempt;
  return actor.isAnyone ? !(actor.isProgram && item.to === OWN_AGENT) : hasHad(actor.name, item);
}

/** `runAsWorker` tells an agent that no longer has the task so, and no more. */
function hasHad(agent: string, task: TaskRecord): boolean {
  return agent === taskRules.holderOf(task) || task.move?.formerAgents.includes(agent) === true;
}

export function requireSameActor(before: Actor, now: Actor): void {
  if (before.tenant === now.tenant && before.name === now.name) return;
  throw new AskUserError('unauthorized', 'These credentials now belong to someone else.');
}

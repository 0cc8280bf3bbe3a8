// How devices sign in, and how they and the commands list and end them.
import {
  type AccessMode,
  AskUserError,
  type HelloReply,
  importDeviceKey,
  randomText,
  requireNames,
} from '@askuser/core';
import { AnyNameCaller, type Identify, type LocalRoute, type SignedInDevice } from '@askuser/server/local';
import type { SignInCodes } from './codes.ts';
import { toInfo } from './devices.ts';
import type { Door } from './door.ts';
import { browserLabel } from './label.ts';
import { requireMayJoin } from './newcomers.ts';
import { hasOwner, type StoredDevice } from './record.ts';

export interface SignInReply {
  mode: AccessMode;
  code: string;
  /** The name that the link must carry. Absent where the device's own decides. */
  user?: string;
  needsApproval: boolean;
}

type Body = Record<string, unknown>;

export function accessRoutes(door: Door, codes: SignInCodes): LocalRoute[] {
  const { devices, newcomers, records } = door;

  async function signIn(body: Body): Promise<SignInReply> {
    const invitation = await door.invitationFor(userIn(body), optionalTextIn(body, 'token'));
    await devices.list();
    const record = await records.read();
    requireMayJoin(record, invitation);
    const code = codes.issue(invitation);
    return {
      mode: door.mode,
      code,
      user: record.hasServedTokens ? undefined : invitation.user,
      needsApproval: hasOwner(record),
    };
  }

  async function join(body: Body, request: Request): Promise<{ id: string }> {
    const now = Date.now();
    const invitation = codes.use(String(body.code));
    if (!invitation) throw new AskUserError('unauthorized', 'This sign-in link has been used, or has expired.');
    const publicKey = textIn(body, 'publicKey', /^[\da-f]{130}$/);
    await importDeviceKey(publicKey).catch(() => refuse('publicKey'));
    const { pid } = body;
    if (pid !== undefined && !(Number.isInteger(pid) && Number(pid) > 0 && Number(pid) < 2 ** 31)) refuse('pid');
    const record = await records.read();
    requireMayJoin(record, invitation);
    const device: StoredDevice = {
      id: randomText(8),
      label: pid === undefined ? browserLabel(request.headers.get('user-agent') ?? '') : 'askuser answer',
      user: invitation.user,
      tenant: record.hasServedTokens ? invitation.tenant : undefined,
      agents: invitation.agents,
      createdAt: now,
      lastUsedAt: now,
      publicKey,
      serverSecret: textIn(body, 'serverSecret', /^\w{32,128}$/),
      port: door.port,
      pid: pid as number | undefined,
    };
    await newcomers.admit(device, invitation);
    return { id: device.id };
  }

  async function hello(body: Body): Promise<HelloReply> {
    const [id, nonce] = [textIn(body, 'id', /^\w{1,64}$/), textIn(body, 'nonce', /^\w{16,64}$/)];
    // Looked at first, since a device is stored before it stops waiting.
    const asNewcomer = newcomers.standingOf(id);
    return (await devices.hello(id, nonce)) ?? asNewcomer ?? { state: 'unknown' };
  }

  async function pickName(body: Body, _request: Request, identify: Identify): Promise<object> {
    await devices.pickName((await deviceBy(identify)).id, userIn(body) ?? refuse('user'));
    return {};
  }

  /** Where people have tokens, a device sees only its own person's. */
  async function seenBy(caller: SignedInDevice | undefined): Promise<StoredDevice[]> {
    const person = caller?.person;
    return (await devices.list()).filter(
      ({ user, tenant }) => !person || (user === person.name && tenant === person.tenant),
    );
  }

  async function list(caller?: SignedInDevice): Promise<object> {
    return { items: (await seenBy(caller)).map(toInfo) };
  }

  async function deviceIn(body: Body, caller?: SignedInDevice): Promise<StoredDevice> {
    const id = textIn(body, 'id');
    const device = (await seenBy(caller)).find((each) => each.id === id);
    if (device) return device;
    throw new AskUserError('not_found', 'There is no device with this id. "askuser devices" lists them.');
  }

  async function revoke(body: Body, caller?: SignedInDevice): Promise<object> {
    await devices.revoke((await deviceIn(body, caller)).id);
    return { left: (await seenBy(caller)).length };
  }

  /** False if the owner must be asked, and the command has not yet said with `mayWait` that it has warned of that. */
  async function maySignOut(
    user: string,
    { mayWait }: Body,
    question: Parameters<Door['allowsSignOut']>[0],
  ): Promise<boolean> {
    if (!(await door.guards(user))) return true;
    if (!mayWait) return false;
    if (await door.allowsSignOut(question)) return true;
    throw new AskUserError('denied', 'That was refused or not approved, or the server stopped. Nothing has changed.');
  }

  async function revokeDevice(body: Body, { signal }: Request): Promise<object> {
    const { id, label, user } = await deviceIn(body);
    const action = { name: 'revoke_device', input: { device: label, id } };
    const question = { question: 'Sign this device out?', action, signal };
    return (await maySignOut(user, body, question)) ? revoke(body) : { mustWait: true };
  }

  /** Only in the default tenant, which is as far as the local token reaches. */
  async function revokePerson(body: Body, { signal }: Request): Promise<object> {
    const user = userIn(body) ?? refuse('user');
    const action = { name: 'revoke', input: { user } };
    const question = { question: "End this person's devices, links and grants?", action, signal };
    if (!(await maySignOut(user, body, question))) return { mustWait: true };
    await door.server.revoke({ user });
    // This signs their devices out at once.
    await devices.list();
    return {};
  }

  return [
    // For the commands, with the local token. A gated agent has that too, so none of these lets anyone answer unasked.
    route('sign-in', signIn),
    route('list-devices', () => list()),
    route('revoke-device', revokeDevice),
    route('revoke-person', revokePerson),
    route('withdraw-device', async (body) => newcomers.withdraw(textIn(body, 'id')) ?? {}),
    route('reset-devices', async (_body, request) => ({ isDone: await door.reset(request.signal) })),
    // For devices, which check their caller themselves.
    ...[
      route('devices/join', join),
      route('devices/hello', hello),
      route('devices/name', pickName),
      route('devices/list', async (_body, _request, identify) => list(await deviceBy(identify))),
      route('devices/revoke', async (body, _request, identify) => revoke(body, await deviceBy(identify))),
    ].map((each) => ({ ...each, isOpen: true })),
  ];
}

/** A POST that takes and gives JSON. */
export function route(
  name: string,
  handle: (body: Body, request: Request, identify: Identify) => Promise<object>,
): LocalRoute {
  return {
    method: 'POST',
    path: `/local/${name}`,
    handle: async (request, identify) =>
      Response.json(
        await handle((await request.json().catch(() => undefined)) ?? refuse('The body'), request, identify),
      ),
  };
}

async function deviceBy(identify: Identify): Promise<SignedInDevice> {
  const caller = await identify();
  if (caller instanceof AnyNameCaller && caller.device) return caller.device;
  throw new AskUserError('forbidden', 'Only a device that is signed in can do this.');
}

function optionalTextIn(body: Body, field: string): string | undefined {
  return body[field] === undefined ? undefined : textIn(body, field);
}

function userIn(body: Body): string | undefined {
  const user = optionalTextIn(body, 'user');
  requireNames({ user });
  return user;
}

function textIn(body: Body, field: string, pattern = /^/): string {
  const value = body[field];
  return typeof value === 'string' && pattern.test(value) ? value : refuse(field);
}

function refuse(field: string): never {
  throw new AskUserError('invalid', `${field} is missing or malformed.`);
}

// How a device and the command's server know each other. The device has a key that cannot be read out, and signs a
// challenge that lasts as long as one server runs. So the server stores nothing from which a token could be made, and
// a token that a stranger on the port catches is of no use with the next server.
import { AskUserError } from '../errors.ts';
import { randomText } from './random.ts';

/** Who may answer at the command's server: its devices, also holders of signed tokens, or anyone on its machine. */
export type AccessMode = 'devices' | 'tokens' | 'open';

/** What a device keeps. */
export interface DeviceIdentity {
  readonly id: string;
  readonly privateKey: CryptoKey;
  /** The server has it too, and proves by it that it is the one at which this device signed in. */
  readonly serverSecret: string;
}

/** A device, as lists show it. */
export interface DeviceInfo {
  readonly id: string;
  /** Such as "Firefox on Linux". The server words it. */
  readonly label: string;
  /** The name under which it last answered. */
  readonly user: string;
  readonly createdAt: number;
  readonly lastUsedAt: number;
}

interface SignedIn {
  state: 'ready';
  mode: AccessMode;
  user: string;
  /** Whether it may answer under any name, or only as `user`. */
  picksName: boolean;
}

/** The server's reply to a device that says hello. `check` is the short code that its approval shows too. */
export type HelloReply =
  | (SignedIn & { challenge: string; proof: string })
  | { state: 'waiting'; check: string }
  | { state: 'refused' | 'unknown' };

export type DeviceStanding = (SignedIn & { token: string }) | Exclude<HelloReply, { state: 'ready' }>;

/** Posts JSON to one of the server's routes under `/local/`, and rejects with its refusal. */
export type PostToServer = (route: string, body: object) => Promise<unknown>;

const keyType = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' } as const;
const tokenPattern = /^device_(\w+)\.([\da-f]{128})$/;

/** Uses up a sign-in code. A terminal gives its process id, since it is a device only for as long as that runs. */
export async function joinAsDevice(post: PostToServer, code: string, pid?: number): Promise<DeviceIdentity> {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(keyType, false, ['sign', 'verify']);
  const serverSecret = randomText(52);
  const newcomer = { code, pid, serverSecret, publicKey: toHex(await crypto.subtle.exportKey('raw', publicKey)) };
  const { id } = (await post('devices/join', newcomer)) as { id: string };
  return { id, privateKey, serverSecret };
}

/** Gives a token only to a server that has proved itself. */
export async function greetServer(post: PostToServer, device: DeviceIdentity): Promise<DeviceStanding> {
  const nonce = randomText(26);
  const reply = (await post('devices/hello', { id: device.id, nonce })) as HelloReply;
  if (reply.state !== 'ready') return reply;
  const { proof, challenge, ...standing } = reply;
  if (proof !== (await proofForDevice(device.serverSecret, nonce, challenge))) {
    throw new AskUserError('unavailable', 'This is not the server at which this device signed in.');
  }
  const signature = await crypto.subtle.sign(keyType, device.privateKey, toBytes(challenge));
  return { ...standing, token: `device_${device.id}.${toHex(signature)}` };
}

export async function proofForDevice(serverSecret: string, nonce: string, challenge: string): Promise<string> {
  const key = await crypto.subtle.importKey('raw', toBytes(serverSecret), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
  ]);
  return toHex(await crypto.subtle.sign('HMAC', key, toBytes(`${nonce} ${challenge}`)));
}

/** The device whose token this says that it is. */
export function deviceIdIn(token: string | undefined): string | undefined {
  return tokenPattern.exec(token ?? '')?.[1];
}

export async function isSignedByDevice(token: string, publicKey: string, challenge: string): Promise<boolean> {
  const signature = fromHex(tokenPattern.exec(token)?.[2] ?? '');
  return crypto.subtle.verify(keyType, await importDeviceKey(publicKey), signature, toBytes(challenge));
}

/** Rejects if it is no key. */
export function importDeviceKey(publicKey: string): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', fromHex(publicKey), keyType, false, ['verify']);
}

function toBytes(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

function toHex(bytes: ArrayBuffer): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

import { AskUserError, type DeviceInfo } from '@askuser/core';
import { reloadServer, statusOf } from '../background/control.ts';
import { ensureServer } from '../background/ensure.ts';
import type { Place } from '../background/files.ts';
import { callServer } from '../call-server.ts';
import { UsageError } from '../failure.ts';
import { type Column, formatTable, formatTime } from '../lists/table.ts';
import { print, printJson, tell } from '../output.ts';
import { stopSignal } from '../stop-signal.ts';
import { withDates } from './lines.ts';
import { offerSignIn } from './sign-in.ts';

const columns: Column<DeviceInfo>[] = [
  { title: 'ID', cell: ({ id }) => id },
  { title: 'DEVICE', cell: ({ label }) => label },
  { title: 'USER', cell: ({ user }) => user },
  { title: 'SIGNED IN', cell: ({ createdAt }) => formatTime(new Date(createdAt)) },
  { title: 'LAST USED', cell: ({ lastUsedAt }) => formatTime(new Date(lastUsedAt)) },
];

export async function list({ json, ...place }: Place & { json?: boolean }): Promise<void> {
  await ensureServer(place);
  const { items } = await callServer<{ items: DeviceInfo[] }>(place, 'list-devices', {});
  if (json) await printJson({ items: items.map(withDates) });
  else if (items.length > 0) await print(formatTable(columns, items, process.stdout.columns));
  else tell('No device is signed in. "askuser sign-in" prints a link.');
}

export async function revoke(id: string, place: Place): Promise<void> {
  await ensureServer(place);
  const { left } = await signOut<{ left: number }>(place, 'revoke-device', { id: id.trim() });
  const next = ' It was the last, so the next needs the approval of a paired chat, or "askuser devices reset".';
  tell(`The device is signed out.${left === 0 ? next : ''}`);
}

export async function revokePerson(user: string, place: Place): Promise<void> {
  // It starts none: one with other flags than the usual might have another database, and the person would keep their access.
  await signOut(place, 'revoke-person', { user });
  tell(
    `Revoked ${JSON.stringify(user)}. New questions still reach their channels: if they have left or lost a phone, take their address out. See "askuser channels".`,
  );
}

export async function reset(place: Place): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) throw new UsageError('"askuser devices reset" needs a terminal.');
  await ensureServer(place);
  // An agent may have asked for them, and with no owner nothing would hold them back.
  const { heldBack = [] } = (await statusOf(place.port)) ?? {};
  if (heldBack.length > 0) {
    throw new UsageError(
      `A reset would put in force what you have not approved: ${heldBack.join('; ')}. Start the server without that first, as by "askuser up --reset" or "askuser channels forget", and give it again afterwards if you want it.`,
    );
  }
  const { isDone } = await callAndWait<{ isDone: boolean }>(place, 'reset-devices', {});
  if (!isDone)
    throw new AskUserError(
      'denied',
      'The reset was refused, someone who was asked was revoked, or the server stopped. Nothing has changed.',
    );
  // The fresh record then notes the channels that are in force, so that they need no second approval.
  await reloadServer(place.port);
  tell('Every device is signed out, and the next to sign in is trusted.');
  await offerSignIn(place);
}

async function signOut<Reply>(place: Place, route: string, body: object): Promise<Reply> {
  const reply = await callServer<Reply & { mustWait?: true }>(place, route, body);
  return reply.mustWait ? callAndWait(place, route, { ...body, mayWait: true }) : reply;
}

function callAndWait<Reply>(place: Place, route: string, body: object): Promise<Reply> {
  tell('Your devices and chats are asked first. If none answers, this goes ahead in ten minutes. Ctrl+C calls it off.');
  const stopped = stopSignal();
  return callServer<Reply>(place, route, body, stopped).catch((error: unknown) =>
    Promise.reject(stopped.reason ?? error),
  );
}

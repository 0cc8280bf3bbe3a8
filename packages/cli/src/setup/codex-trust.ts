// Codex runs a hook only once the person has trusted it, and keeps that in `hooks.state`, under the hook's position in the
// file. Setup never gives that trust. It only keeps each hook's own with it.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Document } from './edit/document.ts';
import { type FoundHook, hooksIn } from './own-entries.ts';

const states = ['hooks', 'state'];

/** A hook that has moved takes its state along, and one that has gone or changed leaves none for the next in its place. */
export function moveTrust(original: Document, edited: Document): void {
  const unmatched = hooksIn(edited);
  const moves = hooksIn(original).flatMap((old) => {
    const index = unmatched.findIndex((hook) => isDeepStrictEqual(identityOf(hook), identityOf(old)));
    const [now] = index < 0 ? [] : unmatched.splice(index, 1);
    if (now && positionOf(now) === positionOf(old)) return [];
    return keysOf(original, old).map((key) => ({ key, to: now && key.replace(/:\w+:\d+:\d+$/, positionOf(now)) }));
  });
  for (const { key, to } of moves) for (const taken of to ? [key, to] : [key]) edited.remove([...states, taken]);
  for (const { key, to } of moves) if (to) edited.set([...states, to], original.get([...states, key]));
  if (moves.length > 0) edited.prune(states);
}

/** For a hook as setup writes it. */
export function isTrusted(config: Document, found: FoundHook): boolean {
  const { command, statusMessage, timeout, type } = found.hook;
  // Codex hashes this as JSON with sorted keys.
  const hashed = { event_name: eventOf(found), hooks: [{ async: false, command, statusMessage, timeout, type }] };
  const hash = `sha256:${createHash('sha256').update(JSON.stringify(hashed)).digest('hex')}`;
  const stateOf = (key: string, field: string): unknown => config.get([...states, key, field]);
  return keysOf(config, found).some(
    (key) => stateOf(key, 'trusted_hash') === hash && stateOf(key, 'enabled') !== false,
  );
}

/** A key starts with the file's path, in which Codex may have resolved links. */
function keysOf(config: Document, hook: FoundHook): string[] {
  const resolved = (path: string): string =>
    existsSync(dirname(path)) ? join(realpathSync(dirname(path)), basename(path)) : path;
  const position = positionOf(hook);
  return Object.keys(Object(config.get(states))).filter(
    (key) => key.endsWith(position) && resolved(key.slice(0, -position.length)) === resolved(config.path),
  );
}

function positionOf(hook: FoundHook): string {
  return `:${eventOf(hook)}:${hook.group}:${hook.index}`;
}

function eventOf({ event }: FoundHook): string {
  return event.replace(/\B[A-Z]/g, '_$&').toLowerCase();
}

function identityOf({ event, matcher, hook }: FoundHook): unknown {
  return [event, matcher, hook];
}

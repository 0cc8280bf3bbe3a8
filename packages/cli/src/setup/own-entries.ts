// Tells askuser's entries from the person's, whichever release wrote them and wherever that was installed.
import { isRecord } from '@askuser/core';
import type { Host } from '../hook/host.ts';
import { wordsOf } from '../shell.ts';
import type { Document } from './edit/document.ts';

/** Both hosts keep hooks as `hooks.EVENT[group].hooks[index]`. */
export interface FoundHook {
  event: string;
  group: number;
  index: number;
  matcher: unknown;
  hook: Record<string, unknown>;
}

export function hooksIn(document: Document): FoundHook[] {
  const listOf = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.map(Object) : []);
  return Object.entries(Object(document.get(['hooks']))).flatMap(([event, groups]) =>
    listOf(groups).flatMap(({ matcher, hooks }, group) =>
      listOf(hooks).map((hook, index) => ({ event, group, index, matcher, hook })),
    ),
  );
}

export function ownHooksIn(document: Document, host: Host): FoundHook[] {
  return hooksIn(document).filter(({ hook }) => {
    const words = commandOf(hook);
    const at = words.findIndex((word, index) => word === 'hook' && words[index + 1] === host);
    return at > 0 && (/(^|[\\/])askuser(@.*|\.cmd)?$/.test(words[at - 1] ?? '') || isPinned(words));
  });
}

/** Written by `setup`. One that a person wrote for `askuser mcp` is theirs, and is put back by `--remove`. */
export function isOwnServer(entry: unknown): entry is Record<string, unknown> {
  const words = isRecord(entry) ? commandOf(entry) : [];
  return words.includes('mcp') && words.includes('--rich') && isPinned(words);
}

/** The program and the arguments of a hook or an MCP server. */
export function commandOf({ command, args }: Record<string, unknown>): string[] {
  if (typeof command !== 'string') return [];
  return Array.isArray(args) ? [command, ...args.map(String)] : wordsOf(command);
}

export function removeOwnHooks(document: Document, host: Host): boolean {
  const own = ownHooksIn(document, host);
  for (const { event, group, index } of own.toReversed()) {
    const path = ['hooks', event, group];
    const isAlone = (document.get([...path, 'hooks']) as unknown[]).length === 1;
    document.remove(isAlone ? path : [...path, 'hooks', index]);
    document.prune(['hooks', event]);
  }
  return own.length > 0;
}

function isPinned(words: string[]): boolean {
  return words.some((word) => word.startsWith('--data-dir='));
}

// What the browser keeps for this origin. Where storage is blocked, it lasts until the page is reloaded.
import { ifPossible } from '@askuser/core';

type Key = 'language' | 'alerts' | 'shortcuts' | `token ${string}`;

const unstored = new Map<Key, string | undefined>();

export function preference(key: Key): string | undefined {
  return unstored.get(key) ?? ifPossible(() => localStorage.getItem(`askuser.${key}`)) ?? undefined;
}

export function setPreference(key: Key, value: string | undefined): void {
  unstored.delete(key);
  try {
    if (value) localStorage.setItem(`askuser.${key}`, value);
    else localStorage.removeItem(`askuser.${key}`);
  } catch {
    unstored.set(key, value);
  }
}

// A button and a modal name their message by its handle, and also say which version of the input they showed.
import type { Question } from '@askuser/core';

export function tagOf(handle: string, { inputVersion }: Question): string {
  return inputVersion ? `${handle}:${inputVersion}` : handle;
}

export function readTag(tag = ''): { handle: string; inputVersion: number | undefined } {
  const [handle = '', version] = tag.split(':');
  return { handle, inputVersion: version === undefined ? undefined : Number(version) };
}

// What `--attach` names, as attachments.
import { basename, extname } from 'node:path';
import type { Attachment } from '@askuser/client/node';
import { imageTypeOf, LIMITS } from '@askuser/core';
import { withoutControlSequences } from '@askuser/core/control-sequences';
import { textOf } from '@askuser/core/text';
import { messageOf, UsageError } from '../failure.ts';
import { nameOf, readBytes } from './text-file.ts';

type TextType = Exclude<Attachment['type'], 'image'>;

const typesByExtension = new Map<string, TextType>([
  ['md', 'markdown'],
  ['markdown', 'markdown'],
  ['diff', 'diff'],
  ['patch', 'diff'],
]);

/** The argument is a path or `-`, and may have a type in front, as in `markdown:-`. */
function split(argument: string): { type: TextType | undefined; path: string } {
  const [, type, path = argument] = /^(markdown|diff|code):(.+)$/s.exec(argument) ?? [];
  return { type: type as TextType | undefined, path };
}

export function isStandardInput(argument: string): boolean {
  return split(argument).path === '-';
}

export async function readAttachments(names: readonly string[]): Promise<Attachment[]> {
  const piped = names.filter(isStandardInput).length;
  if (piped > 1) throw new UsageError('Standard input can be attached only once.');
  if (piped > 0 && process.stdin.isTTY) throw new UsageError('"--attach -" needs a pipe, as in: git diff | askuser …');
  const attachments: Attachment[] = [];
  for (const name of names) attachments.push(await readAttachment(name));
  return attachments;
}

async function readAttachment(argument: string): Promise<Attachment> {
  const { type: givenType, path } = split(argument);
  const bytes = await readBytes(path);
  // A shell's <(…) is a path such as /dev/fd/63, which names nothing.
  const title = path === '-' || /^\/(dev|proc)\//.test(path) ? undefined : basename(path);
  const mediaType = imageTypeOf(bytes.toString('latin1', 0, 12));
  if (mediaType) return { type: 'image', title: title ?? 'Image', mediaType, base64: bytes.toString('base64') };

  const text = attachedText(bytes, nameOf(path));
  // The command before the pipe may have failed, and the person would decide without what they were meant to see.
  if (text.trim() === '') throw new UsageError(`${nameOf(path)} is empty, so there is nothing to attach.`);
  const extension = extname(title ?? '')
    .slice(1)
    .toLowerCase();
  const saysNothing = ['', 'txt', 'tmp', 'out'].includes(extension);
  const type =
    givenType ??
    typesByExtension.get(extension) ??
    (saysNothing ? typeByContent(withoutControlSequences(text)) : 'code');
  const hasLanguage = type === 'code' && !saysNothing && extension.length <= LIMITS.language;
  return { type, ...(title && { title }), text, ...(hasLanguage && { language: extension }) };
}

function attachedText(bytes: Buffer, name: string): string {
  try {
    return textOf(bytes, name, { showsBadBytes: true });
  } catch (error) {
    throw new UsageError(`${messageOf(error)} An image must be PNG, JPEG or WebP.`);
  }
}

/** In doubt it is code, which is shown exactly as it is. A script's or a YAML file's comment looks like a heading. */
export function typeByContent(text: string): TextType {
  const hasFence = /^```/m.test(text);
  if (!hasFence && /^diff --(?:git|cc) |^--- .*\r?\n\+\+\+ |^@@ -\d/m.test(text)) return 'diff';
  const startsWithHeading = /^\s*#{1,3} \S/.test(text);
  const hasBlocks = /^(?:[-*] |\d+\. |## |\|)/m.test(text) && !/^[ -]*[a-z_][\w.-]*(?::\s| ?=)/m.test(text);
  return startsWithHeading && (hasFence || hasBlocks) ? 'markdown' : 'code';
}

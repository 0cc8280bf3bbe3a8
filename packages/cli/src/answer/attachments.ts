import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Attachment, Question, UserClient } from '@askuser/client/node';
import { splitLines, withoutColour } from '@askuser/core';
import { log } from '@clack/prompts';
import { messageOf } from '../failure.ts';
import { oneLine } from '../printable.ts';
import type { Line } from '../prompt-types.ts';
import { untilAborted } from '../stop-signal.ts';
import { printListing } from './listing.ts';

const titles = { markdown: 'Document', diff: 'Changes', code: 'Code', image: 'Image' };
const extensions = { 'image/png': 'png', 'image/jpeg': 'jpg', 'image/webp': 'webp' };

/** `show` prints those that it has not yet, and says whether that was all. `close` deletes the images' files. */
export function attachmentsOf(
  { id, attachments = [] }: Question,
  user: UserClient,
  signal: AbortSignal,
): { show(): Promise<boolean>; close(): void } {
  const shown = new Set<number>();
  let folder: string | undefined;

  function linesOf(attachment: Attachment, index: number): Line[] {
    if (attachment.type !== 'image') {
      const { type, text } = attachment;
      return splitLines(type === 'diff' ? withoutColour(text) : text).map((line) => ({
        text: line,
        style: styleOf(type, line),
      }));
    }
    folder ??= mkdtempSync(join(tmpdir(), 'askuser-'));
    const path = join(folder, `image-${index + 1}.${extensions[attachment.mediaType] ?? 'bin'}`);
    writeFileSync(path, Buffer.from(attachment.base64, 'base64'));
    return [{ text: 'An image. While this question is on screen, open it at:', style: 'dim' }, { text: path }];
  }

  async function showOne(index: number): Promise<void> {
    const slow = setTimeout(() => log.message('Fetching an attachment…'), 1_000);
    try {
      const attachment = await Promise.race([user.attachment(id, index), untilAborted(signal)]);
      if (!attachment) return;
      printListing(attachment.title ?? titles[attachment.type], linesOf(attachment, index));
      shown.add(index);
    } catch (error) {
      log.error(oneLine(`Attachment ${index + 1} cannot be shown: ${messageOf(error)}`));
    } finally {
      clearTimeout(slow);
    }
  }

  return {
    async show() {
      for (const index of attachments.keys()) if (!shown.has(index) && !signal.aborted) await showOne(index);
      return shown.size === attachments.length;
    },
    close: () => folder && rmSync(folder, { recursive: true, force: true }),
  };
}

/** Only colour is added. The text, with its own marks, stays as it came. */
function styleOf(type: Attachment['type'], line: string): Line['style'] {
  if (type === 'markdown') return /^#{1,6} /.test(line) ? 'bold' : undefined;
  if (type !== 'diff') return undefined;
  if (/^(diff |--- |\+\+\+ )/.test(line)) return 'bold';
  return ({ '+': 'green', '-': 'red', '@': 'cyan' } as const)[line.charAt(0)];
}

import { createReadStream } from 'node:fs';
import { codeOf, messageOf, UsageError } from '../failure.ts';

// What a question's attachments may come to, and far more than its text, even in UTF-16 with every character escaped.
const mostBytes = 1024 * 1024;

const readProblems: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export function nameOf(path: string): string {
  return path === '-' ? 'Standard input' : path;
}

/** The path `-` is standard input. */
export async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > mostBytes) throw new Error('it is over the limit of 1 MiB');
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UsageError(`${nameOf(path)} cannot be read: ${readProblems[codeOf(error) ?? ''] ?? messageOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

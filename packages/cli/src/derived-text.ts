import { createHash } from 'node:crypto';
import { countCodePoints } from '@askuser/core';

/** A key or a grant's words with an ending of ours. What is cut to fit becomes a digest, so different texts stay different. */
export function withEnding(text: string, ending: string, limit: number): string {
  if (countCodePoints(text + ending) <= limit) return text + ending;
  const tail = `… (SHA-256 ${createHash('sha256').update(text).digest('hex')})${ending}`;
  return [...text].slice(0, Math.max(0, limit - countCodePoints(tail))).join('') + tail;
}

// What a waiter reads of a Codex session, and how it gives that a message.
import { execFile } from 'node:child_process';
import { createReadStream, existsSync, readlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { usageLimitFrom } from '@askuser/client';
import { ifPossible } from '@askuser/core';
import type { Ending } from './ending.ts';
import type { HookEvent } from './event.ts';

/** A line of the transcript. That is no documented interface, so a finished turn is told of without it. */
interface Entry {
  type?: string;
  source?: unknown;
  turn_id?: string;
  /** Epoch seconds. */
  started_at?: number;
  error?: { message?: unknown; codex_error_info?: unknown };
}

const readEveryMs = 500;
const minuteMs = 60_000;
const queueTimeoutMs = 60_000;

/** Follows the turn that this prompt began. Undefined if it ends in any other way, or `signal` aborts first. */
export async function failureOf(prompt: HookEvent, signal: AbortSignal): Promise<Ending | undefined> {
  let usage: Entry | undefined;
  for await (const entry of entriesOf(prompt.transcript_path, prompt.transcriptBytes ?? 0, signal)) {
    const { type, turn_id: turnId, error } = entry;
    if (type === 'token_count') usage = entry;
    if (turnId !== prompt.turn_id || (type !== 'task_complete' && type !== 'turn_aborted')) continue;
    if (!error) return undefined;
    const lastMessage = String(error.message);
    if (error.codex_error_info !== 'usage_limit_exceeded') return { how: 'failed', lastMessage };
    return { how: 'limit', lastMessage, resetAt: resetOf(usage, lastMessage, Number(entry.started_at) * 1_000) };
  }
}

function resetOf(usage: Entry | undefined, message: string, startedAt: number): number | undefined {
  const [exact, told] = [usage, message].map((source) => usageLimitFrom(source)?.retryAt?.getTime());
  // The message leaves out the seconds. The last count of tokens has them, unless it is left from an earlier limit.
  return exact !== undefined && exact > startedAt ? exact : told && told + minuteMs;
}

/** Whether `codex exec` runs it, which ends with its turn. */
export async function isCodexExec(event: HookEvent): Promise<boolean> {
  for await (const { source } of entriesOf(event.transcript_path, 0, AbortSignal.abort())) return source === 'exec';
  return false;
}

/** Says whether Codex took it. Its model then gets it as the next user message, within about ten seconds. */
export function queueMessage({ session_id: thread }: HookEvent, hostPid: number, text: string): Promise<boolean> {
  // The Codex that runs the session may be another than the one on the PATH, as in an editor.
  const running = `/proc/${hostPid}/exe`;
  const program = basename(ifPossible(() => readlinkSync(running)) ?? '').startsWith('codex') ? running : 'codex';
  const args = ['queue', `--thread=${thread}`, `--message=${text.replaceAll('\0', '')}`];
  const options = { cwd: homedir(), timeout: queueTimeoutMs, windowsHide: true };
  return new Promise((resolve) => execFile(program, args, options, (error) => resolve(!error)));
}

/** Those that are there, and then those that are added, with one last look after `signal` has aborted. */
async function* entriesOf(path: unknown, fromByte: number, signal: AbortSignal): AsyncGenerator<Entry> {
  let start = fromByte;
  let unfinished = '';
  for (let isLast = false; !isLast && typeof path === 'string'; ) {
    isLast = signal.aborted;
    // As Latin-1, so that a read which ends within a character loses nothing.
    for await (const chunk of existsSync(path) ? createReadStream(path, { start, encoding: 'latin1' }) : []) {
      start += chunk.length;
      const lines = chunk.split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop();
      // Most of a long transcript is the model's input and output, which need not be parsed.
      for (const line of lines.filter((line: string) => /"(session_meta|event_msg)"/.test(line.slice(0, 200))))
        yield ifPossible(() => JSON.parse(Buffer.from(line, 'latin1').toString()).payload) ?? {};
    }
    await sleep(readEveryMs, undefined, { signal }).catch(() => {});
  }
}

// This is on the path of quick.ts, so it imports only from Node.
import { readSync } from 'node:fs';

/** What Claude Code and Codex write to a hook, as far as it is used here. */
export interface HookEvent {
  hook_event_name: string;
  session_id: string;
  cwd: string;
  /** Of a subagent. */
  agent_id?: string;
  agent_type?: unknown;
  tool_name?: unknown;
  tool_input?: unknown;
  /** Claude's own offers not to ask again. */
  permission_suggestions?: unknown;
  tool_calls?: unknown;
  prompt?: unknown;
  /** Who wrote the prompt. */
  source?: unknown;
  session_title?: unknown;
  /** Claude's and Codex's names for the id that a prompt shares with the end of its turn. */
  prompt_id?: string;
  turn_id?: string;
  transcript_path?: unknown;
  /** Its length when the hook ran. The hook adds this for a waiter that it starts. */
  transcriptBytes?: number;
  last_assistant_message?: unknown;
  /** Why Claude's turn failed. */
  error?: unknown;
  background_tasks?: unknown;
  notification_type?: unknown;
}

let reading: Promise<string> | undefined;

/** Reads standard input, once however often it is called. */
export function readEventText(): Promise<string> {
  reading ??= readInput().then(String);
  return reading;
}

export async function readEvent(): Promise<HookEvent> {
  const event = await readEventText()
    .then((text) => JSON.parse(text))
    .catch(() => undefined);
  if (['hook_event_name', 'session_id', 'cwd'].every((name) => typeof event?.[name] === 'string')) return event;
  throw new Error('Standard input holds no hook event. Claude Code or Codex runs this command: see "askuser setup".');
}

/** `process.stdin` would load Node's streams and sockets, which takes longer than all else that a quick hook does. */
async function readInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for (;;) {
    const chunk = Buffer.allocUnsafe(65_536);
    try {
      const size = readSync(0, chunk);
      if (size === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, size));
    } catch (error) {
      // The host's pipe does not block, and is empty for now. Windows reports a pipe's end as an error.
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EAGAIN') return Buffer.concat(chunks);
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
  }
}

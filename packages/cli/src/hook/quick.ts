// A host waits for these hooks at every prompt and in every turn. So they ask nobody, and load nothing but Node's own modules.
import { writeSync } from 'node:fs';
import { isAway } from '../away/mark.ts';
import { type HookEvent, readEvent } from './event.ts';
import type { Host } from './host.ts';
import { SessionFiles } from './session-files.ts';
import { isClaudeInTerminal, isUnderWork, OWN_MESSAGE, startWaiter, turnIdOf } from './waiter.ts';

const mostTitleCharacters = 120;
// While the hook of such a subagent waits, Claude shows neither its own prompt nor anything that the hook says.
const whereSubagentsAsk =
  'A subagent in the background asks for permission in the askuser inbox, and not here. Answer there, or with "askuser answer".';

/**
 * Does the whole work of `askuser hook` if it is quick, and says whether it did. Otherwise the command must run as usual,
 * which also reports what went wrong here.
 */
export async function runQuickHook([command, host, ...flags]: string[]): Promise<boolean> {
  // As `setup` spells it, with the full path.
  const dataFolder = flags.findLast((flag) => flag.startsWith('--data-dir='))?.slice('--data-dir='.length);
  const isInstalled = command === 'hook' && (host === 'claude' || host === 'codex');
  if (!isInstalled || !dataFolder || dataFolder.startsWith('~') || flags.some(isForTheCommand)) return false;
  try {
    const reply = await replyIfQuick(host, await readEvent(), dataFolder);
    if (reply) writeSync(1, reply);
    return reply !== undefined;
  } catch {
    return false;
  }
}

/** What to print, which is mostly nothing. Undefined for an event that is not quick. */
export async function replyIfQuick(host: Host, event: HookEvent, dataFolder: string): Promise<string | undefined> {
  const session = new SessionFiles(dataFolder, event.session_id);
  switch (event.hook_event_name) {
    case 'UserPromptSubmit':
      if (event.agent_id !== undefined) return '';
      session.notePrompt(event.cwd, titleOf(event));
      session.beginTurn(turnIdOf(event), isTyped(event));
      // Codex runs no hook when a turn fails, so a waiter watches its transcript from the start.
      if (host === 'codex' && event.transcript_path && !isUnderWork()) await startWaiter(event, session);
      return '';
    case 'Stop':
    case 'StopFailure':
      if (event.agent_id !== undefined || isUnderWork()) return '';
      if (host === 'claude') return isClaudeInTerminal() || isAway(dataFolder) ? undefined : '';
      await startWaiter(event, session);
      return '';
    case 'Notification':
      if (event.notification_type === 'idle_prompt') session.noteIdle();
      return '';
    case 'SessionEnd':
      session.end();
      return '';
    case 'PostToolBatch':
      return replyToBatch(event, session);
  }
}

function replyToBatch(event: HookEvent, session: SessionFiles): string {
  const { hook_event_name: hookEventName, agent_id: agentId } = event;
  const additionalContext = session.endBatch(agentId).join('\n');
  const reply = {
    ...(additionalContext && { hookSpecificOutput: { hookEventName, additionalContext } }),
    ...(startsBackgroundSubagent(event) && { systemMessage: whereSubagentsAsk }),
  };
  return Object.keys(reply).length === 0 ? '' : `${JSON.stringify(reply)}\n`;
}

function startsBackgroundSubagent({ tool_calls: calls }: HookEvent): boolean {
  return (
    Array.isArray(calls) &&
    calls.some((call) => call?.tool_name === 'Agent' && /background/.test(JSON.stringify(call.tool_response)))
  );
}

/** Claude also submits prompts of its own, such as the news that a subagent has finished, or that a hook has a reply. */
function isTyped({ prompt, source = 'user' }: HookEvent): boolean {
  return (source === 'user' || source === 'sdk') && !String(prompt).startsWith('<task-notification>');
}

function titleOf(event: HookEvent): string {
  const words = event.session_title || (isTyped(event) ? event.prompt : '');
  if (typeof words !== 'string' || words.startsWith(OWN_MESSAGE)) return '';
  const characters = [...words.trim().slice(0, 1_000).replace(/\s+/g, ' ')];
  return characters.slice(0, mostTitleCharacters).join('') + (characters.length > mostTitleCharacters ? '…' : '');
}

function isForTheCommand(flag: string): boolean {
  return flag === '-h' || flag === '--help' || /^--(withdraw|waiter)/.test(flag);
}

// A host waits for these hooks at every prompt and in every turn. So they ask nobody, and load nothing but Node's own modules.
import { writeSync } from 'node:fs';
import { type HookEvent, readEvent } from './event.ts';
import { SessionFiles } from './session-files.ts';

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
    const reply = replyIfQuick(await readEvent(), dataFolder);
    if (reply) writeSync(1, reply);
    return reply !== undefined;
  } catch {
    return false;
  }
}

/** What to print, which is mostly nothing. Undefined for an event that is not quick. */
export function replyIfQuick(event: HookEvent, dataFolder: string): string | undefined {
  const { hook_event_name: hookEventName, agent_id: agentId } = event;
  const session = new SessionFiles(dataFolder, event.session_id);
  if (hookEventName === 'UserPromptSubmit') {
    if (agentId === undefined) session.notePrompt(event.cwd, titleOf(event));
    return '';
  }
  if (hookEventName !== 'PostToolBatch') return undefined;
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

function titleOf({ session_title: title, prompt, source = 'user' }: HookEvent): string {
  // Claude also submits prompts of its own, such as the news that a subagent has finished.
  const words = title || (source === 'user' || source === 'sdk' ? prompt : '');
  if (typeof words !== 'string' || words.startsWith('<task-notification>')) return '';
  const characters = [...words.trim().slice(0, 1_000).replace(/\s+/g, ' ')];
  return characters.slice(0, mostTitleCharacters).join('') + (characters.length > mostTitleCharacters ? '…' : '');
}

function isForTheCommand(flag: string): boolean {
  return flag === '-h' || flag === '--help' || flag.startsWith('--withdraw');
}

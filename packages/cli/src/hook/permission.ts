import { cutToFit, isRecord, newKey } from '@askuser/core';
import { readTaskToken } from '@askuser/core/local';
import { answerQuestions, askPermission, type Decision, type PermissionRequest } from '@askuser/tools/permissions';
import { openDataFolder } from '../data/data-folder.ts';
import { codeOf } from '../failure.ts';
import type { HostedFlags } from '../hosted/flags.ts';
import { deadlineOf, withHostedAgent } from '../hosted/hosted.ts';
import { printJson } from '../output.ts';
import { stopSignal } from '../stop-signal.ts';
import { currentTaskId } from '../task-questions.ts';
import type { HookEvent } from './event.ts';
import { startGuard } from './guard.ts';
import type { Host } from './host.ts';
import { labelsOf } from './labels.ts';
import { mootSignal } from './moot.ts';
import { patternFor } from './pattern.ts';
import { SessionFiles } from './session-files.ts';

const undecided = ['skipped', 'expired', 'cancelled', 'breaker_open'];

/** Prints the person's decision. With none it prints nothing, and the host asks in its own way. */
export async function answerPermission(
  host: Host,
  event: HookEvent,
  flags: HostedFlags,
  onDecided: () => void,
): Promise<void> {
  const request = await requestOf(host, event, flags);
  const { tool, input } = request;
  const session = new SessionFiles(openDataFolder(flags.dataDir), event.session_id);
  const labels = labelsOf(host, event.session_id, session, event.cwd);
  const signal = AbortSignal.any([stopSignal(), mootSignal(host, event, session)]);
  const mark = newKey();
  const metadata = { ...labels.metadata, hook: mark };
  // Prompts that nobody answers at night must not keep those of the next tasks from being shown.
  const options = { ...deadlineOf(flags), signal, metadata, ...(readTaskToken(flags.token) && { breaker: false }) };
  const dismissGuard = startGuard(mark);

  try {
    await withHostedAgent({ ...flags, workflow: flags.workflow ?? labels.workflow }, async (agent) => {
      const outcome =
        host === 'claude' && tool === 'AskUserQuestion'
          ? await answerQuestions(agent, input.questions, { ...options, rich: true })
          : await askPermission(agent, request, options);
      if ('error' in outcome) throw outcome.error;
      const { comment, ...decision } = outcome;
      const note = noteOn(request, outcome);
      if (note) session.leaveNote(event.agent_id, note);
      // Claude passes over the approval of a plan that comes with no input. Codex refuses any input.
      if (host === 'claude' && tool === 'ExitPlanMode' && decision.behavior === 'allow') decision.updatedInput = input;
      // First, since the host may stop this process as soon as it has the decision.
      onDecided();
      await printJson({ hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } });
    });
  } catch (error) {
    if (!signal.aborted && !undecided.includes(codeOf(error) ?? '')) throw error;
  } finally {
    dismissGuard();
  }
}

async function requestOf(host: Host, event: HookEvent, { workflow }: HostedFlags): Promise<PermissionRequest> {
  const { tool_name: tool, tool_input: input, cwd: folder, permission_suggestions: suggestions } = event;
  if (typeof tool !== 'string' || !isRecord(input)) throw new Error('The request names no tool, or has no input.');
  const isClaude = host === 'claude';
  const taskId = currentTaskId();
  return {
    host: `${isClaude ? 'Claude' : 'Codex'}${subagentOf(event)}`,
    tool,
    input,
    folder,
    // Where Claude would not offer to stop asking, as under an "ask" rule, neither do we.
    mayRemember: !isClaude || (Array.isArray(suggestions) && suggestions.length > 0),
    grantScope: taskId ? `only for task ${taskId}` : `in this ${workflow === undefined ? 'session' : 'workflow'}`,
    mayOutlastSession: !taskId,
    pattern:
      tool === 'Bash' && typeof input.command === 'string' ? await patternFor(input.command, suggestions) : undefined,
    takesChanges: isClaude,
    mayLeaveSandbox: !isClaude,
  };
}

function subagentOf({ agent_id: id, agent_type: type }: HookEvent): string {
  if (id === undefined) return '';
  return `'s subagent ${JSON.stringify(cutToFit(String(type || id), 40))}`;
}

/** Claude's model sees neither a hook's approval nor its edit, so it is told of both when the batch of calls ends. */
function noteOn({ tool, input, takesChanges }: PermissionRequest, decision: Decision): string | undefined {
  if (!takesChanges || decision.behavior !== 'allow') return undefined;
  const { comment, updatedInput: { command } = {} } = decision;
  const deeds = [
    ...(command === undefined ? [] : [`changed the command to ${JSON.stringify(command)}`]),
    ...(comment === undefined ? [] : [`commented: ${JSON.stringify(comment)}`]),
  ];
  const subject = input.command ?? input.file_path;
  const call = typeof subject === 'string' ? `${tool} (${cutToFit(subject, 200)})` : tool;
  return deeds.length === 0 ? undefined : `In approving your call of ${call}, the user ${deeds.join(', and ')}.`;
}

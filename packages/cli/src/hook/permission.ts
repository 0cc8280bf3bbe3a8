import { isRecord } from '@askuser/core';
import { answerQuestions, askPermission } from '@askuser/tools/permissions';
import { codeOf } from '../failure.ts';
import type { HostedFlags } from '../hosted/flags.ts';
import { deadlineOf, withHostedAgent } from '../hosted/hosted.ts';
import { printJson } from '../output.ts';
import { stopSignal } from '../stop-signal.ts';
import { currentTaskId } from '../task-questions.ts';
import type { HookEvent } from './event.ts';
import type { Host } from './host.ts';
import { openPrompt } from './open-prompts.ts';
import { workflowOf } from './workflow.ts';

const undecided = ['skipped', 'expired', 'cancelled', 'breaker_open'];

/** Prints the person's decision. With none it prints nothing, and the host asks in its own way. */
export async function answerPermission(host: Host, event: HookEvent, flags: HostedFlags): Promise<void> {
  const { tool_name: tool, tool_input: input, cwd: folder, permission_suggestions: suggestions } = event;
  if (typeof tool !== 'string' || !isRecord(input)) throw new Error('The request names no tool, or has no input.');
  const isClaude = host === 'claude';
  const signal = AbortSignal.any([stopSignal(), ...(isClaude ? [openPrompt(event, flags.dataDir)] : [])]);
  const options = { ...deadlineOf(flags), signal };
  const {
    // A token has a name of its own.
    name = flags.token === undefined ? host : undefined,
    workflow = workflowOf(event, isClaude ? process.env.CLAUDE_PROJECT_DIR : undefined),
  } = flags;
  // Where Claude would not offer to stop asking, as under an "ask" rule, neither do we.
  const mayRemember = !isClaude || Boolean(suggestions?.length);
  const taskId = currentTaskId();
  const grantScope = taskId && `only for task ${taskId}`;
  const request = { host: isClaude ? 'Claude' : 'Codex', tool, input, folder, mayRemember, grantScope };

  try {
    await withHostedAgent({ ...flags, name, workflow }, async (agent) => {
      const decision =
        isClaude && tool === 'AskUserQuestion'
          ? await answerQuestions(agent, input.questions, { ...options, rich: true })
          : await askPermission(agent, request, options);
      if ('error' in decision) throw decision.error;
      // Claude passes over the approval of a plan that comes with no input. Codex refuses any input.
      if (isClaude && tool === 'ExitPlanMode' && decision.behavior === 'allow') decision.updatedInput = input;
      await printJson({ hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } });
    });
  } catch (error) {
    if (!signal.aborted && !undecided.includes(codeOf(error) ?? '')) throw error;
  }
}

import { resolve } from 'node:path';
import type { CanUseTool, PermissionResult } from '@anthropic-ai/claude-agent-sdk';
import type { Asker, RunningTask } from '@askuser/client';
import { checkOptions, newKey } from '@askuser/core';
import { isTask } from '../asker.ts';
import { answerQuestions } from '../permissions/claude-questions.ts';
import { askPermission } from '../permissions/decide.ts';
import type { PermissionRequest } from '../permissions/request.ts';
import { refuse } from '../repair/fields.ts';
import { resultOf, unanswered } from '../results.ts';
import { checkSettings, knownAskSettings } from '../settings.ts';
import { storableCallId } from '../tool-call-id.ts';
import type { AskUserToolOptions, ToolAgent } from '../types.ts';

export { askUserTool, formTool, notifyUserTool } from './claude/sdk-tools.ts';

/** The options of `canUseTool`. */
export interface CanUseToolOptions
  extends Omit<AskUserToolOptions, 'allowFiles' | 'description' | 'limitKeywords' | 'onSecret' | 'discuss'> {
  /**
   * Decides on every tool but AskUserQuestion: `'ask'` has the person approve it, which needs an agent client or a task.
   * Without it, they are denied.
   */
  otherTools?: 'ask' | CanUseTool;
  /** The `cwd` that `query` is given, if any. The person is shown it, and a grant holds only for runs that start there. */
  cwd?: string;
}

/**
 * Answers Claude's built-in AskUserQuestion, and with `otherTools: 'ask'` its requests for permission.
 *
 * Claude gets a question's labels and text joined by commas, and quoted where a comma could be misread. No grant is offered
 * or used if the SDK suggests no rule, or sets `suppressAlwaysAllowRule`, `defaultToNo`, `matchedAskRule` or
 * `autoModeUnchecked`.
 *
 * @example
 * import { query } from '@anthropic-ai/claude-agent-sdk';
 *
 * query({ prompt, options: { canUseTool: canUseTool(agent, { otherTools: 'ask' }), permissionMode: 'default' } });
 */
export function canUseTool(agent: ToolAgent, given: CanUseToolOptions = {}): CanUseTool {
  checkOptions(given, { ...knownAskSettings, rich: 1, otherTools: 1, cwd: 1 });
  const { otherTools, rich, cwd, ...settings } = given;
  checkSettings(agent, settings);
  if (otherTools === 'ask' && !('askApproval' in agent))
    refuse('otherTools', 'can be "ask" only with an agent client or a task, which have askApproval.');
  if (otherTools && otherTools !== 'ask' && typeof otherTools !== 'function')
    refuse('otherTools', 'must be "ask" or a function.');
  if (cwd !== undefined && typeof cwd !== 'string') refuse('cwd', "must be a folder's path.");
  const holder = grantHolderOf(agent, settings.workflow);

  return async (name, input, context) => {
    const { signal, toolUseID } = context;
    const options = { ...settings, signal, toolCallId: storableCallId(toolUseID) };
    if (name === 'AskUserQuestion') {
      const outcome = await answerQuestions(agent, input.questions, { ...options, rich });
      return 'error' in outcome ? deny(outcome.message) : outcome;
    }
    if (!otherTools)
      return deny(
        `This application has not given permission to use ${name}. Its developer can, with the option otherTools.`,
      );
    if (otherTools !== 'ask') return otherTools(name, input, context);

    const request = { ...requestOf(name, input, context), ...placeOf(holder, cwd, context.blockedPath) };
    const decision = await resultOf<PermissionResult>(
      () => askPermission(agent as Asker, request, options),
      (error) => deny(`${name} was not run, because it needs approval. ${unanswered(error).message}`),
      signal,
    );
    // The SDK's suggestions are never handed back: their rules cover more than the person saw, such as a prefix.
    return decision.behavior === 'allow' ? { behavior: 'allow', updatedInput: input } : decision;
  };
}

/** Whom a grant serves. Without this, all programs that give their client no name and no workflow would share their grants. */
function grantHolderOf(agent: ToolAgent, workflow: string | undefined): string {
  if (workflow !== undefined) return 'this workflow';
  // Not a new id, since a task that is delivered again must ask in the same words to find its waiting approval.
  return isTask(agent) ? `task ${(agent as RunningTask).id}` : `run ${newKey().slice(-12)}`;
}

/**
 * The SDK does not say where it works, so a folder that the program has not named is shown only as the program's own.
 * Nor does it tell of a `cd` within the project, which Claude's shell remembers. So a grant says that it outlasts one.
 */
function placeOf(holder: string, cwd: string | undefined, blockedPath: string | undefined): Partial<PermissionRequest> {
  const program = cwd === undefined ? ` of the program in ${JSON.stringify(process.cwd())}` : '';
  const reach = blockedPath ? `, reaching ${JSON.stringify(blockedPath)}` : '';
  return {
    folder: cwd === undefined ? undefined : resolve(cwd),
    grantScope: `only for ${holder}${program}${reach}, also after a cd`,
  };
}

function deny(message: string): PermissionResult {
  return { behavior: 'deny', message };
}

function requestOf(...[tool, input, context]: Parameters<CanUseTool>): PermissionRequest {
  const { title, description, decisionReason, blockedPath, mcpServer, suggestions } = context;
  const { suppressAlwaysAllowRule, defaultToNo, matchedAskRule, autoModeUnchecked } = context;
  return {
    host: 'Claude',
    tool,
    input,
    title,
    notes: [
      // Of a command, this is the model's own comment, which the action shows.
      description === input.description ? undefined : description,
      decisionReason,
      blockedPath && `It reaches ${blockedPath}`,
      mcpServer && `From the MCP server ${JSON.stringify(mcpServer.name)} (${mcpServer.source})`,
      autoModeUnchecked && "Auto mode's safety check did not run for this call.",
    ],
    mayRemember:
      Boolean(suggestions?.length) && !(suppressAlwaysAllowRule || defaultToNo || matchedAskRule || autoModeUnchecked),
  };
}

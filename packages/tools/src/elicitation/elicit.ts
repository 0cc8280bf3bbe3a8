// Which question stands for which elicitation.
import type { ApprovalRequest, Asker, AskOptions } from '@askuser/client';
import { type Attachment, countCodePoints, isBlank, LIMITS } from '@askuser/core';
import { refuse } from '../repair/fields.ts';
import { askUnusedApproval } from '../unused-approval.ts';
import { askRequestedForm } from './form.ts';
import type { ElicitationContent, ElicitationParams } from './types.ts';

interface Prompt {
  question: string;
  context: string;
  attachments: Attachment[];
}

/** Resolves only if the person accepts. A link has no content. */
export async function elicit(
  agent: Asker,
  { mode = 'form', message, requestedSchema, url }: ElicitationParams,
  asker: string,
  options: AskOptions,
): Promise<ElicitationContent | undefined> {
  const prompt = promptOf(message, asker);
  if (mode === 'url') {
    await askUnusedApproval(agent, visitOf(prompt, url), options);
    return undefined;
  }
  if (mode !== 'form') refuse('mode', 'must be "form" or "url".');
  if (requestedSchema && Object.keys(requestedSchema.properties ?? {}).length > 0)
    return askRequestedForm(agent, prompt, requestedSchema, options);
  // A form with no fields is how servers ask "May I?".
  await askUnusedApproval(agent, { ...prompt, action: { name: 'confirm', input: {} } }, options);
  return {};
}

function promptOf(message: string, asker: string): Prompt {
  const context = `${asker} asks this, and gets your answer.`;
  if (countCodePoints(message) > LIMITS.question) {
    const attachments: Attachment[] = [{ type: 'code', title: 'Message', text: message }];
    return { question: `${asker} asks you the following.`, context, attachments };
  }
  return { question: isBlank(message) ? `${asker} needs your answer.` : message, context, attachments: [] };
}

/** The person may be far from this machine, so the question holds the link, and nothing here opens or fetches it. */
function visitOf(prompt: Prompt, given = ''): ApprovalRequest {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  // In https://bank.example@thief.example, the first name is not the host.
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password)
    refuse('url', 'must be an http or https address, with no name or password in it.');
  return {
    ...prompt,
    context: `${prompt.context} If you trust ${url.host}, open the link, and approve to say that you have. What you do there does not pass through here.`,
    action: { name: 'open_url', input: { host: url.host, url: url.href } },
    attachments: [...prompt.attachments, { type: 'markdown', title: 'Link', text: `<${url.href}>` }],
  };
}

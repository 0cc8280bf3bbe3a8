import { countCodePoints, LIMITS } from '@askuser/core';
import { digestOf } from '../digest.ts';
import { commandOf, type PermissionRequest, shorten } from './request.ts';

/**
 * A grant covers every request with the same text, so the text must differ for any two commands that could do different
 * things. Only shell commands get one: other tools are seldom called twice with the same input.
 */
export async function grantText(request: PermissionRequest): Promise<string | undefined> {
  const command = commandOf(request);
  if (command === undefined || !request.mayRemember) return undefined;
  const { folder, input, grantScope } = request;
  const { command: _command, description, timeout: _timeout, ...settings } = input;
  // A description is the model's comment, and changes freely. But Codex asks for a host on the network by this one.
  if (String(description).startsWith('network-access')) settings.description = description;

  const where = folder === undefined ? '' : ` in ${JSON.stringify(folder)}`;
  const how = Object.keys(settings).length === 0 ? '' : ` with ${JSON.stringify(settings)}`;
  const scope = `${request.mayLeaveSandbox ? ', even outside the sandbox' : ''}${grantScope ? `, ${grantScope}` : ''}`;
  const text = `Exactly ${JSON.stringify(command)}${where}${how}${scope}`;
  if (countCodePoints(text) <= LIMITS.label) return text;
  const words = shorten(JSON.stringify(command), scope ? 70 : 120) + shorten(scope, 90);
  return `This exact command: ${words} (SHA-256 ${await digestOf(text)})`;
}

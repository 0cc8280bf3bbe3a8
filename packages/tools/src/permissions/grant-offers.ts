// A grant covers every request that offers the same text, so the text must differ for any two that could do different things.
import { countCodePoints, cutToFit, LIMITS, type Remember } from '@askuser/core';
import { digestOf } from '../digest.ts';
import { commandOf, type PermissionRequest } from './request.ts';

/** The narrowest first. Only shell commands get any: other tools are seldom called twice with the same input. */
export async function grantOffers(request: PermissionRequest): Promise<Remember | undefined> {
  const { mayRemember, grantScope, mayOutlastSession, pattern } = request;
  const command = commandOf(request);
  if (command === undefined || !mayRemember) return undefined;
  const exactly = `Exactly ${JSON.stringify(command)}`;
  const narrowest = await textOf(exactly, request, grantScope);
  const wider = [
    ...(mayOutlastSession ? [exactly] : []),
    ...(pattern ? [`Any single command ${JSON.stringify(pattern)}`] : []),
  ].map(async (subject) =>
    mayOutlastSession
      ? { text: await textOf(subject, request, 'in any session'), everywhere: true }
      : { text: await textOf(subject, request, grantScope) },
  );
  return wider.length === 0 ? narrowest : [{ text: narrowest }, ...(await Promise.all(wider))];
}

async function textOf(subject: string, request: PermissionRequest, scope: string | undefined): Promise<string> {
  const { folder, input, mayLeaveSandbox } = request;
  const { command: _command, description, timeout: _timeout, ...settings } = input;
  // A description is the model's comment, and changes freely. But Codex asks for a host on the network by this one.
  if (String(description).startsWith('network-access')) settings.description = description;
  const parts = [
    subject,
    folder === undefined ? '' : ` in ${JSON.stringify(folder)}`,
    Object.keys(settings).length === 0 ? '' : ` with ${JSON.stringify(settings)}`,
    mayLeaveSandbox ? ', even outside the sandbox' : '',
    scope ? `, ${scope}` : '',
  ];
  const whole = parts.join('');
  if (countCodePoints(whole) <= LIMITS.label) return whole;

  // The longest parts are cut, and the digest stands for all of it.
  const digest = ` (SHA-256 ${await digestOf(whole)})`;
  const starts = parts.map((part) => cutToFit(part, LIMITS.label));
  for (let most: number = LIMITS.label; ; most--) {
    const text = starts.map((part) => cutToFit(part, most)).join('') + digest;
    if (countCodePoints(text) <= LIMITS.label) return text;
  }
}

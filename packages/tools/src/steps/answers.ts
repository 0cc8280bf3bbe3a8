import { isBlank } from '@askuser/core';
import { type Given, labelled } from '../results.ts';
import type { AskedQuestion, AskUserToolOptions } from '../types.ts';
import type { Reply } from './step.ts';

type OnSecret = AskUserToolOptions['onSecret'];

/** The replies as the model may see them: with labels, and with a reference in place of each secret. */
export async function answersOf(replies: readonly Reply[], onSecret?: OnSecret): Promise<Given[]> {
  const answers: Given[] = [];
  for (const { to, selected, text, files } of replies) {
    const { id, header, input } = to;
    const asked = { ...(id && { id }), ...(header && { header }), question: input.question };
    if (to.isSecret && text !== undefined) {
      answers.push({ ...asked, ...labelled({}, { selected }), reference: await putAway(text, asked, onSecret) });
    } else answers.push({ ...asked, ...labelled(input, { selected, text, files }) });
  }
  return answers;
}

async function putAway(secret: string, asked: AskedQuestion, onSecret: OnSecret): Promise<string> {
  let reference: unknown;
  try {
    reference = await onSecret?.(secret, { ...asked });
  } catch (cause) {
    // Frameworks tell the model an error's message, and this one's may quote the secret.
    throw new Error('The secret could not be put away, because onSecret threw.', { cause });
  }
  if (typeof reference !== 'string' || isBlank(reference) || reference === secret) {
    throw new Error('onSecret must return a reference to the secret: text that is not blank, and is not the secret.');
  }
  return reference;
}

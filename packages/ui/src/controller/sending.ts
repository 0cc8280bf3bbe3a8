// What is on its way to the server, and what became of it.
import type { UploadProgress, UserClient } from '@askuser/client';
import { canonicalJson, isAskUserError, ownResponseOf, type Question } from '@askuser/core';
import type { Form } from '../form/form.ts';
import type { FieldLogic } from '../question-types/question-type.ts';
import { omitSecrets, type Sent } from './drafts.ts';
import type { Ending } from './types.ts';

export interface Sending {
  readonly sent: Sent;
  readonly reply: Promise<Question>;
  readonly upload: Upload;
}

interface Upload {
  readonly stop: AbortController;
  /** One for each form that shows it. */
  readonly watchers: (() => void)[];
  progress?: UploadProgress;
}

// A client keeps trying after its form is gone. The next form must not let the person change what will still be delivered.
const underWay = new WeakMap<UserClient, Map<string, Sending>>();

export function sendingOf(client: UserClient, id: string): Sending | undefined {
  return underWay.get(client)?.get(id);
}

export function startSending(
  client: UserClient,
  { id, inputVersion }: Question,
  sent: Sent,
  { answer }: Form,
): Sending {
  const given = {
    answer,
    approval: { ...answer, approved: true, inputVersion },
    denial: { approved: false, text: answer.text, inputVersion },
  };
  const upload: Upload = { stop: new AbortController(), watchers: [] };
  const onProgress = (progress: UploadProgress): void => {
    upload.progress = progress;
    for (const watcher of upload.watchers) watcher();
  };
  const options = { signal: upload.stop.signal, onProgress };
  const sending = { sent, upload, reply: sent === 'skip' ? client.skip(id) : client.respond(id, given[sent], options) };
  const byId = underWay.get(client) ?? new Map<string, Sending>();
  underWay.set(client, byId.set(id, sending));
  const forget = (): boolean => byId.delete(id);
  sending.reply.then(forget, forget);
  return sending;
}

/** Whether a question ended by what this form sent, as when the page was reloaded before the reply. */
export function wasDelivered(ended: Question, sent: Sent, { answer }: Form, logic?: FieldLogic | null): boolean {
  const own = ownResponseOf(ended);
  // In a team, the same ending may be someone else's, and this person's response may have ended nothing.
  if (ended.users && (!own || own.skipped || sent === 'skip')) return own?.skipped === (sent === 'skip');
  if (ended.quorum) return own?.answer?.approved === (sent === 'approval');
  if (sent === 'skip') return ended.status === 'skipped';
  if (sent === 'denial') return ended.status === 'denied' && ended.reason === answer.text;
  if (!ended.answer) return false;
  if (!logic)
    return (
      ended.type !== 'form' &&
      ended.answer.text === answer.text &&
      canonicalJson(ended.answer.selected) === canonicalJson(answer.selected ?? [])
    );
  const ours = logic.toAnswer(ended, sent === 'approval' ? { ...answer, approved: true } : answer);
  const [a, b] = [ours, ended.answer]
    .map((each) => logic.withFileNames(ended, each))
    .map((each) => canonicalJson({ ...each, values: omitSecrets(ended, each.values ?? {}) }));
  return a === b;
}

/** A shared question that still waits for others is over for this person, in the way that they responded. */
export function endingOf(question: Question): Ending {
  if (question.status !== 'pending') return question.status;
  return ownResponseOf(question)?.skipped ? 'skipped' : 'answered';
}

/** The ending that a refused answer reveals, if it reveals one. */
export function endingIn(error: unknown): Ending | undefined {
  if (isAskUserError(error, 'expired')) return 'expired';
  if (isAskUserError(error, 'already_settled'))
    return (error.status && error.status !== 'pending' ? error.status : 'answered') as Ending;
  return isAskUserError(error, 'not_found') ? 'unknown' : undefined;
}

/** The input was edited while the response was on its way. */
export function isStale(error: unknown): boolean {
  return isAskUserError(error) && error.issues?.[0]?.field === 'inputVersion';
}

import type { Question } from '@askuser/core';
import { type Draft, emptyDraft } from '../form/form.ts';
import { TabStorage } from './tab-storage.ts';

/** What a person can send. */
export type Sent = 'answer' | 'approval' | 'denial' | 'skip';

interface SavedDraft extends Draft {
  readonly expiresAt: number;
  /** It was submitted, and its reply may go to a form that has been unmounted or reloaded since. */
  readonly sent?: Sent | undefined;
}

/** Each question's drafts, by user: a shared question has one id for all its people, and two of them may use one tab. */
export const drafts: TabStorage<Record<string, SavedDraft>> = /* @__PURE__ */ new TabStorage('draft');

export function saveDraft(question: Question, draft: Draft, sent: Sent | undefined): void {
  const { id, user, expiresAt } = question;
  const fields = omitSecrets(question, draft.fields ?? {});
  for (const [key, { text, isNotKept }] of Object.entries(draft.fields ?? {}))
    if (!Object.hasOwn(fields, key) && (text || isNotKept)) fields[key] = { ...emptyDraft, isNotKept: true };
  drafts.set(id, { ...drafts.get(id), [user]: { ...draft, fields, expiresAt: +expiresAt, sent } });
}

export function loadDraft({ id, user }: Pick<Question, 'id' | 'user'>): SavedDraft | undefined {
  const saved = drafts.get(id)?.[user];
  return Array.isArray(saved?.selected) && typeof saved.text === 'string' ? saved : undefined;
}

export function eraseDraft({ id, user }: Question): void {
  const { [user]: _, ...others } = drafts.get(id) ?? {};
  if (Object.keys(others).length > 0) drafts.set(id, others);
  else drafts.delete(id);
}

/** Whether the person has entered nothing in it, as after they have sent a message and done no more. */
export function isUntouched({ expiresAt: _, ...draft }: Partial<SavedDraft>): boolean {
  return Object.values(draft).every((part) => !part || (typeof part === 'object' && Object.keys(part).length === 0));
}

export function withoutSecrets(question: Question, draft: Draft): Draft {
  return draft.fields ? { ...draft, fields: omitSecrets(question, draft.fields) } : draft;
}

export function omitSecrets<Value>(question: Question, byField: Record<string, Value>): Record<string, Value> {
  const fields = question.type === 'form' ? question.fields : [];
  const isSecret = (key: string): boolean => fields.some(({ id, type }) => id === key && type === 'secret');
  return Object.fromEntries(Object.entries(byField).filter(([id]) => !isSecret(id)));
}

// The names of scopes, labels and keys. All of this is stored, so a change here is a change of format.
import type { QuestionRecord } from '@askuser/core';
import { hashOf } from './erased.ts';
import { askerOf, type Item, type ItemKind } from './records.ts';

/** Holds every tenant's revocations, and nothing else. */
export const REVOCATIONS_SCOPE = 'r/all';

const readable = /^[\w.@-]{1,64}$/;

/** Short ASCII for any name: databases refuse NUL in text, and long values in an index. */
export function encodeName(name: string): string {
  return readable.test(name) ? name : hashOf(name);
}

/** What the scopes and labels of one tenant's questions, or tasks, start with. */
export function prefixOf(kind: ItemKind, tenant: string): string {
  return `${kind[0]}/${encodeName(tenant)}/`;
}

/** Names a scope, given a question's user or a task's target; and a label, given any user or agent. */
export function nameOf(kind: ItemKind, tenant: string, name: string): string {
  return prefixOf(kind, tenant) + encodeName(name);
}

/** The prefix of a scope or a label. */
export function prefixIn(name: string): string {
  return name.slice(0, name.lastIndexOf('/') + 1);
}

export function kindOf(scopeOrId: string): ItemKind {
  return scopeOrId[0] === 'q' ? 'question' : 'task';
}

/**
 * Names the scope of an agent's shared questions, and is the `agent` label of the pointers to them, which keeps those
 * out of that agent's own lists and feeds. No encoded name starts with a plus.
 */
export function sharedNameOf(tenant: string, agent: string): string {
  return `${prefixOf('question', tenant)}+${encodeName(agent)}`;
}

/** Names the scope and the `user` label of the pointers to a group's questions. No encoded name starts with a star. */
export function groupNameOf(tenant: string, group: string): string {
  return `${prefixOf('question', tenant)}*${encodeName(group)}`;
}

export function scopeOf(item: Item): string {
  if (item.kind === 'question' && item.users) return sharedNameOf(item.tenant, item.agent);
  return nameOf(item.kind, item.tenant, item.kind === 'question' ? item.user : item.to);
}

/** The `agent` label. A task that a person posted has one that no agent has, though an agent may have their name. */
export function askerLabelOf(item: Item): string {
  const plus = item.kind === 'task' && item.byUser ? '+' : '';
  return prefixOf(item.kind, item.tenant) + plus + encodeName(askerOf(item));
}

export interface KeyParts {
  agent: string;
  key: string;
  /** For a question. A task's key holds across workflows. */
  workflow?: string;
  parentId?: string;
  parentStint?: number | undefined;
  /** `agent` is the name of the person who posted the task. */
  byUser?: true;
}

/** The scope supplies the user or the target. What a handler asks is keyed by its task, and not by the agent. */
export function keyOf({ agent, key, workflow, parentId, parentStint, byUser }: KeyParts): string {
  const asker = parentId
    ? `~${parentId}${parentStint ? `.${parentStint}` : ''}`
    : `${byUser ? '+' : ''}${encodeName(agent)}`;
  return [asker, workflow === undefined ? '' : encodeName(workflow), encodeName(key)].join('/');
}

export function topicNameOf({ agent, topic, workflow, parentId, parentStint }: QuestionRecord): string | undefined {
  return topic === undefined ? undefined : keyOf({ agent, key: topic, workflow, parentId, parentStint });
}

export function rowKeyOf(item: Item): string {
  if (item.erasure) return item.erasure.rowKey;
  const { key, workflow, parentId, parentStint } = item;
  return item.kind === 'question'
    ? keyOf({ agent: item.agent, key, parentId, parentStint, workflow })
    : keyOf({ agent: item.from, key, parentId, parentStint, byUser: item.byUser });
}

// The flags that say which questions are wanted.

import type { Question } from '@askuser/client/node';
import { hasRoundedInteger, ifPossible } from '@askuser/core';
import { UsageError } from '../failure.ts';
import { type PeriodFlags, periodOf } from '../period.ts';

export interface ConditionFlags extends PeriodFlags {
  settledSince?: string;
  settledUntil?: string;
  status?: string;
  by?: string;
  user?: string;
  agent?: string;
  workflow?: string;
  action?: string;
  metadata?: string[];
}

interface Conditions {
  /** For the server. */
  readonly query: Record<string, string | undefined>;
  /** What is left to check of the questions that it gives. */
  matches(question: Question): boolean;
}

export function conditionsOf(flags: ConditionFlags): Conditions {
  const { status, by, user, agent, workflow, action, metadata = [] } = flags;
  const { since, until } = periodOf(flags);
  const settled = periodOf({ since: flags.settledSince, until: flags.settledUntil }, '--settled-');
  const pairs = metadata.map(pairOf);
  // `order=42` may mean the number or the text, and the server tells them apart. So it gets only what must be text.
  const texts = pairs.filter(([, value]) => asJson(value) === undefined);
  return {
    query: {
      ...{ since: since?.toISOString(), until: until?.toISOString(), user, agent, workflow, action },
      ...{ settledSince: settled.since?.toISOString(), settledUntil: settled.until?.toISOString(), status, by },
      metadata: texts.length > 0 ? JSON.stringify(Object.fromEntries(texts)) : undefined,
    },
    matches: ({ metadata: kept = {} }) =>
      pairs.every(
        ([key, value]) =>
          Object.hasOwn(kept, key) && (kept[key] === value || JSON.stringify(kept[key]) === asJson(value)),
      ),
  };
}

function pairOf(text: string): [key: string, value: string] {
  const at = text.indexOf('=');
  if (at < 1) throw new UsageError('--metadata takes KEY=VALUE, such as order=42.');
  return [text.slice(0, at), text.slice(at + 1)];
}

function asJson(text: string): string | undefined {
  return hasRoundedInteger(text) ? undefined : ifPossible(() => JSON.stringify(JSON.parse(text)));
}

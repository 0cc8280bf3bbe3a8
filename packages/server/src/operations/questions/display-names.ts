import type { QuestionRecord } from '@askuser/core';
import * as z from 'zod';
import { id, user } from '../fields.ts';
import { asItIs, runById } from '../items.ts';
import { operation } from '../operation.ts';
import type { Presenter } from '../results/presenters.ts';

/** As pairs, since a user may be named `__proto__`. */
type DisplayNames = { names: [user: string, displayName: string][] };

const asDisplayNames: Presenter<DisplayNames, DisplayNames, DisplayNames> = {
  toWire: (result) => result,
  toDated: (result) => result,
};

export const displayNameOperations = {
  // By a question, and not by a name, so that nobody can go through a tenant's people.
  'questions.displayNames': operation({
    summary: "Read the display names of a question's people",
    roles: ['user'],
    allowsLink: true,
    input: z.strictObject({ id, user }),
    async run(call, input): Promise<DisplayNames> {
      const question: QuestionRecord = await runById(call, 'question', input.id, asItIs);
      const names = await call.profiles?.displayNamesIn(question.tenant, question, call.limits.lookUpTimeoutMs);
      return { names: [...(names ?? [])] };
    },
    presenter: asDisplayNames,
    procedure: 'none',
    routes: [],
  }),
};

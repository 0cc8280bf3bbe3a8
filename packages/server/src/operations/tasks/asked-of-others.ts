// A task can wait on other people. Its own person learns that much, and not who they are, what they were asked or what they said.
import type { AskedOfOther } from '@askuser/core';
import * as z from 'zod';
import { owns } from '../../access/access.ts';
import { id, user } from '../fields.ts';
import { asItIs, runById } from '../items.ts';
import { siftedPage } from '../lists/sifted-page.ts';
import { operation } from '../operation.ts';
import { asAskedOfOther, asPage } from '../results/presenters.ts';

const mostListed = 200;

export const askedOfOthersOperations = {
  'tasks.others': operation({
    roles: ['user'],
    input: z.strictObject({ id, user }),
    async run(call, { id }): Promise<{ items: AskedOfOther[] }> {
      const { broker, actor, lane } = call;
      if ((await runById(call, 'task', id, asItIs)).redacted) return { items: [] };
      const { items } = await siftedPage(
        (before, limit) => broker.reads.list({ by: 'parent', value: id, before, limit }, lane),
        {
          matches: (item) => !owns({ ...actor, isAnyone: false }, item),
          lowestId: '',
          before: undefined,
          limit: mostListed,
        },
      );
      // With no cursor, which would be the id of someone else's item.
      return { items };
    },
    isBulky: true,
    presenter: asPage(asAskedOfOther, 'AskedOfOthersPage'),
    procedure: 'query',
    routes: [
      {
        request: 'GET /tasks/{id}/others',
        name: 'listAskedOfOthers',
        summary: "How the questions and tasks stand that your task's handler asked for other people",
      },
    ],
  }),
};

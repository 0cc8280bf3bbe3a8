import {
  checkFilledText,
  type Issue,
  LIMITS,
  newKey,
  refuse,
  taskRules as rules,
  throwIfInvalid,
  unchanged,
} from '@askuser/core';
import * as z from 'zod';
import { requireListed } from '../../access/access.ts';
import { shownTo } from '../../access/shown-tasks.ts';
import { nameOf } from '../../broker/rows/names.ts';
import { agent, id, key, text, user } from '../fields.ts';
import { asItIs, runById } from '../items.ts';
import { operation } from '../operation.ts';
import { asTask } from '../results/presenters.ts';

export const moveOperations = {
  'tasks.move': operation({
    roles: ['agent', 'user'],
    input: z.strictObject({ id, to: text(LIMITS.name, 'The agent that is to have it.'), key, agent, user }),
    async run(call, { id, to, key = newKey() }) {
      const { broker, limits, actor, lane } = call;
      const issues: Issue[] = [];
      checkFilledText(issues, 'to', to, LIMITS.name);
      throwIfInvalid(issues);
      const { tenant } = await runById(call, 'task', id, (task) =>
        shownTo(actor, task).redacted
          ? refuse('forbidden', "You are shown only this task's progress, and cannot move it.")
          : asItIs(task),
      );
      requireListed(actor, 'agents', to);
      const destination = await broker.run(nameOf('task', tenant, to), {
        lane,
        decide: ({ pause, openCount }) => unchanged({ name: to, pause, openCount }),
      });
      return runById(call, 'task', id, (task, { now }) =>
        rules.moveByHand(task, destination, key, now, limits.maxOpenTasksPerAgent),
      );
    },
    presenter: asTask,
    procedure: 'mutation',
    routes: [{ request: 'POST /tasks/{id}/move', name: 'moveTask', summary: 'Give an open task to another agent' }],
  }),
};

import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import type { AgentClient, Answer, Field, Json, Question } from 'askuser/client';
import type { WebhookBody } from 'askuser/server';
import * as v from 'valibot';
import { expectTypeOf, it } from 'vitest';
import * as z from 'zod';

declare const agent: AgentClient;
declare const flag: boolean;
const question = 'Details?';
const label = 'Label';
const options = [
  { id: 'std', label },
  { id: 'express', label },
] as const;
type Speed = 'std' | 'express';

it("infers a form's values with no `as const`", async () => {
  const { values } = await agent.askUser({
    type: 'form',
    question,
    fields: [
      { id: 'name', type: 'text', label },
      { id: 'count', type: 'number', label, optional: false },
      { id: 'day', type: 'date', label, optional: flag },
      { id: 'gift', type: 'boolean', label },
      { id: 'speed', type: 'select', label, options },
      { id: 'extras', type: 'multiselect', label, options, optional: true },
      { id: 'other', type: 'select', label, options, allowOther: true },
      { id: 'data', type: 'json', label },
      { id: 'token', type: 'secret', label },
    ],
  });
  expectTypeOf(values).toEqualTypeOf<{
    name: string;
    count: number;
    day?: string;
    gift: boolean;
    speed: Speed;
    extras?: Speed[];
    other: { selected: Speed[]; text?: string };
    data: Json;
    token: string;
  }>();
  const built = await agent.askUser({ type: 'form', question, fields: [] as Field[] });
  expectTypeOf(built.values).toEqualTypeOf<{ [id: string]: Json }>();
});

it('refuses a malformed field', () => {
  // @ts-expect-error a select needs options
  agent.askUser({ type: 'form', question, fields: [{ id: 'a', type: 'select', label }] });
  // @ts-expect-error a secret has no initial value
  agent.askUser({ type: 'form', question, fields: [{ id: 'a', type: 'secret', label, initial: 'x' }] });
});

it("types askForm's result as the schema's output, in a handler too", async () => {
  const zod = z.object({ n: z.string().transform(Number) });
  expectTypeOf(await agent.askForm({ question, schema: zod })).toEqualTypeOf<{ n: number }>();
  const valibot = toStandardJsonSchema(v.object({ n: v.number() }));
  expectTypeOf(await agent.askForm({ question, schema: valibot })).toEqualTypeOf<{ n: number }>();
  expectTypeOf(await agent.askForm({ question, schema: type({ n: 'number' }) })).toEqualTypeOf<{ n: number }>();
  const plain = await agent.askForm({
    question,
    schema: { type: 'object', title: 'T', properties: { n: { type: 'number' } } },
  });
  expectTypeOf(plain).toEqualTypeOf<{ [id: string]: Json }>();
  agent.serve(async (task) =>
    expectTypeOf(await task.askForm({ question, schema: zod })).toEqualTypeOf<{ n: number }>(),
  );
  // @ts-expect-error it offers no JSON Schema
  agent.askForm({ question, schema: v.object({ n: v.number() }) });
});

it('keeps the types from post to wait', async () => {
  const { post, wait } = agent.questions;
  const form = await post({ type: 'form', question, fields: [{ id: 'n', type: 'number', label }] });
  expectTypeOf((await wait(form.id)).values).toEqualTypeOf<{ n: number }>();
  expectTypeOf((await wait(form)).values).toEqualTypeOf<{ n: number }>();
  const approval = await post({
    type: 'approval',
    question,
    action: { name: 'pay', input: { to: `${flag}` as string } },
  });
  expectTypeOf((await wait(approval.id)).input.to).toBeString();
  const choice = await post({ type: 'choice', question, options });
  expectTypeOf((await wait(choice)).selected).toEqualTypeOf<Speed[]>();
});

it('lets a posted question and its id be used like any other', async () => {
  let posted = await agent.questions.post({ type: 'choice', question, options });
  expectTypeOf((await agent.questions.wait(posted.id)).selected).toEqualTypeOf<string[]>();
  expectTypeOf((await agent.questions.wait('an id')).selected).toEqualTypeOf<string[]>();
  posted = await agent.questions.post({ type: 'text', question });
  posted = await agent.questions.get(posted.id);
  let { id } = posted;
  id = 'another';
  expectTypeOf(id).toExtend<string>();
});

it("narrows a question's answer by its status, in a webhook's body too", () => {
  const asked = {} as Question;
  expectTypeOf(asked.answer).toExtend<Answer | undefined>();
  // @ts-expect-error it may have none
  asked.answer.selected;
  if (asked.status === 'answered') expectTypeOf(asked.answer).toExtend<Answer>();

  const body = {} as WebhookBody;
  if (body.type === 'task.ended') expectTypeOf(body.data.instruction).toBeString();
  if (body.type !== 'question.settled' || body.data.status !== 'answered') return;
  expectTypeOf(body.data.answer.selected).toEqualTypeOf<string[]>();
  expectTypeOf(body.data.settledAt).toEqualTypeOf<string | undefined>();
  expectTypeOf(body.data.responses.map(({ at }) => at)).toEqualTypeOf<string[]>();
});

it('infers what objects and lists hold', async () => {
  const { values } = await agent.askUser({
    type: 'form',
    question,
    fields: [
      { id: 'address', type: 'object', label, optional: true, fields: [{ id: 'city', type: 'text', label }] },
      { id: 'days', type: 'list', label, item: { type: 'date', min: '2027-01-01' } },
      {
        id: 'lines',
        type: 'list',
        label,
        item: {
          type: 'object',
          fields: [
            { id: 'speed', type: 'select', label, options },
            { id: 'count', type: 'number', label, optional: true },
          ],
        },
      },
    ],
  });
  expectTypeOf(values).toEqualTypeOf<{
    address?: { city: string };
    days: string[];
    lines: { speed: Speed; count?: number }[];
  }>();
});

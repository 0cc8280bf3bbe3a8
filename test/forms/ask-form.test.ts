import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import { UsageLimitError } from 'askuser/client';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import * as mini from 'zod/mini';
import { failureOf, startApp } from '../support/app.ts';
import { secret } from './support.ts';

/** Asks, and answers each round with the next of `answers`. Gives the outcome, and the questions that were shown. */
async function fill(schema, answers, { key = 'k', ...request } = {}) {
  const { agent, user } = startApp();
  const shown = [];
  user.on('asked', (question) => {
    const values = answers[shown.push(question) - 1];
    return values ? user.respond(question.id, { values }) : user.skip(question.id);
  });
  const outcome = await agent.askForm({ question: 'Order?', schema, ...request }, { key }).catch((error) => error);
  return { outcome, shown, fields: shown[0]?.fields };
}

const plain = (properties, more) => ({ type: 'object', properties, required: Object.keys(properties), ...more });
const valibot = (entries) => toStandardJsonSchema(v.object(entries));
const isEven = (count) => count % 2 === 0;
const speeds = ['express', 'std'];

const orders = {
  zod: z.object({
    email: z.email(),
    count: z.int().min(1).max(9).refine(isEven, 'must be even'),
    giftWrap: z.boolean(),
    speed: z.enum(speeds),
    extras: z.array(z.enum(speeds)),
    note: z.string().optional(),
    token: z.string().meta({ writeOnly: true }),
  }),
  valibot: valibot({
    email: v.pipe(v.string(), v.email()),
    count: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(9), v.check(isEven, 'must be even')),
    giftWrap: v.boolean(),
    speed: v.picklist(speeds),
    extras: v.array(v.picklist(speeds)),
    note: v.optional(v.string()),
    token: v.pipe(v.string(), v.metadata({ writeOnly: true })),
  }),
  arktype: type({
    email: 'string.email',
    count: type('1 <= number.integer <= 9').narrow((count, context) => isEven(count) || context.mustBe('even')),
    giftWrap: 'boolean',
    speed: "'express' | 'std'",
    extras: "('express' | 'std')[]",
    'note?': 'string',
    token: type('string').configure({ format: 'password' }),
  }),
};
const order = ['email', 'count', 'giftWrap', 'speed', 'extras', 'note', 'token'];
const given = { email: 'ada@example.com', count: 2, giftWrap: false, speed: 'std', token: secret };
const options = speeds.map((id) => ({ id, label: id }));

describe.each(Object.entries(orders))('askForm with %s', (_name, schema) => {
  it("shows a field for each property, and gives the schema's output", async () => {
    const { outcome, fields } = await fill(schema, [given], { order });
    expect(outcome).toEqual({ ...given, extras: [] });
    expect(fields).toEqual([
      { id: 'email', type: 'text', label: 'Email', format: 'email' },
      { id: 'count', type: 'number', label: 'Count', integer: true, min: 1, max: 9 },
      { id: 'giftWrap', type: 'boolean', label: 'Gift wrap' },
      { id: 'speed', type: 'select', label: 'Speed', options },
      { id: 'extras', type: 'multiselect', label: 'Extras', options, optional: true },
      { id: 'note', type: 'text', label: 'Note', optional: true },
      { id: 'token', type: 'secret', label: 'Token' },
    ]);
  });

  it('asks again with the values filled in, but for the secret, and the message beside its field', async () => {
    const { outcome, shown } = await fill(schema, [{ ...given, count: 3 }, given], { order });
    expect(outcome).toMatchObject(given);
    expect(shown.map(({ key }) => key)).toEqual(['k', 'k#2']);
    const { fields } = shown[1];
    expect(fields.map(({ initial }) => initial)).toEqual([
      given.email,
      3,
      false,
      'std',
      undefined,
      undefined,
      undefined,
    ]);
    expect(fields.filter(({ description }) => description)).toMatchObject([
      { id: 'count', description: expect.stringContaining('must be even') },
    ]);
  });

  it('gives up after three rounds', async () => {
    const { outcome, shown } = await fill(schema, Array(4).fill({ ...given, count: 3 }));
    expect(shown.map(({ key }) => key)).toEqual(['k', 'k#2', 'k#3']);
    expect(outcome).toMatchObject({ code: 'invalid', issues: [{ field: 'values.count' }] });
  });
});

it.each([
  ['a date', z.object({ a: z.string(), at: z.date() }), 'schema.at'],
  ['a date in valibot', valibot({ at: v.date() }), 'schema.at'],
  ['a date in arktype', type({ at: 'Date' }), 'schema.at'],
  ['a record', z.object({ tags: z.record(z.string(), z.string()) }), 'schema.tags'],
  ['a tuple', z.object({ point: z.tuple([z.number(), z.string()]) }), 'schema.point'],
  ['a date in a list', z.object({ stops: z.array(z.object({ at: z.date() })) }), 'schema.stops[].at'],
  ['an inner secret', z.object({ db: z.object({ pin: z.string().meta({ writeOnly: true }) }) }), 'schema.db.fields[0]'],
  [
    'an inner secret that is marked after a transform',
    z.object({
      pins: z.array(
        z
          .string()
          .transform(String)
          .pipe(z.string().meta({ writeOnly: true })),
      ),
    }),
    'schema.pins.item',
  ],
  [
    'a tree',
    plain({ a: { $ref: '#/$defs/a' } }, { $defs: { a: plain({ a: { $ref: '#/$defs/a' } }) } }),
    `schema${'.a'.repeat(8)}`,
  ],
  ['a union', z.object({ id: z.union([z.string(), z.number()]) }), 'schema.id'],
  ['a secret number', z.object({ pin: z.number().meta({ writeOnly: true }) }), 'schema.pin'],
  ['too many options', z.object({ n: z.enum(Array.from({ length: 301 }, (_, n) => `${n}`)) }), 'schema.n.options'],
  ['no object', z.string(), 'schema'],
  ['no schema', undefined, 'schema'],
  ['no JSON Schema', mini.object({ a: mini.string() }), 'schema'],
  ['a plain pattern', plain({ zip: { type: 'string', pattern: '^\\d+$' } }), 'schema.zip'],
  ['a plain open bound', plain({ n: { type: 'number', exclusiveMinimum: 0 } }), 'schema.n'],
  ['a plain condition', plain({ a: { type: 'string' } }, { allOf: [] }), 'schema'],
  ['a plain rule on items', plain({ a: { type: 'array', items: { enum: ['x', 'yy'], minLength: 2 } } }), 'schema.a'],
  ['a missing property', plain({ a: { type: 'string' } }, { required: ['b'] }), 'schema.required'],
  ['a loop', plain({ a: { $ref: '#/$defs/a' } }, { $defs: { a: { $ref: '#/$defs/a' } } }), 'schema.a'],
])('refuses %s by name, before anyone is asked', async (_what, schema, field) => {
  const { outcome, shown } = await fill(schema, []);
  expect(outcome).toMatchObject({ code: 'invalid', issues: [{ field }] });
  expect(shown).toEqual([]);
});

it("takes a plain JSON Schema in MCP's subset", async () => {
  const schema = plain(
    {
      name: { type: 'string', title: 'Your name', description: 'In full', minLength: 2, default: 'Ada' },
      day: { type: 'string', format: 'date' },
      size: { type: 'string', oneOf: [{ const: 's', title: 'Small' }] },
      old: { type: 'string', enum: ['s'], enumNames: ['Small'] },
      more: { type: 'array', minItems: 1, items: { anyOf: [{ const: 's', title: 'Small' }] } },
      key: { type: 'string', format: 'password', default: secret },
    },
    { required: ['name', 'day', 'size', 'more'] },
  );
  const values = { name: 'Bo', day: '2027-01-31', size: 's', more: ['s'] };
  const { outcome, fields } = await fill(schema, [values]);
  expect(outcome).toStrictEqual(values);
  const small = [{ id: 's', label: 'Small' }];
  expect(fields).toEqual([
    { id: 'name', type: 'text', label: 'Your name', description: 'In full', minLength: 2, initial: 'Ada' },
    { id: 'day', type: 'date', label: 'Day' },
    { id: 'size', type: 'select', label: 'Size', options: small },
    { id: 'old', type: 'select', label: 'Old', options: small, optional: true },
    { id: 'more', type: 'multiselect', label: 'More', options: small, minItems: 1 },
    { id: 'key', type: 'secret', label: 'Key', optional: true },
  ]);
});

it('gives the schema what it expects for nulls, numbers to choose from, instants and an emptied list', async () => {
  const schema = z.object({
    none: z.enum(['a']).nullable(),
    level: z.literal([1, 2]),
    utc: z.iso.datetime(),
    zoned: z.iso.datetime({ offset: true }),
    list: z.array(z.enum(['a', 'b'])).default(['a']),
    length: z
      .string()
      .meta({ id: 'Named' })
      .transform(({ length }) => length),
    count: z.int().positive(),
  });
  const at = '2027-01-31T09:30:00+01:00';
  const { outcome, fields } = await fill(schema, [
    { level: '2', utc: at, zoned: at, list: [], length: 'abc', count: 1 },
  ]);
  expect(outcome).toEqual({
    none: null,
    level: 2,
    utc: '2027-01-31T08:30:00.000Z',
    zoned: at,
    list: [],
    length: 3,
    count: 1,
  });
  expect(fields.at(-1)).toEqual({ id: 'count', type: 'number', label: 'Count', integer: true, min: 1 });
});

it('puts a message about no one field above the context, and ends when a later round is skipped', async () => {
  const schema = z.object({ a: z.string() }).refine(async () => false, 'Not on Sundays');
  const { outcome, shown } = await fill(schema, [{ a: 'x' }], { context: 'Why' });
  expect(shown[1].context).toBe('⚠ Not on Sundays\n\nWhy');
  expect(outcome).toMatchObject({ code: 'skipped', key: 'k#2' });
});

it('refuses a key that has no room for the number of a round', async () => {
  const { outcome, shown } = await fill(z.object({ a: z.string() }), [], { key: 'k'.repeat(255) });
  expect([outcome.issues, shown]).toMatchObject([[{ field: 'key', limit: 254 }], []]);
});

describe('a secret', () => {
  const masked = z.string().meta({ format: 'password' });
  const quoting = (say) =>
    z
      .object({ a: z.string(), token: masked })
      .superRefine(({ token }, context) => context.addIssue({ code: 'custom', path: ['a'], message: say(token) }));

  it.each([
    [
      "valibot's message",
      valibot({ a: v.string(), token: v.pipe(v.string(), v.metadata({ writeOnly: true }), v.regex(/^x/)) }),
    ],
    ["arktype's message", type({ a: 'string', token: type(/^x/).configure({ format: 'password' }) })],
    ["another field's message", quoting((token) => `differs from ${token}`)],
    ['a shortened message', quoting((token) => `${token.slice(3, 12).toUpperCase()}… is wrong`)],
    [
      'a thrown error',
      quoting((token) => {
        throw new Error(`Bad ${token}`);
      }),
    ],
  ])('is not passed on from %s', async (_where, schema) => {
    const { outcome, shown } = await fill(schema, Array(3).fill({ a: 'x', token: secret }));
    expect(outcome.code).toBe('invalid');
    expect(JSON.stringify([shown, outcome, outcome.message]).toLowerCase()).not.toContain(
      secret.slice(3, 12).toLowerCase(),
    );
  });

  it('that is optional and was given is asked for again in words, however long the other messages are', async () => {
    const schema = z.object({
      count: z.int().refine(isEven),
      token: masked.refine(() => false, 'x'.repeat(5_000)).optional(),
      pin: masked.optional().describe('Four digits'),
      unused: masked.optional(),
    });
    const { outcome, shown } = await fill(schema, [
      { count: 3, token: secret, pin: '4711' },
      { count: 3 },
      { count: 2 },
    ]);
    const [second, third] = shown.slice(1).map(({ fields }) => fields.slice(1).map(({ description }) => description));
    const reminder = '⚠ Enter this again, or it is left out. A secret is never filled in for you.';
    expect(second).toEqual([expect.stringContaining(reminder), `${reminder}\n\nFour digits`, undefined]);
    expect(third).toEqual([undefined, 'Four digits', undefined]);
    expect(outcome).toEqual({ count: 2 });
  });

  it('keeps a message that does not quote it', async () => {
    const { shown } = await fill(z.object({ token: masked.startsWith('pk-', 'Starts with pk-') }), [{ token: secret }]);
    expect(shown[1].fields[0]).toMatchObject({ type: 'secret', description: '⚠ Starts with pk-' });
  });

  it.each([
    ['around null', z.object({ token: masked.nullable() })],
    ['outside null', z.object({ token: z.string().nullable().meta({ writeOnly: true }) })],
    [
      'after a transform',
      z.object({
        token: z
          .string()
          .transform((text) => text)
          .meta({ writeOnly: true }),
      }),
    ],
    [
      "after valibot's transform",
      valibot({
        token: v.pipe(
          v.string(),
          v.transform((text) => text),
          v.metadata({ writeOnly: true }),
        ),
      }),
    ],
    ["after valibot's trim", valibot({ token: v.pipe(v.string(), v.trim(), v.metadata({ writeOnly: true })) })],
  ])('is known by a mark %s', async (_where, schema) => {
    const { outcome, fields } = await fill(schema, [{ token: secret }]);
    expect([outcome, fields[0].type]).toEqual([{ token: secret }, 'secret']);
  });
});

describe("in a task's handler", () => {
  const request = { question: 'How many?', schema: z.object({ count: z.int().refine(isEven) }) };

  it('replays every round after a park, and asks anew after a checkpoint', async () => {
    const { agent, user, newAgent, clock } = startApp();
    const counts = [1, 2, 4];
    user.on('asked', ({ id }) => user.respond(id, { values: { count: counts.shift() } }));
    const results = [];
    newAgent({ name: 'worker' }).serve(async (task) => {
      results.push((await task.askForm(request)).count);
      if (task.attempt < 3)
        throw new UsageLimitError({ retryAt: clock.now() + 1000, checkpoint: task.attempt === 2 ? 'on' : undefined });
    });
    await agent.askAgent(
      { to: 'worker', instruction: 'Count' },
      { onStatus: ({ status }) => status === 'parked' && clock.advance(1000) },
    );
    expect(results).toEqual([2, 2, 4]);
  });

  it('comes back to the round that was open, though a checkpoint was saved since the first', async () => {
    const { agent, user, newAgent, clock, nextQuestion } = startApp();
    const secondRound = new Promise((resolve) => user.on('asked', ({ key }) => key.endsWith('#2') && resolve()));
    newAgent({ name: 'worker' }).serve(async (task) => {
      const filled = task.askForm(request);
      if (task.attempt > 1) return filled;
      failureOf(filled);
      await secondRound;
      throw new UsageLimitError({ retryAt: clock.now() + 1000, checkpoint: 'on' });
    });
    const { id } = await agent.tasks.post({ to: 'worker', instruction: 'Count' });
    await user.respond((await nextQuestion()).id, { values: { count: 1 } });
    await expect.poll(async () => (await agent.tasks.get(id)).status).toBe('parked');
    await user.respond((await nextQuestion()).id, { values: { count: 2 } });
    await clock.advance(1000);
    expect((await agent.tasks.get(id, { waitMs: 10_000 })).result).toEqual({ count: 2 });
  });
});

it('lets nobody empty a field whose default would then come back as their answer', async () => {
  const schema = z.object({ tip: z.number().default(5), note: z.string().nullable().default('Thanks') });
  const { outcome, fields } = await fill(schema, [{ tip: 0 }]);
  expect(fields.map(({ optional }) => optional)).toEqual([undefined, true]);
  expect(outcome).toEqual({ tip: 0, note: null });
});

describe('a schema with structure', () => {
  const line = z.object({
    article: z.enum(['lamp', 'bulb']),
    count: z.int().refine(isEven, 'must be even'),
    size: z.literal([1, 2]).nullable(),
  });
  const schema = z.object({
    address: z.object({
      city: z.string().refine((city) => city !== 'Atlantis', 'is too far'),
      floor: z.int().optional(),
    }),
    billing: z.object({ city: z.string() }).optional(),
    lines: z
      .array(line.meta({ title: 'Line' }))
      .min(1)
      .max(5),
    tags: z.array(z.string()),
    sizes: z.array(z.object({ size: z.literal([1, 2]) })).default([{ size: 2 }]),
  });
  const good = {
    address: { city: 'Lyon' },
    lines: [
      { article: 'lamp', count: 2, size: '1' },
      { article: 'bulb', count: 4 },
    ],
  };

  it("gives objects and lists, and the schema's own values inside them", async () => {
    const { outcome, fields } = await fill(schema, [good]);
    expect(fields).toMatchObject([
      { type: 'object', fields: [{ id: 'city' }, { id: 'floor', optional: true }] },
      { type: 'object', optional: true },
      { type: 'list', minItems: 1, maxItems: 5, item: { type: 'object', label: 'Line' } },
      { type: 'list', optional: true, item: { type: 'text' } },
      { type: 'list', initial: [{ size: '2' }] },
    ]);
    expect(outcome).toStrictEqual({
      address: { city: 'Lyon' },
      lines: [
        { article: 'lamp', count: 2, size: 1 },
        { article: 'bulb', count: 4, size: null },
      ],
      tags: [],
      sizes: [],
    });
  });

  it('asks again with all that was entered, and says which item was refused', async () => {
    const bad = { address: { city: 'Atlantis' }, lines: [good.lines[0], { article: 'bulb', count: 3 }] };
    const { outcome, shown } = await fill(schema, [bad, bad, bad]);
    const [address, , lines] = shown[1].fields;
    expect([address.initial, lines.initial]).toEqual([bad.address, bad.lines]);
    expect([address.description, address.fields[0].description]).toEqual([undefined, '⚠ is too far']);
    expect(lines.description).toBe('⚠ Line 2, Count: must be even');
    expect(outcome.issues.map(({ field }) => field)).toEqual(['values.address.city', 'values.lines[1].count']);
  });

  it("holds a plain schema's inner values to their patterns and their dates' bounds", async () => {
    const day = { type: 'string', format: 'date', pattern: '-01$', formatMinimum: '2027-01-01' };
    const { outcome, shown } = await fill(plain({ days: { type: 'array', items: day } }), [
      { days: ['2027-02-01', '2027-02-02'] },
      { days: ['2027-02-01'] },
    ]);
    expect(shown[1].fields[0]).toMatchObject({
      item: { min: '2027-01-01' },
      description: '⚠ Days 2: This must match -01$',
    });
    expect(outcome).toEqual({ days: ['2027-02-01'] });
  });

  it('takes names that no field can have', async () => {
    const long = 'n'.repeat(65);
    const text = { type: 'string' };
    const answer = { 'field-1+': 'a', 'field-2': 'b', 'field-1': 'c' };
    const { outcome } = await fill(plain({ constructor: text, [long]: text, 'field-1': text }), [answer]);
    expect(Object.entries(outcome)).toEqual([
      ['constructor', 'a'],
      [long, 'b'],
      ['field-1', 'c'],
    ]);
  });
});

// Over REST, so that no client's checks stand in for the server's.
import { describe, expect, it } from 'vitest';
import { serveChecked } from '../rest/contract.ts';
import { field, formOf, options } from './support.ts';

const other = { options, allowOther: true };

describe('a value', () => {
  // Each: the field; what is sent, with what is kept if that differs; and what is refused.
  it.each([
    [field('text'), [[' a\n']], [1, null, ' ', ['a'], '\ud800', 'x'.repeat(10_001)]],
    [field('text', { minLength: 2, maxLength: 3 }), [['😀😀😀']], ['😀', 'abcd']],
    [field('text', { format: 'email' }), [['zoë+1@example.com']], ['zoe', 'a b@c.d', 'a@b@c', 'a@b..c']],
    [field('text', { format: 'uri' }), [['mailto:a@b.c'], ['https://a.example/?b']], ['a.example', 'https://a.b/ c']],
    [field('number'), [[0], [-1.5]], ['1', null, true, '']],
    [field('number', { integer: true, min: 1, max: 9 }), [[1], [9]], [0, 10, 1.5]],
    [field('number', { integer: true }), [[2 ** 53 - 1]], [2 ** 53]],
    [field('date'), [['2028-02-29']], ['2027-02-29', '2027-13-01', '2027-1-1', '2027-01-31T00:00:00Z', 20270131]],
    [
      field('datetime'),
      [['2027-01-31T09:30Z'], ['2027-01-31T09:30:00.250-03:30']],
      ['2027-01-31T09:30:00', '2027-02-30T09:30:00Z', '2027-01-31T24:00:00Z', '2027-01-31'],
    ],
    [
      field('date', { min: '2027-01-05', max: '2027-01-09' }),
      [['2027-01-05'], ['2027-01-09']],
      ['2027-01-04', '2027-01-10'],
    ],
    [field('datetime', { min: '2027-01-05T12:00Z' }), [['2027-01-05T11:00-01:00']], ['2027-01-05T12:59+01:00']],
    [
      field('object', { fields: [field('text', { optional: true })] }),
      [[{ x: 'a' }], [{ x: ' ' }, {}]],
      ['a', [], null],
    ],
    [
      field('list', { item: { type: 'number' }, minItems: 2, maxItems: 3 }),
      [[[2, 1, 2]]],
      [[], [1], [1, 2, 3, 4], { 0: 1, 1: 2 }, 1],
    ],
    [field('boolean'), [[false], [true]], ['true', 0, null]],
    [field('select', { options }), [['b']], ['z', 'B', ['b'], { selected: ['b'] }, '']],
    [
      field('select', other),
      [
        [{ selected: ['b'] }],
        [{ text: 'b' }, { selected: [], text: 'b' }],
        [{ selected: ['a'], text: ' ' }, { selected: ['a'] }],
      ],
      ['b', { selected: 'b' }, { selected: ['a', 'b'] }, { selected: ['z'] }, { selected: [] }, { text: 'b', more: 1 }],
    ],
    [
      field('multiselect', { options }),
      [
        [
          ['c', 'a'],
          ['a', 'c'],
        ],
      ],
      ['a', [], ['a', 'a'], ['z'], [1]],
    ],
    [field('multiselect', { options, minItems: 2, maxItems: 2 }), [[['a', 'b']]], [['a'], ['a', 'b', 'c']]],
    [
      field('multiselect', { ...other, maxItems: 3 }),
      [
        [
          { selected: ['c', 'a'], text: 'd' },
          { selected: ['a', 'c'], text: 'd' },
        ],
      ],
      [['a'], { text: 1 }, { selected: ['a', 'b', 'c'], text: 'd' }],
    ],
    [field('json'), [[null], [''], [[]], [{ sealed: 'no secret' }]], ['x'.repeat(256 * 1024 + 1)]],
  ])('of %j is checked by the server', async (asked, good, bad) => {
    const { ok, post } = await serveChecked();
    const { id } = await ok('/v1/questions', formOf(asked));
    for (const x of [...bad, undefined]) {
      const { body } = await post(`/v1/questions/${id}/respond`, { values: { x } });
      expect(body.error, JSON.stringify(x)?.slice(0, 80)).toMatchObject({
        code: 'invalid',
        issues: [{ field: 'values.x' }],
      });
    }
    expect((await ok(`/v1/questions/${id}`)).status).toBe('pending');
    for (const [sent, kept = sent] of good) {
      const { id } = await ok('/v1/questions', formOf({ ...asked, initial: sent }));
      const { answer } = await ok(`/v1/questions/${id}/respond`, { values: { x: sent } });
      expect(answer).toStrictEqual({ selected: [], values: { x: kept } });
    }
  });

  it('is absent if its optional field is left empty, even one with an initial value', async () => {
    const { ok } = await serveChecked();
    const empty = [
      [field('text', { minLength: 3, initial: 'abc' }), ' '],
      [field('number', { initial: 1 }), undefined],
      [field('date'), ''],
      [field('object', { fields: [field('text')] }), { x: ' ' }],
      [field('list', { item: { type: 'text' }, minItems: 2 }), []],
      [field('boolean'), undefined],
      [field('select', { options }), ''],
      [field('multiselect', { options }), []],
      [field('multiselect', other), { selected: [], text: '' }],
    ];
    const { id } = await ok(
      '/v1/questions',
      formOf(...empty.map(([each], index) => ({ ...each, id: `f${index}`, optional: true }))),
    );
    const values = Object.fromEntries(empty.map(([, value], index) => [`f${index}`, value]));
    expect((await ok(`/v1/questions/${id}/respond`, { values })).answer.values).toStrictEqual({});
  });

  it('is refused by name if no field has its id, and a huge number of them is refused at once', async () => {
    const { ok, post } = await serveChecked();
    const { id } = await ok('/v1/questions', formOf(field('text', { optional: true })));
    const issuesFor = async (answer) => (await post(`/v1/questions/${id}/respond`, answer)).body.error.issues;
    for (const name of ['y', '__proto__', 'constructor'])
      expect(await issuesFor({ values: JSON.parse(`{"${name}":1}`) })).toMatchObject([{ field: `values.${name}` }]);
    const many = Object.fromEntries(Array.from({ length: 50_000 }, (_, index) => [index, 1]));
    expect(await issuesFor({ values: many })).toMatchObject([{ field: 'values', limit: 20, actual: 50_000 }]);
    for (const values of [undefined, null, [], 'x'])
      expect(await issuesFor({ values })).toMatchObject([{ field: 'values' }]);
    expect(await issuesFor({ values: {}, text: 'x', selected: ['a'] })).toMatchObject([
      { field: 'selected' },
      { field: 'text' },
    ]);

    const plain = await ok('/v1/questions', { type: 'text', question: 'Why?' });
    const { body } = await post(`/v1/questions/${plain.id}/respond`, { text: 'So', values: {} });
    expect(body.error.issues).toMatchObject([{ field: 'values' }]);
  });

  it('inside an object or a list is checked as any other, and named by its path', async () => {
    const { ok, post } = await serveChecked();
    const line = [
      field('multiselect', { id: 'extras', options }),
      field('number', { id: 'count', max: 9, optional: true }),
    ];
    const lines = field('list', { id: 'lines', item: { type: 'object', fields: line } });
    const { id } = await ok('/v1/questions', formOf(field('object', { fields: [lines] })));
    const respond = async (x) => (await post(`/v1/questions/${id}/respond`, { values: { x } })).body;
    const { error } = await respond({ lines: [{ extras: ['a'], count: 10 }, { more: 1 }, null], other: 1 });
    expect(error.issues.map(({ field }) => field)).toEqual(
      ['lines[0].count', 'lines[1].extras', 'lines[1].more', 'lines[2]', 'other'].map((path) => `values.x.${path}`),
    );
    const full = { count: 1, extras: ['c', 'a'] };
    for (const tooMany of [[...Array(100).fill(full), { extras: ['a'] }], Array(50_000).fill({})])
      expect((await respond({ lines: tooMany })).error.issues).toMatchObject([{ field: 'values', limit: 200 }]);
    const { answer } = await respond({ lines: Array(100).fill(full) });
    expect(answer.values).toStrictEqual({ x: { lines: Array(100).fill({ extras: ['a', 'c'], count: 1 }) } });
  });

  it('may be repeated in another spelling, but not changed', async () => {
    const { ok, post } = await serveChecked();
    const { id } = await ok('/v1/questions', formOf(field('multiselect', { options })));
    const respond = (x) => post(`/v1/questions/${id}/respond`, { values: { x } });
    const first = await respond(['a', 'b']);
    expect((await respond(['b', 'a'])).body).toEqual(first.body);
    expect((await respond(['a'])).body.error.code).toBe('already_settled');
  });
});

it('refuses a form that makes no sense, and says where', async () => {
  const { post, ok } = await serveChecked();
  const many = (count) => Array.from({ length: count }, (_, index) => field('text', { id: `f${index}` }));
  const inObject = (inner) => field('object', { fields: [inner] });
  const inList = (item, more) => field('list', { item, ...more });
  const nested = (wrap, times) => Array.from({ length: times }).reduce((inner) => wrap(inner), field('text'));
  const selectOf = (length) =>
    field('select', { options: Array.from({ length }, (_, n) => ({ id: `${n}`, label: 'L' })) });
  const cases = [
    [formOf(field('object')), 'fields[0].fields'],
    [formOf(field('list')), 'fields[0].item'],
    [formOf(inObject(field('text', { min: 1 }))), 'fields[0].fields[0].min'],
    [formOf(inObject(field('secret'))), 'fields[0].fields[0]'],
    [formOf(inList(field('secret'))), 'fields[0].item'],
    [formOf(inList(field('text', { optional: true }))), 'fields[0].item.optional'],
    [formOf(inList(field('number'), { initial: [1, 'a'] })), 'fields[0].initial[1]'],
    [formOf(inList(field('object', { fields: many(20) }), { minItems: 11 })), 'fields'],
    [formOf(nested(inObject, 3)), `fields[0]${'.fields[0]'.repeat(3)}`],
    [formOf(nested(inObject, 200)), `fields[0]${'.fields[0]'.repeat(3)}`],
    [formOf(nested(inList, 200)), `fields[0]${'.item'.repeat(3)}`],
    [formOf(selectOf(301)), 'fields[0].options'],
    [formOf(field('date', { min: 'tomorrow' })), 'fields[0].min'],
    [formOf(field('datetime', { max: '2027-01-05' })), 'fields[0].max'],
    [formOf(field('date', { min: '2027-01-05', max: '2027-01-04' })), 'fields[0].min'],
    [
      { type: 'approval', question: 'Go?', action: { name: 'go', input: { x: [] } }, fields: [inList(field('text'))] },
      'fields[0].type',
    ],
    [formOf(), 'fields'],
    [{ type: 'form', question: 'Details?' }, 'fields'],
    [formOf(...many(21)), 'fields'],
    [{ ...formOf(), fields: Array(100_000).fill(0) }, 'fields'],
    [formOf(null), 'fields[0]'],
    [formOf(field('colour')), 'fields[0].type'],
    [formOf(field('text'), field('date')), 'fields[1].id'],
    ...['', '__proto__', 'constructor', 'prototype', 'toString', 'x'.repeat(65)].map((id) => [
      formOf(field('text', { id })),
      'fields[0].id',
    ]),
    [formOf(field('text', { label: ' ' })), 'fields[0].label'],
    [formOf(field('text', { min: 1 })), 'fields[0].min'],
    [formOf(field('text', { maxLength: 10_001 })), 'fields[0].maxLength'],
    [formOf(field('text', { minLength: 3, maxLength: 2 })), 'fields[0].minLength'],
    [formOf(field('number', { integer: true, min: 1.2, max: 1.8 })), 'fields[0].min'],
    [formOf(field('number', { max: 1, initial: 2 })), 'fields[0].initial'],
    [formOf(field('secret', { initial: 'x' })), 'fields[0].initial'],
    [formOf(field('select', { options: [] })), 'fields[0].options'],
    [formOf(field('select', { options: Array(100_000).fill(0) })), 'fields[0].options'],
    [formOf(field('select', { options: [options[0], options[0]] })), 'fields[0].options[1].id'],
    [formOf(field('multiselect', { options, minItems: 4 })), 'fields[0].minItems'],
    [{ ...formOf(field('text')), options }, 'options'],
    [{ ...formOf(field('text')), type: 'text' }, 'fields'],
  ];
  for (const [form, where] of cases) {
    const { error } = (await post('/v1/questions', form)).body;
    expect(error, where).toMatchObject({ code: 'invalid', issues: [{ field: where }] });
  }
  for (const fields of [many(20), [selectOf(300)], [inList(nested((inner) => inObject(inList(inner)), 2))]])
    await ok('/v1/questions', formOf(...fields));
});

import { expect, it } from 'vitest';
import * as z from 'zod';
import { startApp } from '../support/app.ts';
import { bytesOf, png, pngBytes } from './support.ts';

function start(schema) {
  const app = startApp();
  return { ...app, answer: app.agent.askForm({ question: 'What arrived?', schema }) };
}
const plain = (schema) => JSON.parse(JSON.stringify(z.toJSONSchema(schema)));

it.each([
  ['zod', (schema) => schema],
  ['plain JSON Schema', plain],
])('askForm asks for the files of %s, and gives Files', async (_, written) => {
  const photo = z.file().mime(['image/png', 'image/gif']);
  const shape = { photo, pages: z.array(z.file()).min(1), more: z.array(z.file()), none: photo.nullable() };
  const { answer, nextQuestion, user } = start(written(z.object(shape)));
  const { id, fields } = await nextQuestion();
  expect(fields).toEqual([
    { id: 'photo', type: 'file', label: 'Photo', accept: ['image/png', 'image/gif'] },
    { id: 'pages', type: 'file', label: 'Pages', multiple: true },
    { id: 'more', type: 'file', label: 'More', multiple: true, optional: true },
    { id: 'none', type: 'file', label: 'None', accept: ['image/png', 'image/gif'], optional: true },
  ]);
  await user.respond(id, { values: { photo: [png()], pages: [new File(['1'], '1.txt'), new File(['2'], '2.txt')] } });
  const got = await answer;
  expect(await bytesOf(got.photo)).toEqual(pngBytes);
  expect([await Promise.all(got.pages.map((page) => page.text())), got.more, got.none]).toEqual([['1', '2'], [], null]);
});

it('askForm asks again for what the schema refuses, and says that the files must be added again', async () => {
  const item = z.object({ name: z.string(), photo: z.file() });
  const { answer, nextQuestion, user } = start(z.object({ items: z.array(item), note: z.file().max(3).optional() }));
  const items = [{ name: 'Mug', photo: [png()] }];
  await user.respond((await nextQuestion()).id, { values: { items, note: [new File(['Too long'], 'a.txt')] } });
  const { id, fields } = await nextQuestion();
  expect(fields.map(({ initial }) => initial)).toEqual([[{ name: 'Mug', photo: [] }], undefined]);
  expect(fields[0].description).toContain('Add them again');
  expect(fields[1].description).toMatch(/Add them again.*3 bytes/s);
  await user.respond(id, { values: { items } });
  expect((await answer).items[0].photo.name).toBe('photo.png');
});

it('askForm refuses a plain schema with a size that nothing would check', async () => {
  await expect(start(plain(z.object({ photo: z.file().max(3) }))).answer).rejects.toThrow('"maxLength"');
});

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { pathsIn } from '../../packages/cli/src/fields/files.ts';
import { bytesOf, photoForm, png, pngBytes, withFiles } from '../files/support.ts';
import { temporaryFolder } from '../stores/support.ts';
import { nextPending, sandbox } from './support.ts';
import { down, enter, escapeKey, setUp } from './terminal.ts';

const clearLine = '\x15';

function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

it('askuser answer reads paths as people type them, and as terminals write dragged files', () => {
  const folder = folderWith({ "Ann's 1.png": '', 'b.png': '', '9\u202fAM.png': '' });
  const [odd, plain, shot] = ["Ann's 1.png", 'b.png', '9\u202fAM.png'].map((name) => join(folder, name));
  const spellings = [
    ` ${odd} `,
    `"${odd}"`,
    odd.replace(/[' ]/g, '\\$&'),
    `'${odd.replace("'", "'\\''")}' `,
    `${pathToFileURL(odd)}`,
  ];
  expect(spellings.map(pathsIn)).toEqual(spellings.map(() => [odd]));
  expect(pathsIn(`"${odd}" ${plain} ${shot} `)).toEqual([odd, plain, shot]);
  expect([pathsIn(`${folder}/no such.png`), pathsIn(' ')]).toEqual([[`${folder}/no such.png`], []]);
});

it('askuser answer takes files by their paths, says what is wrong with one, and lets one be removed', async () => {
  const folder = folderWith({ 'a.png': pngBytes, 'fake.png': '<html>', 'b.zip': 'PK' });
  mkdirSync(join(folder, 'more'));
  const { at, see, answerTo, agent, ids } = await setUp(photoForm({ accept: 'image/*' }), withFiles);
  for (const [name, problem] of [
    ['none.png', 'not exist'],
    ['more', 'a folder'],
    ['fake.png', 'image/\\*\\.'],
  ]) {
    await at('Photo', `${clearLine}${folder}/${name}${enter}`);
    await see(new RegExp(`${problem}.*◆ {2}Photo`, 's'));
  }
  await at('Photo', `${clearLine}${folder}/a.png${enter}`);
  await see('Photo: a.png');
  await at('Send this?', down + enter);
  await answerTo(0);
  expect(await bytesOf(await agent.questions.file(ids[0], 0))).toEqual(pngBytes);

  await at('Your answer', enter);
  await at('Add a file', `${folder}/a.png ${folder}/b.zip${enter}`);
  await at('Any more files?', down.repeat(2) + enter);
  await see(/◇ {2}Any more files.*◆ {2}Any more files/s);
  await at('Any more files?', enter);
  expect((await answerTo(1)).files).toEqual([{ name: 'b.zip', mediaType: 'application/zip', bytes: 2, index: 0 }]);
});

it("askuser answer asks for the photo that a list's item lacks, and gives it to no other item", async () => {
  const folder = folderWith({ 'mug.png': pngBytes, 'cup.png': pngBytes });
  const fields = [
    { id: 'photo', type: 'file', label: 'Photo' },
    { id: 'name', type: 'text', label: 'Name' },
  ];
  const initial = ['Mug', 'Cup'].map((name) => ({ name, photo: [] }));
  const list = { id: 'items', type: 'list', label: 'Items', item: { type: 'object', label: 'Item', fields }, initial };
  const { at, see, answerTo } = await setUp({ type: 'form', question: 'What broke?', fields: [list] });
  await at('Items', down + enter);
  await at('Item 1 › Photo', `${folder}/mug.png${enter}`);
  await at('Item 1 › Name', escapeKey);
  await at('Items', down.repeat(4) + enter);
  await see(/1\. Name: Cup.*◆ {2}Items/s);
  await at('Items', down + enter);
  await at('Item 1 › Photo', `${folder}/cup.png${enter}`);
  await at('Item 1 › Name', enter);
  await at('Items', down + enter);
  await at('Send this?', down + enter);
  expect((await answerTo()).values.items).toMatchObject([{ name: 'Cup', photo: [{ name: 'cup.png' }] }]);
});

it('askuser ask saves the files beside what is there, and prints their paths', async () => {
  const box = await sandbox();
  await box.server();
  const [user, folder] = [box.user(), join(folderWith({}), 'in')];
  mkdirSync(folder);
  writeFileSync(join(folder, 'photo.png'), 'Mine');
  const { done } = box.start(['ask', 'Which?', '-o', 'a', '--allow-files', '--save-to', folder]);
  const files = [png(), new File(['x'], '../.envrc'), new File([], '-rf')];
  await user.respond((await nextPending(user)).id, { selected: ['a'], files });
  const paths = JSON.parse((await done).stdout).files.map(({ path }) => path);
  expect(paths).toEqual(['photo-2.png', '_.envrc', '_-rf'].map((name) => join(folder, name)));
  expect([readFileSync(paths[0]), readFileSync(join(folder, 'photo.png'), 'utf8')]).toEqual([pngBytes, 'Mine']);
  expect(existsSync(join(dirname(folder), '.envrc'))).toBe(false);
});

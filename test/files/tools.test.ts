import { createAskUserTool } from 'askuser/tools';
import { expect, it } from 'vitest';
import { askRequestedForm } from '../../packages/tools/src/elicitation/form.ts';
import { startApp } from '../support/app.ts';
import { png, pngBytes } from './support.ts';

it('ask_user names the files of each answer with their question, also on a repeat', async () => {
  const { agent, user, nextQuestion } = startApp();
  const tool = createAskUserTool(agent, { allowFiles: true });
  const call = () =>
    tool.execute({ questions: ['The front?', 'The back?'].map((question) => ({ question })) }, { key: 'k' });
  const calling = call();
  const ids = [];
  for (const name of ['front.png', 'back.png'])
    ids.push((await user.respond((await nextQuestion()).id, { files: [png(name)] })).id);
  const result = await calling;
  expect(result.message).toContain('For "The back?", the person sent the file "back.png".');
  expect(result.answers.map(({ files }) => files)).toMatchObject(ids.map((id) => [{ id, index: 0 }]));
  expect(await call()).toEqual(result);
});

it('an elicitation gets a file as a data: URL', async () => {
  const { agent, user, nextQuestion } = startApp();
  const schema = { type: 'object', properties: { photo: { type: 'string', format: 'binary' } }, required: ['photo'] };
  const content = askRequestedForm(agent, { question: 'A photo?' }, schema, {});
  await user.respond((await nextQuestion()).id, { values: { photo: [png()] } });
  expect(await content).toEqual({ photo: `data:image/png;base64,${pngBytes.toString('base64')}` });
});

import { transform } from 'esbuild';
import { snippetsIn } from './snippets.ts';

/** The exports of the page's snippet that has this text. `names` stands for all that it imports or declares. */
export async function loadSnippet(page, text, names) {
  const source = snippetsIn(page).find(({ code }) => code.includes(text)).code;
  const { code } = await transform(source.replace(/^import .*$/gm, ''), { loader: 'ts', format: 'cjs' });
  const module = { exports: {} };
  Function('module', `{ ${Object.keys(names)} }`, code)(module, names);
  return module.exports;
}

const AsyncFunction = (async () => {}).constructor;

/** Runs a snippet that is a whole program. `names` stands for all that it imports. */
export function runSnippet({ code }, names) {
  return AsyncFunction(`{ ${Object.keys(names)} }`, code.replace(/^import .*$/gm, ''))(names);
}

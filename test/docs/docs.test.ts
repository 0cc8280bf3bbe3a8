import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { examples } from './examples.ts';
import { programOf } from './program.ts';
import { pages, root, snippetsIn, textOf } from './snippets.ts';

it('every TypeScript snippet and every @example type-checks', { timeout: 300_000 }, () => {
  const snippets = pages.flatMap(snippetsIn);
  // A snippet that starts with a file's name in a comment can be imported by the others on its page.
  const files = [...snippets, ...examples].map((snippet, index) => ({
    ...snippet,
    path: join(
      root,
      `${snippet.page}.snippets`,
      /^\/\/ (\S+\.ts)\n/.exec(snippet.code)?.[1] ?? `${index}.${snippet.extension}`,
    ),
  }));
  // `tsc --init` turns this on, so a reader's new project has it.
  const stricter = { exactOptionalPropertyTypes: true };
  const program = programOf([], new Map(files.map(({ path, code }) => [path, code])), stricter);
  const problems = files.flatMap(({ path, page, line }) => {
    const file = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start, messageText }) =>
        `${page}:${line + file.getLineAndCharacterOfPosition(start).line} ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    );
  });
  expect(problems).toEqual([]);
  expect(snippets.length).toBeGreaterThan(pages.length);
  expect(examples.length).toBeGreaterThan(30);
});

it.each([...pages, 'CHANGELOG.md'])('every link in %s leads to a file and a heading', (page) => {
  const prose = textOf(page).replace(/```[\s\S]*?```/g, '');
  const anchorsOf = (target) =>
    [...textOf(target).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

it('the README links only to what the tarball holds', () => {
  const paths = [...textOf('README.md').matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"]+)/g)].map(([, path]) => path);
  expect(paths.filter((path) => !path.startsWith('docs/'))).toEqual(['CHANGELOG.md', 'LICENSE']);
});

it('every example that lists options says whether several may be picked', () => {
  const examples = pages.flatMap((page) =>
    [...textOf(page).matchAll(/```[\s\S]*?```/g)].map(([code]) => ({ page, code })),
  );
  const withOptions = examples.filter(({ code }) => /\boptions"?\s*[:=]\s*\[/.test(code));
  expect(withOptions.filter(({ code }) => !/\bmultiple\b/.test(code))).toEqual([]);
  expect(withOptions.length).toBeGreaterThan(3);
});

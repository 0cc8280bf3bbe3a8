import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { withoutColour } from '../../packages/core/src/text/diff-colour.ts';
import { diffRows } from '../../packages/ui/src/content/diff-rows.ts';
import { describeIfPresent, findOnPath } from '../support/requirements.ts';

describeIfPresent(findOnPath('git', 'git.exe') !== undefined, 'Install git.')("git's own diffs", () => {
  let folder = '';
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
  function git(command) {
    const args = `-c user.name=Test -c user.email=test@example.com ${command}`.split(' ');
    const { stdout, stderr, status } = spawnSync('git', args, { cwd: folder, env, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
    return stdout;
  }
  function write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
  }
  const numbered = (name) => Array.from({ length: 12 }, (_, index) => `  ${name} ${index}\n`).join('');

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'askuser-git-'));
    git('init -q');
    write({
      'b/café x.txt': 'one\n\ntwo',
      'crlf.txt': 'a\r\nb\r\n',
      'escapes.sh': 'kept \x1b[1mbold\x1b[m\n\x1b[31mold\x1b[m\n',
      'gone.txt': 'bye\n',
      'old name': numbered('moved'),
      'run me': 'x\n',
      'words.txt': numbered('line'),
    });
    git('add -A');
    git('commit -qm First');
    renameSync(join(folder, 'old name'), join(folder, 'new name'));
    rmSync(join(folder, 'gone.txt'));
    chmodSync(join(folder, 'run me'), 0o755);
    write({
      'b/café x.txt': 'one\n\n\tthree  \n \tfour\n  \n\n\n',
      'crlf.txt': 'a\r\nc\r\n\r\n',
      'escapes.sh': 'kept \x1b[1mbold\x1b[m\n\x1b[32mnew\x1b[m\necho \x1b[8mhidden\x1b[0m \n',
      'w/new.txt': 'hello\nold\n',
      'words.txt': numbered('line').replace('  line 4\n', '').replace('  line 8\n', '  line 8\n  added\n'),
    });
    git('add -A');
    git('commit -qm Second\x1b[8m');
    return () => rmSync(folder, { recursive: true });
  });

  it.each([
    'diff HEAD~',
    'log -p --stat',
    'diff HEAD~ --color-moved=zebra',
    'diff HEAD~ --ws-error-highlight=all',
    '-c color.diff.context=dim -c color.diff.new=#00ff00 -c core.whitespace=cr-at-eol,tab-in-indent diff HEAD~',
  ])("loses git's colours, and none of the files' own escapes, in: git %s", (command) => {
    const [coloured, plain] = [git(`${command} --color`), git(command)];
    expect(coloured).not.toBe(plain);
    expect(plain).toContain('+echo \x1b[8mhidden\x1b[0m \n');
    expect(withoutColour(coloured)).toBe(plain);
    expect(withoutColour(plain)).toBe(plain);
  });

  it.each(['.', 'words.txt', 'gone.txt'])('keeps the colours that alone mark the changed words of %s', (path) => {
    const words = git(`diff HEAD~ --color-words -- ${path}`);
    expect(withoutColour(words)).toBe(words);
  });

  it.each([
    'diff HEAD~',
    '-c diff.mnemonicPrefix=true diff HEAD~',
    '-c diff.mnemonicPrefix=true diff --cached HEAD~',
    'diff HEAD~ --no-prefix',
    'diff HEAD~ --src-prefix=before/ --dst-prefix=after/',
  ])('names each file, and moves only the one that moved, in: git %s', (command) => {
    const files = diffRows(git(command).split('\n')).filter(({ kind }) => kind === 'file');
    expect(files.map(({ from, to, change }) => [from, to, change])).toEqual([
      ['b/café x.txt', 'b/café x.txt', undefined],
      ['crlf.txt', 'crlf.txt', undefined],
      ['escapes.sh', 'escapes.sh', undefined],
      ['gone.txt', undefined, 'deletedFile'],
      ['old name', 'new name', 'renamedFile'],
      ['run me', 'run me', undefined],
      [undefined, 'w/new.txt', 'newFile'],
      ['words.txt', 'words.txt', undefined],
    ]);
  });
});

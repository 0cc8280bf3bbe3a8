import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { patternFor } from './pattern.ts';

const suggest = (...rules) => [
  { type: 'addRules', behavior: 'allow', rules: rules.map((ruleContent) => ({ toolName: 'Bash', ruleContent })) },
];

describe('the pattern that a hook offers', () => {
  it('is the one that Claude suggests, for a simple command', async () => {
    for (const rest of ['', ' ', ' -- --grep=a', ` 'a; b $(c)' "d && e"`, ' src/*.ts', ' café ~/x a#b']) {
      expect(await patternFor(`npm test${rest}`, suggest('npm test *')), rest).toBe('npm test *');
    }
    expect(await patternFor('git  status -s', suggest('git status:*'))).toBe('git status *');
    expect(await patternFor('npm run build --watch', suggest('npm run build *'))).toBe('npm run build *');
  });

  it('is none for a command that does more, or something else', async () => {
    const endings = [
      ...['; a', ';', ' && a', ' || a', ' | a', ' |& a', ' &', ' & a', '\na', '\ra', ' \\\na', ' # a', ' #\na'],
      ...[' $(a)', ' `a`', ' "$(a)"', ' "`a`"', ' $A', ` \${A:-$(a)}`, ' "$A"', ' $((1))', ' $[1]', ' <(a)', ' >(a)'],
      ...[" $'\\x3b'", ' $"a"', ' {a,b}', ' *(e:a:)', ' @(a)', ' =(a)', ' =a', ' ~[a]', ' [$(a)]', ' a\\;b', ' \\'],
      ...[' > a', ' >>a', ' 2>&1', ' <a', ' <<<a', ' <<A', ' &>a', ' {fd}>a', ' CC=a', " 'CC=a'", ' CC:=a'],
      ...[" 'a", ' "a', ' )', ' (', '()', 's', '-all', '*', '\u00a0a', '\ta', ' \u202ea', ' a\0', ' \u2028a'],
    ];
    const others = ['', 'npm', 'npm i', 'A=1 npm test', '>a npm test', '(npm test)', '{ npm test; }', '! npm test'];
    const wrapped = ['time npm test', 'sudo npm test', './npm test', '"npm test"', 'a; npm test', 'npm "$A" test'];
    for (const command of [...endings.map((ending) => `npm test${ending}`), ...others, ...wrapped]) {
      expect(await patternFor(command, suggest('npm test *')), JSON.stringify(command)).toBeUndefined();
    }
  });

  it('is none for a rule that is wide, or that runs what follows it', async () => {
    for (const start of [
      ...['npm', 'rm -rf', 'git -c', 'npm run', 'npm exec', 'pnpm dlx', 'uv run python', 'docker compose exec'],
      ...[
        'bash a',
        '/bin/sh a',
        'python3.12 a',
        'Node.exe a',
        'sudo ls',
        'env ls',
        'npx tsc',
        'xargs rm',
        'ssh a',
        '. a',
      ],
    ]) {
      expect(await patternFor(`${start} x`, suggest(`${start} *`)), start).toBeUndefined();
    }
    for (const rule of ['*', 'npm test', 'npm * x', 'npm test*', 'npm test * *']) {
      expect(await patternFor('npm test x', suggest(rule)), rule).toBeUndefined();
    }
  });

  it('is none unless the host suggests exactly that one rule', async () => {
    const [rule] = suggest('npm test *');
    for (const suggestions of [
      ...[undefined, [], [null], suggest(), suggest('npm test *', 'ls -l *'), [rule, { type: 'addDirectories' }]],
      ...[[{ ...rule, behavior: 'ask' }], [{ ...rule, rules: [{ toolName: 'Read', ruleContent: 'npm test *' }] }]],
    ]) {
      expect(await patternFor('npm test', suggestions)).toBeUndefined();
    }
  });

  it('covers only what the real bash runs as one call of that program', async () => {
    const pieces = [' ', ' ', 'a', 'b', "'", "'", '"', '"', ...'\\;&|$`()<>{}#*=!~\n', '$(b)', ' b '];
    const endings = fc.sample(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), { seed: 22, numRuns: 20_000 });
    const commands = new Set(endings.map((ending) => `npm test ${ending.join('')}`));
    const covered = [];
    for (const command of commands) if (await patternFor(command, suggest('npm test *'))) covered.push(command);
    expect(covered.length).toBeGreaterThan(200);

    const cwd = mkdtempSync(join(tmpdir(), 'askuser-pattern-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const script = 'exec 2>&1; PATH=; npm() { echo "npm $1"; }; while IFS= read -r line; do eval "$line"; done';
    const output = execFileSync('bash', ['--norc', '-c', script], {
      cwd,
      input: `${covered.join('\n')}\n`,
      encoding: 'utf8',
    });
    expect(output).toBe('npm test\n'.repeat(covered.length));
    expect(readdirSync(cwd)).toEqual([]);
  });
});

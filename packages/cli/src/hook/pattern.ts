// A grant serves only the requests that list its text. So a pattern covers a later command only if it passes here too.
import { isRecord } from '@askuser/core';
import type { Word, WordPart } from 'unbash';

/** Programs whose arguments are themselves code or a command. Versions and `.exe` are taken off first. */
const runners = new Set(
  `sh bash zsh dash ash ksh mksh fish csh tcsh nu elvish xonsh pwsh powershell cmd wsl busybox toybox
  . source eval exec command builtin trap alias let declare typeset export local readonly set enable fc coproc noglob nocorrect repeat
  node nodejs deno bun tsx ts-node zx python pypy py ipython ruby irb perl raku php lua luajit tclsh wish expect r rscript julia java
  jshell groovy scala kotlin swift dotnet mono elixir iex erl escript ghci runghc ocaml racket guile sbcl clojure osascript awk gawk mawk
  nawk sed vi vim nvim ex ed emacs gdb lldb sqlite psql mysql
  sudo doas su runuser pkexec sg env nice ionice chrt taskset nohup setsid time timeout stdbuf unbuffer xargs parallel find fd watch
  entr watchexec nodemon concurrently cross-env dotenv direnv flock chroot unshare nsenter bwrap firejail sandbox-exec systemd-run
  strace ltrace dtrace perf valgrind hyperfine script screen tmux ssh mosh rsh at batch caffeinate arch xcrun open xdg-open xvfb-run
  proxychains torsocks fakeroot npx pnpx bunx uvx pipx corepack nix nix-shell claude codex askuser`.split(/\s+/),
);
/** These make a wrapper of any program, as in `npm exec` or `uv run`, unless a word of the pattern says what is run. */
const runningVerbs = new Set(['exec', 'x', 'dlx', 'run', 'run-script', 'eval', 'shell']);

/** The pattern to offer, such as `npm test *`, if Claude suggests just that and it is safe for this command. */
export async function patternFor(command: string, suggestions: unknown): Promise<string | undefined> {
  const literal = /^([\w./@+:-]+(?: [\w./@+:-]+)+)(?: |:)\*$/.exec(onlyRuleIn(suggestions) ?? '')?.[1];
  if (literal === undefined) return undefined;
  const start = literal.split(' ');
  // `rm -rf *` has two words, but the second says nothing of what is done.
  if (start.some(isRunner) || start[1]?.startsWith('-') || runningVerbs.has(start.at(-1) as string)) return undefined;
  const words = await wordsOfSimple(command);
  return words && start.every((word, index) => words[index]?.text === word) ? `${literal} *` : undefined;
}

/** Any other suggestion, such as to add a folder, means that the command needs more than the rule. */
function onlyRuleIn(suggestions: unknown): string | undefined {
  const [suggestion, ...others] = Array.isArray(suggestions) ? suggestions : [];
  if (!isRecord(suggestion) || others.length > 0) return undefined;
  const { type, behavior, rules } = suggestion;
  if (type !== 'addRules' || behavior !== 'allow' || !Array.isArray(rules) || rules.length !== 1) return undefined;
  const { toolName, ruleContent } = Object(rules[0]);
  return toolName === 'Bash' && typeof ruleContent === 'string' ? ruleContent : undefined;
}

export function isRunner(word: string): boolean {
  const name = (word.split('/').at(-1) as string).toLowerCase();
  return runners.has(name) || runners.has(name.replace(/(-?\d[\d.]{0,40}[a-z]?)?(\.(exe|cmd|bat))?$/, ''));
}

/** Undefined unless the whole text is one simple command, with no operator, substitution, redirection or assignment. */
async function wordsOfSimple(command: string): Promise<Word[] | undefined> {
  // Shells disagree on line breaks and odd spaces, and a person may not see them.
  if (/[^\S ]|\p{C}/u.test(command)) return undefined;
  // Loaded here, since most requests never get this far.
  const { commands, errors = [] } = (await import('unbash')).parse(command);
  const simple = commands[0]?.command;
  if (errors.length > 0 || simple?.type !== 'Command' || simple.prefix.length > 0) return undefined;
  if (command.slice(simple.pos, simple.end) !== command.trim()) return undefined;
  const words = [simple.name, ...simple.suffix];
  return words.every((word): word is Word => word?.type === 'Word' && isPlain(word)) ? words : undefined;
}

function isPlain(word: Word): boolean {
  // `make test CC=other` assigns a variable, though not in the shell.
  if (/^\w+[+:?!]*=/.test(word.value)) return false;
  return word.parts ? word.parts.every(isPlainPart) : isBare(word.text);
}

function isPlainPart(part: WordPart): boolean {
  if (part.type === 'DoubleQuoted') return !/[$`]/.test(part.text);
  if (part.type === 'Glob') return part.kind !== 'bracket';
  return part.type === 'SingleQuoted' || (part.type === 'Literal' && isBare(part.text));
}

/** The parser is bash's, and the host may run zsh, which expands more. */
function isBare(text: string): boolean {
  return !/[$`(){}[\]\\]|^=/.test(text);
}
